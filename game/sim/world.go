// Package sim is the world: bodies, objects, conversations and the player's
// commands, advanced by Step. It has no goroutines, I/O or wall clock. It asks
// for thought by listing Jobs, and changes only through Step, Do and Apply, so
// a record of those calls reproduces a game exactly.
package sim

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/scenario"
	"ville/maps/town"
	"ville/maps/userfile"
)

// State is all of the world that is saved, apart from memory records and the
// log. Outside this package it is read-only.
type State struct {
	Seed        uint64                  `json:"seed"`
	Now         clock.Time              `json:"now"`
	Settings    agents.Settings         `json:"settings"`
	People      []*Person               `json:"people"` // the visitor too
	Controlled  social.Name             `json:"controlled"`
	PossessedAt clock.Time              `json:"possessed_at,omitempty"`
	Objects     map[town.Address]Object `json:"objects"` // those not as the map has them
	Talks       []*Talk                 `json:"talks,omitempty"`
	Jobs        []*Job                  `json:"jobs,omitempty"` // pending, by ID
	Notices     []Notice                `json:"notices,omitempty"`
	Story       Story                   `json:"story"`  // replaced when it changes, never edited
	Stamps      map[stamp.Source]int    `json:"stamps"` // how many answers each source gave
	LastJob     JobID                   `json:"last_job"`
	LastTalk    TalkID                  `json:"last_talk"`
	Scheduled   int                     `json:"scheduled"` // how many of the scenario's events have run
	Logged      int                     `json:"logged"`    // the length of the log
	// Trail is a running checksum of every event, by which a replay notices at
	// once that it has left the recorded game.
	Trail uint32 `json:"trail"`
}

// World is a running game. Only one goroutine may use it.
type World struct {
	State
	Scenario *scenario.Scenario
	Town     *town.Town
	Log      []Event // what is worth retelling, oldest first; only appended to

	env      agents.Env
	paths    *town.Pathfinder
	byName   map[social.Name]*Person
	visitor  *Person
	player   *Person // whom Controlled names
	crowd    crowd
	troubled []*town.Place // objects with something amiss, by ID
	changes  Changes
	memo     storyMemo
}

// Setup is the choices of a new game. A zero field takes the scenario's.
type Setup struct {
	Seed     uint64           `json:"seed"`
	Visitor  *scenario.Member `json:"visitor,omitempty"`
	Settings *agents.Settings `json:"settings,omitempty"`
}

// New starts a game. Everyone takes their place when their first plan is
// applied, which is due at once. The visitor is away until an Arrive command.
func New(sc *scenario.Scenario, setup Setup) (*World, error) {
	state := State{
		Seed: setup.Seed, Now: sc.Start, Settings: sc.Settings,
		Objects: map[town.Address]Object{}, Stamps: map[stamp.Source]int{},
	}
	if setup.Settings != nil {
		state.Settings = *setup.Settings
	}
	visitor := sc.Visitor
	if setup.Visitor != nil {
		visitor = *setup.Visitor
	}
	if err := checkVisitor(visitor, sc.Cast); err != nil {
		return nil, err
	}
	members := append(slices.Clone(sc.Cast), visitor)
	for _, m := range members {
		state.People = append(state.People, &Person{Resident: &agents.Resident{Persona: m.Persona}, Body: Body{Look: m.Look, Away: true}})
	}
	last := state.People[len(members)-1]
	last.Visitor, last.At, state.Controlled = true, sc.Map.Town.Spawn(), visitor.Persona.Name
	last.From = last.At

	w := assemble(sc, state, nil)
	for i, m := range members {
		w.bear(w.People[i], m)
	}
	for _, p := range w.Residents() {
		w.think(p)
	}
	return w, nil
}

func checkVisitor(visitor scenario.Member, cast []scenario.Member) error {
	name := string(visitor.Persona.Name)
	if Clean(name) != name || name == "" || strings.Contains(name, ":") {
		return fmt.Errorf("%q cannot be the visitor's name; use plain words with no colon", name)
	}
	for _, m := range cast {
		if userfile.Fold(string(m.Persona.Name)) == userfile.Fold(name) {
			return fmt.Errorf("a resident is already called %s; give the visitor another name", name)
		}
	}
	return nil
}

// assemble builds the indexes that a State leaves out.
func assemble(sc *scenario.Scenario, state State, log []Event) *World {
	w := &World{State: state, Scenario: sc, Town: sc.Map.Town, Log: log, paths: town.NewPathfinder(sc.Map.Town)}
	w.env = agents.Env{
		Now: w.Now, Seed: w.Seed, Town: w.Town, Settings: w.Settings,
		Learned: w.logBelief, Resolved: w.logPromise, Concluded: w.logInsight,
		Persona: func(name social.Name) *mind.Persona {
			if p := w.byName[name]; p != nil {
				return p.Persona
			}
			return nil
		},
	}
	w.indexPeople()
	w.crowd = newCrowd(w.Town, w.People)
	w.indexTrouble()
	for _, job := range w.Jobs {
		w.byName[job.Who].jobs = append(w.byName[job.Who].jobs, job)
	}
	w.changes.Asked = slices.Clone(w.Jobs)
	return w
}

func (w *World) indexPeople() {
	w.byName = make(map[social.Name]*Person, len(w.People))
	names := make([]social.Name, len(w.People))
	for i, p := range w.People {
		p.index, p.name = i, p.Persona.Name
		names[i], w.byName[p.name] = p.name, p
		if p.Visitor {
			w.visitor = p
		}
	}
	w.player = w.byName[w.Controlled]
	w.env.Parser = english.NewParser(w.Town, names)
}

// Person is whoever has exactly that name, or nil.
func (w *World) Person(name social.Name) *Person { return w.byName[name] }

// Player is the person whom the player controls.
func (w *World) Player() *Person { return w.player }

// Visitor is the player's own person.
func (w *World) Visitor() *Person { return w.visitor }

// Possessing reports whether the player controls a resident.
func (w *World) Possessing() bool { return w.player != w.visitor }

// Residents lists everyone but the visitor.
func (w *World) Residents() []*Person {
	return slices.DeleteFunc(slices.Clone(w.People), func(p *Person) bool { return p.Visitor })
}

// Step advances the world by clock.Step.
func (w *World) Step() {
	w.Now = w.Now.Add(clock.Step)
	w.env.Now = w.Now
	w.runScheduled()
	for _, p := range w.People {
		p.From = p.At
		if !p.Away && !w.played(p) {
			w.act(p)
		}
	}
	w.tendTalks()
	// People take turns to look and think, which spreads the work over steps.
	turn := int(w.Now.OfDay() / clock.Step)
	for i, p := range w.People {
		if (turn+i)%3 != 0 || p.Away {
			continue
		}
		if !p.Asleep() {
			w.glance(p)
		}
		if (turn+i)%6 == 0 {
			p.KeepPromises(&w.env, func() []social.Name { return w.roommates(p) })
			w.think(p)
		}
	}
	if turn%6 == 0 {
		w.tendStory()
	}
}

func (w *World) played(p *Person) bool { return p.Visitor || p == w.player }
