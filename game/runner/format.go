package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"ville/agents"
	"ville/agents/builtin"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// formatVersion is that of the records below. docs/save-format.md describes them.
const formatVersion = 1

// The names of records. Lists that only grow are cut into numbered chunks, so
// that a save writes only the last of each again.
const (
	headerRecord     = "game"
	statePrefix      = "state"
	filePrefix       = "file/"
	memoriesPrefix   = "memories"
	logPrefix        = "log"
	journalPrefix    = "journal"
	checkpointPrefix = "checkpoint"
	vectorsPrefix    = "vectors"
	chunkSize        = 512      // items of a list
	statePart        = 16 << 20 // bytes; a large town's state would not fit one record
)

type header struct {
	Version     int                         `json:"version"`
	Setup       sim.Setup                   `json:"setup"`
	People      []social.Name               `json:"people"`
	Checkpoints []mark                      `json:"checkpoints,omitempty"`
	Course      Course                      `json:"course,omitzero"`
	Spent       Stats                       `json:"spent"`
	Answers     map[sim.JobID]agents.Answer `json:"answers,omitempty"` // in, but not yet due
	EmbedModel  string                      `json:"embed_model,omitempty"`
}

// contents is a frozen game on its way to a slot.
type contents struct {
	header      header
	info        save.Info
	scenario    *scenario.Scenario
	snapshot    sim.Snapshot
	journal     []Entry
	checkpoints []checkpoint
	embeddings  embeddings
}

// loaded is a game on its way from one.
type loaded struct {
	game
	answers   map[sim.JobID]agents.Answer
	thumbnail []byte
	recovered string
}

func (c *contents) encode() (save.Records, error) {
	records := save.Records{}
	for name, data := range c.scenario.Files {
		records[filePrefix+name] = data
	}
	h := c.header
	h.Version, h.EmbedModel = formatVersion, c.embeddings.model
	var errs []error
	for i, p := range c.snapshot.State.People {
		h.People = append(h.People, p.Name())
		errs = append(errs, putChunks(records, numbered(memoriesPrefix, i), p.Memory.Archive().Records()))
	}
	for i, point := range thinned(c.checkpoints, checkpointBudget) {
		packed, err := point.packed()
		h.Checkpoints, errs = append(h.Checkpoints, point.mark), append(errs, err)
		records[numbered(checkpointPrefix, i)] = packed
	}
	var headerErr error
	records[headerRecord], headerErr = json.Marshal(h)
	state, stateErr := c.snapshot.Encode()
	for n, part := range slices.Collect(slices.Chunk(state, statePart)) {
		records[numbered(statePrefix, n)] = part
	}
	return records, errors.Join(append(errs, headerErr, stateErr,
		putChunks(records, logPrefix, c.snapshot.Past.Log),
		putChunks(records, journalPrefix, c.journal),
		c.embeddings.put(records))...)
}

func decodeHeader(data []byte) (h header, err error) {
	var version struct{ Version int }
	if err := json.Unmarshal(data, &version); err != nil || version.Version < 1 {
		return h, errors.New("it does not hold a game")
	} else if version.Version > formatVersion {
		return h, fmt.Errorf("%w (format %d; this version reads up to %d); upgrade Ville to open it", save.ErrNewer, version.Version, formatVersion)
	}
	return h, json.Unmarshal(data, &h)
}

// misfit explains a panic in decoding. An imported file has a sound checksum, whatever it holds.
const misfit = "its records do not fit together"

func decode(s save.Snapshot) (l *loaded, err error) {
	defer contain(&err, misfit)
	h, err := decodeHeader(s.Records[headerRecord])
	if err != nil {
		return nil, err
	}
	l = &loaded{answers: h.Answers, thumbnail: s.Thumbnail, recovered: s.Recovered}
	l.setup, l.course, l.spent, l.playTime, l.embeddings.model = h.Setup, h.Course, h.Spent, s.PlayTime, h.EmbedModel
	sc, past, err := l.decodeParts(s.Records, h.People)
	if err != nil {
		return nil, err
	}
	var state []byte
	for n := range count(s.Records, statePrefix) {
		state = append(state, s.Records[numbered(statePrefix, n)]...)
	}
	if l.world, err = sim.Restore(sc, state, past); err != nil {
		return nil, err
	}
	return l, l.decodeCheckpoints(s.Records, h.Checkpoints)
}

// decodeParts reads all that the state rests on, on every processor.
func (g *game) decodeParts(records save.Records, people []social.Name) (sc *scenario.Scenario, past sim.Past, err error) {
	var parts errgroup.Group
	parts.SetLimit(runtime.GOMAXPROCS(0))
	part := func(read func() error) {
		parts.Go(func() (err error) {
			defer contain(&err, misfit)
			return read()
		})
	}
	part(func() (err error) {
		if sc, err = decodeScenario(records); err == nil {
			g.builtin, err = builtin.New(sc.Activities)
		}
		return err
	})
	part(func() (err error) { past.Log, err = getChunks[sim.Event](records, logPrefix); return err })
	part(func() (err error) { g.journal, err = getChunks[Entry](records, journalPrefix); return err })
	part(func() (err error) { g.embeddings.vectors, err = getVectors(records); return err })
	archives := make([]memory.Archive, len(people))
	for i, name := range people {
		part(func() error {
			list, err := getChunks[*memory.Record](records, numbered(memoriesPrefix, i))
			if err == nil {
				archives[i], err = memory.NewArchive(list)
			}
			if err != nil {
				return fmt.Errorf("the memories of %s: %w", name, err)
			}
			return nil
		})
	}
	err = parts.Wait()
	past.Memories = make(map[social.Name]memory.Archive, len(people))
	for i, name := range people {
		past.Memories[name] = archives[i]
	}
	return sc, past, err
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

// decodeCheckpoints leaves them compressed until a replay wants one.
func (g *game) decodeCheckpoints(records save.Records, marks []mark) error {
	last := mark{At: g.world.Scenario.Start}
	for i, m := range marks {
		packed := records[numbered(checkpointPrefix, i)]
		if packed == nil || m.At < last.At || m.At > g.world.Now || m.Entries < last.Entries || m.Entries > len(g.journal) {
			return fmt.Errorf("the checkpoint of %s is missing or out of order", m.At)
		}
		g.checkpoints, last = append(g.checkpoints, checkpoint{m, func() ([]byte, error) { return packed, nil }}), m
	}
	return nil
}

func numbered(prefix string, n int) string { return fmt.Sprint(prefix, "/", n) }

// count is how many records there are from numbered(prefix, 0) on.
func count(records save.Records, prefix string) (n int) {
	for records[numbered(prefix, n)] != nil {
		n++
	}
	return n
}

func putChunks[T any](records save.Records, prefix string, items []T) error {
	for start := 0; start < len(items); start += chunkSize {
		data, err := json.Marshal(items[start:min(len(items), start+chunkSize)])
		if err != nil {
			return err
		}
		records[numbered(prefix, start/chunkSize)] = data
	}
	return nil
}

func getChunks[T any](records save.Records, prefix string) ([]T, error) {
	var items []T
	for n := range count(records, prefix) {
		var chunk []T
		if err := json.Unmarshal(records[numbered(prefix, n)], &chunk); err != nil {
			return nil, fmt.Errorf("record %s: %w", numbered(prefix, n), err)
		}
		items = append(items, chunk...)
	}
	return items, nil
}
