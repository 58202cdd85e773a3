package runner

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"ville/agents"
	"ville/agents/builtin"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// formatVersion is that of the records below. docs/saves.md describes them.
const formatVersion = 1

// The names of records. Lists that only grow are cut into numbered chunks, so
// that a save writes only the last of each again.
const (
	headerRecord   = "game"
	stateRecord    = "state"
	filePrefix     = "file/"
	memoriesPrefix = "memories/"
	logPrefix      = "log"
	journalPrefix  = "journal"
	vectorsPrefix  = "vectors"
	chunkSize      = 512
)

type header struct {
	Version    int                         `json:"version"`
	Setup      sim.Setup                   `json:"setup"`
	People     []social.Name               `json:"people"`
	Course     Course                      `json:"course,omitzero"`
	Spent      Stats                       `json:"spent"`
	Answers    map[sim.JobID]agents.Answer `json:"answers,omitempty"` // in, but not yet due
	EmbedModel string                      `json:"embed_model,omitempty"`
}

// contents is a frozen game on its way to a slot.
type contents struct {
	header   header
	info     save.Info
	scenario *scenario.Scenario
	snapshot sim.Snapshot
	journal  []Entry
	vectors  []memory.Embedding
}

// loaded is a game on its way from one.
type loaded struct {
	game
	answers    map[sim.JobID]agents.Answer
	embedModel string
	vectors    []memory.Embedding
	recovered  string
}

// storedVector holds its numbers as little-endian bytes, which JSON keeps in base64.
type storedVector struct {
	Text   string `json:"text"`
	Vector []byte `json:"vector"`
}

func (c *contents) encode() (save.Records, error) {
	records := save.Records{}
	for name, data := range c.scenario.Files {
		records[filePrefix+name] = data
	}
	h := c.header
	var errs []error
	for i, p := range c.snapshot.State.People {
		h.People = append(h.People, p.Name())
		errs = append(errs, putChunks(records, fmt.Sprint(memoriesPrefix, i), p.Memory.Archive().Records()))
	}
	vectors := make([]storedVector, len(c.vectors))
	for i, e := range c.vectors {
		vectors[i].Text = e.Text
		for _, v := range e.Vector {
			vectors[i].Vector = binary.LittleEndian.AppendUint32(vectors[i].Vector, math.Float32bits(v))
		}
	}
	var headerErr, stateErr error
	records[headerRecord], headerErr = json.Marshal(h)
	records[stateRecord], stateErr = c.snapshot.Encode()
	return records, errors.Join(append(errs, headerErr, stateErr,
		putChunks(records, logPrefix, c.snapshot.Past.Log),
		putChunks(records, journalPrefix, c.journal),
		putChunks(records, vectorsPrefix, vectors))...)
}

func decode(s save.Snapshot) (*loaded, error) {
	var version struct{ Version int }
	if err := json.Unmarshal(s.Records[headerRecord], &version); err != nil || version.Version < 1 {
		return nil, errors.New("it does not hold a game")
	} else if version.Version > formatVersion {
		return nil, fmt.Errorf("%w (format %d; this version reads up to %d); upgrade Ville to open it", save.ErrNewer, version.Version, formatVersion)
	}
	var h header
	if err := json.Unmarshal(s.Records[headerRecord], &h); err != nil {
		return nil, err
	}
	sc, err := decodeScenario(s.Records)
	if err != nil {
		return nil, err
	}
	past, err := decodePast(s.Records, h.People)
	if err != nil {
		return nil, err
	}
	l := &loaded{answers: h.Answers, embedModel: h.EmbedModel, recovered: s.Recovered}
	l.setup, l.course, l.spent, l.playTime = h.Setup, h.Course, h.Spent, s.PlayTime
	var errs [4]error
	l.world, errs[0] = sim.Restore(sc, s.Records[stateRecord], past)
	l.builtin, errs[1] = builtin.New(sc.Activities)
	l.journal, errs[2] = getChunks[Entry](s.Records, journalPrefix)
	l.vectors, errs[3] = decodeVectors(s.Records)
	return l, errors.Join(errs[:]...)
}

func decodeScenario(records save.Records) (*scenario.Scenario, error) {
	files := map[string][]byte{}
	for name, data := range records {
		if path, ok := strings.CutPrefix(name, filePrefix); ok {
			files[path] = data
		}
	}
	return scenario.FromFiles(files)
}

func decodePast(records save.Records, people []social.Name) (past sim.Past, err error) {
	past.Memories = make(map[social.Name]memory.Archive, len(people))
	for i, name := range people {
		list, err := getChunks[*memory.Record](records, fmt.Sprint(memoriesPrefix, i))
		if err == nil {
			past.Memories[name], err = memory.NewArchive(list)
		}
		if err != nil {
			return past, fmt.Errorf("the memories of %s: %w", name, err)
		}
	}
	past.Log, err = getChunks[sim.Event](records, logPrefix)
	return past, err
}

func decodeVectors(records save.Records) ([]memory.Embedding, error) {
	stored, err := getChunks[storedVector](records, vectorsPrefix)
	out := make([]memory.Embedding, len(stored))
	for i, s := range stored {
		if len(s.Vector) == 0 || len(s.Vector) != len(stored[0].Vector) {
			return nil, errors.New("its embeddings differ in size")
		}
		out[i] = memory.Embedding{Text: s.Text, Vector: make([]float32, len(s.Vector)/4)}
		for j := range out[i].Vector {
			out[i].Vector[j] = math.Float32frombits(binary.LittleEndian.Uint32(s.Vector[4*j:]))
		}
	}
	return out, err
}

func putChunks[T any](records save.Records, prefix string, items []T) error {
	for start := 0; start < len(items); start += chunkSize {
		data, err := json.Marshal(items[start:min(len(items), start+chunkSize)])
		if err != nil {
			return err
		}
		records[fmt.Sprint(prefix, "/", start/chunkSize)] = data
	}
	return nil
}

func getChunks[T any](records save.Records, prefix string) ([]T, error) {
	var items []T
	for n := 0; ; n++ {
		name := fmt.Sprint(prefix, "/", n)
		data, ok := records[name]
		if !ok {
			return items, nil
		}
		var chunk []T
		if err := json.Unmarshal(data, &chunk); err != nil {
			return nil, fmt.Errorf("record %s: %w", name, err)
		}
		items = append(items, chunk...)
	}
}
