package reference

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Simulation is a folder of the reference's storage.
type Simulation struct {
	Meta
	Personas []*Persona
}

// Persona is one agent's files.
type Persona struct {
	Scratch
	At     *image.Point // nil if no file has a position
	Places []string     // the addresses that it knows, sorted
	Nodes  []Node       // oldest first
	// Embeddings has a vector for each Node's EmbeddingKey, or for none.
	Embeddings map[string][]float32
}

// Scratch is the part of scratch.json that has a meaning in Ville.
type Scratch struct {
	Name       string `json:"name"`
	Age        int    `json:"age"`
	Innate     string `json:"innate"`
	Learned    string `json:"learned"`
	Currently  string `json:"currently"`
	Lifestyle  string `json:"lifestyle"`
	LivingArea string `json:"living_area"`
	DailyPlan  string `json:"daily_plan_req"`

	Sight       int `json:"vision_r"`
	Attention   int `json:"att_bandwidth"`
	ReflectAt   int `json:"importance_trigger_max"`
	ReflectLeft int `json:"importance_trigger_curr"`

	Now      Time     `json:"curr_time"`
	Tile     *[2]int  `json:"curr_tile"`
	Outline  []string `json:"daily_req"`
	Hourly   []Task   `json:"f_daily_schedule_hourly_org"`
	Detailed []Task   `json:"f_daily_schedule"`
	Address  string   `json:"act_address"`
	Emoji    string   `json:"act_pronunciatio"`
}

// Task is an entry of a schedule, which runs from midnight.
type Task struct {
	Doing   string
	Minutes int
}

// UnmarshalJSON reads [text, minutes].
func (t *Task) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &[]any{&t.Doing, &t.Minutes}); err != nil {
		return fmt.Errorf("a schedule's entry must be [text, minutes], not %.60s", data)
	}
	return nil
}

// Node is one memory.
type Node struct {
	ID           string  `json:"-"`
	Count        int     `json:"node_count"`
	Type         string  `json:"type"` // event, thought or chat
	Created      Time    `json:"created"`
	Subject      string  `json:"subject"`
	Predicate    string  `json:"predicate"`
	Object       string  `json:"object"`
	Description  string  `json:"description"`
	EmbeddingKey string  `json:"embedding_key"`
	Poignancy    float64 `json:"poignancy"`
	Filling      Filling `json:"filling"`
}

// Line is a speaker and what they said.
type Line struct{ Speaker, Text string }

// UnmarshalJSON reads [speaker, text].
func (l *Line) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &[]any{&l.Speaker, &l.Text}); err != nil {
		return fmt.Errorf("a line of talk must be [speaker, text], not %.60s", data)
	}
	return nil
}

// Filling is what a node rests on.
type Filling struct {
	Evidence []string // node IDs
	Lines    []Line   // of a chat
}

// UnmarshalJSON reads a list of IDs, a list of lines, a bare ID, or null.
func (f *Filling) UnmarshalJSON(data []byte) error {
	var id string
	var ids []string
	switch {
	case json.Unmarshal(data, &ids) == nil:
		f.Evidence = ids
	case json.Unmarshal(data, &id) == nil:
		f.Evidence = []string{id}
	case json.Unmarshal(data, &f.Lines) != nil:
		return errors.New(`a "filling" must be node ids, lines of talk, a string or null`)
	}
	return nil
}

// ReadSimulation reads a simulation as it was when last saved.
func ReadSimulation(folder Folder) (*Simulation, error) {
	const metaFile = "reverie/meta.json"
	r := &reader{Folder: folder}
	switch {
	case r.has(metaFile):
	case r.has(movementFile):
		r.fail("", "this is a recorded day, not a simulation", "watch it with ville replay")
	default:
		r.fail("", "this is not a simulation: it has no "+metaFile, "name one of the folders in storage")
	}
	if len(r.problems) > 0 {
		return nil, r.problems.Err()
	}
	meta, ok := r.meta(metaFile)
	if !ok {
		return nil, r.problems.Err()
	}
	s := &Simulation{Meta: meta}
	positions := r.positions(meta.Step)
	for _, name := range meta.Names {
		p := r.persona(path.Join("personas", name, "bootstrap_memory"))
		p.Name = name // the folder's is the one that the other files use
		if at, ok := positions[name]; ok {
			p.At = &at
		}
		s.Personas = append(s.Personas, p)
	}
	return s, r.problems.Err()
}

// positions reads the environment file of a step, or the latest before it.
func (r *reader) positions(step int) (positions map[string]image.Point) {
	entries, _ := fs.ReadDir(r.FS, "environment") // without it, each scratch.json has a tile
	latest, file := -1, ""
	for _, entry := range entries {
		if n, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), ".json")); err == nil && n <= step && n > latest {
			latest, file = n, entry.Name()
		}
	}
	if file != "" {
		r.json("environment/"+file, &positions)
	}
	return positions
}

func (r *reader) persona(dir string) *Persona {
	p := &Persona{}
	if !r.json(dir+"/scratch.json", &p.Scratch) {
		return p
	}
	if p.Tile != nil {
		p.At = &image.Point{X: p.Tile[0], Y: p.Tile[1]}
	}
	var known map[string]map[string]map[string][]string
	r.json(dir+"/spatial_memory.json", &known)
	for _, sectors := range known {
		for sector, arenas := range sectors {
			p.Places = append(p.Places, Address(":"+sector))
			for arena, objects := range arenas {
				for _, object := range append(objects, "") {
					p.Places = append(p.Places, Address(":"+sector+":"+arena+":"+object))
				}
			}
		}
	}
	p.Places = slices.Compact(slices.Sorted(slices.Values(p.Places)))
	p.Nodes = r.nodes(dir + "/associative_memory/nodes.json")
	if file := dir + "/associative_memory/embeddings.json"; r.has(file) {
		r.json(file, &p.Embeddings)
	}
	return p
}

func (r *reader) nodes(file string) []Node {
	var byID map[string]Node
	if !r.json(file, &byID) {
		return nil
	}
	nodes := make([]Node, 0, len(byID))
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		n := byID[id]
		if n.ID = id; n.Created.Time == 0 || !slices.Contains([]string{"event", "thought", "chat"}, n.Type) {
			r.fail(file, fmt.Sprintf(`%.40s needs a "created" time, and a "type" of event, thought or chat`, id), "")
			return nil
		}
		nodes = append(nodes, n)
	}
	slices.SortStableFunc(nodes, func(a, b Node) int { return cmp.Compare(a.Count, b.Count) })
	return nodes
}
