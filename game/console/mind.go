package console

import (
	"cmp"
	"fmt"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

// bestMatches is how many memories a query lists.
const bestMatches = 10

func (s session) plan(name string) (Result, error) {
	type row struct {
		Start clock.Time   `json:"start"`
		End   clock.Time   `json:"end"`
		Doing string       `json:"doing"`
		Place town.Address `json:"place"`
		By    stamp.Source `json:"by,omitempty"`
	}
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	var rows []row
	for _, e := range p.Timetable(s.World().Now) {
		rows = append(rows, row{e.Start, e.End, e.Doing, e.Place, e.By})
	}
	result := listing("plan", rows, "They have no plan yet.", func(r row) string {
		return fmt.Sprintf("%s-%s  %s; %s", r.Start.Clock(), r.End.Clock(), r.Doing, r.Place)
	})
	result.Fields["outline"] = p.Outline
	return result, nil
}

type memoryRow struct {
	ID         memory.ID   `json:"id"`
	Kind       memory.Kind `json:"kind"`
	Time       clock.Time  `json:"time"`
	Importance int         `json:"importance"`
	Text       string      `json:"text"`
	Evidence   []memory.ID `json:"evidence"`
	Score      float64     `json:"score,omitempty"`
}

func newMemoryRow(m memory.Memory) memoryRow {
	return memoryRow{ID: m.ID, Kind: m.Kind, Time: m.Time, Importance: m.Importance, Text: m.Text, Evidence: append([]memory.ID{}, m.Evidence...)}
}

func (r memoryRow) String() string {
	line := fmt.Sprintf("%4d %s %-12s %2d  %s", r.ID, weekday(r.Time), r.Kind, r.Importance, r.Text)
	if len(r.Evidence) > 0 {
		line += fmt.Sprintf(" %v", r.Evidence)
	}
	return line
}

func (s session) memories(argument string) (Result, error) {
	w := s.World()
	name, query := cutName(argument)
	p, err := w.Find(name)
	if err != nil {
		return Result{}, err
	}
	var rows []memoryRow
	if query == "" {
		for _, m := range p.Memory.Latest(p.Memory.Len()) {
			rows = append(rows, newMemoryRow(m))
		}
	} else {
		q := memory.Query{Now: w.Now, Weights: w.Settings.Retrieval, Limit: bestMatches, Reserve: bestMatches / 2}
		for _, m := range p.Memory.Retrieve(q, p.Memory.WordRelevance(query)) {
			row := newMemoryRow(m.Memory)
			row.Score = m.Score
			rows = append(rows, row)
		}
	}
	return listing("memories", rows, "They remember nothing.", memoryRow.String), nil
}

func (s session) promises(name string) (Result, error) {
	type row struct {
		What   string        `json:"what"`
		With   social.Name   `json:"with"`
		Place  town.Address  `json:"place"`
		Start  clock.Time    `json:"start"`
		Status social.Status `json:"status"`
		Reason string        `json:"reason"`
		Task   social.Task   `json:"task"`
	}
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	var rows []row
	for _, q := range p.Promises {
		rows = append(rows, row{q.What, q.With, q.Place, q.Start, q.Status, q.Reason, q.Task})
	}
	return listing("promises", rows, "They have promised nothing.", func(r row) string {
		when := english.When(r.Start, s.World().Now)
		if r.Place != "" {
			when = english.At(r.Place.Arena(), english.Viewpoint{}) + " " + when
		}
		return fmt.Sprintf("%-9s %s, with %s, %s (%s)", r.Status, r.What, cmp.Or(r.With, "nobody else"), when, r.Reason)
	}), nil
}

func (s session) relationships(name string) (Result, error) {
	type row struct {
		Name     social.Name `json:"name"`
		Relation string      `json:"relation"`
		Liking   int         `json:"liking"`
		Trust    int         `json:"trust"`
		Close    int         `json:"close"`
		View     string      `json:"view"`
	}
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	var rows []row
	for _, r := range p.Relationships {
		rows = append(rows, row{r.Name, r.Relation, r.Liking, r.Trust, r.Close, r.View})
	}
	return listing("relationships", rows, "They know nobody.", func(r row) string {
		return fmt.Sprintf("%-20s %-14s liking %4d, trust %4d, closeness %3d  %s", r.Name, r.Relation, r.Liking, r.Trust, r.Close, r.View)
	}), nil
}

func (s session) places(name string) (Result, error) {
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	var lines []string
	addresses := []town.Address{}
	for _, id := range p.Places.IDs {
		addresses = append(addresses, s.World().Town.Places()[id].Address)
	}
	for arena := range p.Places.All(town.Arena) {
		var things []string
		for _, object := range arena.Children {
			if trouble := p.Places.Trouble(object.Address); trouble != "" {
				things = append(things, object.Name+" (last seen "+trouble+")")
			} else if p.Places.Knows(object) {
				things = append(things, object.Name)
			}
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s: %s", arena.Address, strings.Join(things, ", ")), ": "))
	}
	result := prose(lines...)
	result.Fields["places"] = addresses
	return result, nil
}
