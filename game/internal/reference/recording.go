package reference

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"sort"
	"strings"

	"ville/agents/clock"
	"ville/maps/userfile"
)

const movementFile = "master_movement.json"

// Recording is a compressed simulation: what each agent did at each step.
type Recording struct {
	Meta
	Steps  int     // it runs from step 0 to Steps-1
	Tracks []Track // by name
	Talks  []Talk  // by first step
}

// Track is one agent's changes.
type Track struct {
	Name   string
	Frames []Frame // by step; never empty
}

// Frame is an agent's state from a step until the next Frame.
type Frame struct {
	Step  int
	At    image.Point
	Emoji string
	Doing string
	Place string // where it is meant to happen, as from [Address]
}

// Talk is a conversation. The reference records all its lines at every step.
type Talk struct {
	From, To int // steps; To is the first after it
	Lines    []Line
}

type movement struct {
	Movement    [2]int `json:"movement"`
	Emoji       string `json:"pronunciatio"`
	Description string `json:"description"`
	Chat        []Line `json:"chat"`
}

// IsRecording reports whether a folder holds a recorded day.
func IsRecording(folder Folder) bool { return (&reader{Folder: folder}).has(movementFile) }

// ReadRecording reads a folder with a master_movement.json and a meta.json.
func ReadRecording(folder Folder) (*Recording, error) {
	r := &reader{Folder: folder}
	meta, _ := r.meta("meta.json")
	var steps map[int]map[string]movement
	r.json(movementFile, &steps)
	order := slices.Sorted(maps.Keys(steps))
	if len(order) > 0 && (order[0] < 0 || order[len(order)-1] >= maxSteps) {
		r.fail(movementFile, fmt.Sprintf("steps must be from 0 to %d", maxSteps-1), "")
	}
	if len(r.problems) > 0 {
		return nil, r.problems.Err()
	}
	rec := &Recording{Meta: meta}
	frames, talking := map[string][]Frame{}, map[string]int{} // talking has 1 + the index of each one's talk
	for _, step := range order {
		rec.Steps = step + 1
		for _, name := range slices.Sorted(maps.Keys(steps[step])) {
			m := steps[step][name]
			doing, place, _ := strings.Cut(m.Description, " @ ")
			frames[name] = append(frames[name], Frame{step, image.Pt(m.Movement[0], m.Movement[1]), m.Emoji, userfile.Tidy(doing), Address(place)})
			talking[name] = rec.follow(talking[name], step, m.Chat)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(frames)) {
		rec.Tracks = append(rec.Tracks, Track{name, frames[name]})
	}
	for i := range rec.Talks {
		rec.Talks[i].To = cmp.Or(rec.Talks[i].To, rec.Steps)
	}
	if len(rec.Tracks) == 0 || len(rec.Tracks) > maxPersonas {
		r.fail(movementFile, fmt.Sprintf("it has %d agents", len(rec.Tracks)), fmt.Sprintf("a recording has from 1 to %d", maxPersonas))
	}
	return rec, r.problems.Err()
}

// follow ends an agent's talk if its lines have changed, and returns the talk
// that it is now in. Talks are numbered from 1, and 0 is none.
func (r *Recording) follow(talk, step int, lines []Line) int {
	if talk > 0 {
		old := &r.Talks[talk-1]
		if slices.Equal(old.Lines, lines) {
			return talk
		}
		old.To = cmp.Or(old.To, max(step, old.From+1))
	}
	if len(lines) == 0 {
		return 0
	}
	for i := len(r.Talks) - 1; i >= max(0, len(r.Talks)-maxPersonas); i-- {
		if t := r.Talks[i]; (t.To == 0 || t.To >= step) && slices.Equal(t.Lines, lines) {
			return i + 1
		}
	}
	r.Talks = append(r.Talks, Talk{From: step, Lines: lines})
	return len(r.Talks)
}

// Time is the moment of a step.
func (r *Recording) Time(step int) clock.Time {
	return r.StartDate.Add(clock.Span(step * r.SecPerStep))
}

// At is the state at a step, or the first one if that is yet to come.
func (t Track) At(step int) Frame {
	return t.Frames[max(0, sort.Search(len(t.Frames), func(i int) bool { return t.Frames[i].Step > step })-1)]
}

// LineAt shares a talk's time among its lines by their length, and is the one
// being said at a step, which may be fractional, and how much of it has been.
func (t Talk) LineAt(step float64) (line Line, part float64, ok bool) {
	const pause = 40 // characters' worth of time, so that a short line can be read
	if step < float64(t.From) || step >= float64(t.To) {
		return Line{}, 0, false
	}
	total := 0
	for _, line := range t.Lines {
		total += len(line.Text) + pause
	}
	left := float64(total) * (step - float64(t.From)) / float64(t.To-t.From)
	for _, line := range t.Lines {
		length := float64(len(line.Text) + pause)
		if left < length {
			return line, left / length, true
		}
		left -= length
	}
	return Line{}, 0, false
}

// Asleep reports whether the agent is sleeping, or on its way to.
func (f Frame) Asleep() bool { return strings.HasPrefix(f.Doing, "sleep") }

// Waking is the first step at which anyone is awake, or 0 if nobody ever is.
func (r *Recording) Waking() int {
	first := r.Steps
	for _, t := range r.Tracks {
		if i := slices.IndexFunc(t.Frames, func(f Frame) bool { return !f.Asleep() }); i >= 0 {
			first = min(first, t.Frames[i].Step)
		}
	}
	return first % r.Steps
}

// Happening is someone starting on something, or saying a line.
type Happening struct {
	Time  clock.Time `json:"time"`
	Name  string     `json:"name"`
	Doing string     `json:"doing,omitempty"`
	Place string     `json:"place,omitempty"`
	Said  string     `json:"said,omitempty"`
}

// Happenings tells the recording from a step on, in order.
func (r *Recording) Happenings(from int) []Happening {
	all := []Happening{}
	for _, t := range r.Tracks {
		for i, f := range t.Frames {
			if f.Step >= from && (i == 0 || f.Doing != t.Frames[i-1].Doing) {
				all = append(all, Happening{Time: r.Time(f.Step), Name: t.Name, Doing: f.Doing, Place: f.Place})
			}
		}
	}
	for _, talk := range r.Talks {
		for _, line := range talk.Lines {
			if talk.From >= from {
				all = append(all, Happening{Time: r.Time(talk.From), Name: line.Speaker, Said: userfile.Tidy(line.Text)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Happening) int { return cmp.Compare(a.Time, b.Time) })
	return all
}
