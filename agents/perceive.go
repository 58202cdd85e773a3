package agents

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	sameSightGap  = 2 * clock.Hour    // before the same sight is worth another memory
	samePersonGap = 30 * clock.Minute // before the same person is, whatever they do
)

// Sight is a person or an object in view.
type Sight struct {
	Person social.Name
	Doing  string
	Object *town.Place
	State  string       // of the object, if something is amiss with it
	Place  town.Address // where the person is
}

// Perceive takes in what is in view, nearest first, up to the attention limit.
// What was just seen takes no attention and makes no memory.
func (r *Resident) Perceive(env *Env, sights []Sight) {
	attention := env.Settings.Attention
	var buffer [16]mind.Person
	people := buffer[:0]
	for _, s := range sights {
		if s.Object != nil {
			if attention > 0 && r.seeObject(env, s) {
				attention--
			}
			continue
		}
		known := r.knows(s.Person)
		if len(people) < len(buffer) {
			people = append(people, mind.Person{Name: s.Person, Known: known, Doing: s.Doing})
		}
		if attention > 0 && r.seePerson(env, s, known) {
			attention--
		}
	}
	if !slices.Equal(people, r.InView) {
		r.InView = append([]mind.Person(nil), people...)
	}
}

func (r *Resident) seePerson(env *Env, s Sight, known bool) bool {
	who := string(s.Person)
	if !known {
		who = stranger // one is much like another
	}
	last := lastNote(r.Glimpses, who)
	if since := env.Now.Sub(last.At); since < samePersonGap || known && last.Text == s.Doing && since < sameSightGap {
		return false
	}
	record := memory.Record{Origin: memory.Saw, Place: s.Place, Detail: s.Doing}
	if known {
		record.About = []social.Name{s.Person}
	}
	r.Glimpses = noted(r.Glimpses, note{Key: who, Text: s.Doing, At: env.Now}, sameSightGap)
	record.Text = fmt.Sprintf("I saw %s %s", who, r.situated(s.Doing, s.Place))
	r.remember(env, 1, record)
	return true
}

func (r *Resident) seeObject(env *Env, s Sight) bool {
	address := s.Object.Address
	before := r.Places.Trouble(address)
	if before == s.State {
		return false
	}
	r.Places.States = slices.DeleteFunc(slices.Clone(r.Places.States), func(old mind.Sighting) bool { return old.Object == address })
	subject := fmt.Sprintf("the %s %s", s.Object.Name, english.At(address.Arena(), english.Viewpoint{}))
	record := memory.Record{Origin: memory.Noticed, Place: address, Detail: s.State}
	note := func(claim social.Claim, importance int) {
		record.Claim = r.witness(env, claim, social.Seen, importance).ID
		record.Text = english.Retell(claim.Text, r.own())
		r.remember(env, importance, record)
	}
	if before != "" {
		if b := r.Beliefs.About(social.Claim{Text: subject + " is " + before}); b != nil {
			ended := *b
			ended.Confidence = 0
			r.revise(ended, social.Evidence{How: social.Seen, At: env.Now, Place: r.Room, Denies: true})
			record.Claim = b.ID
		}
		record.Detail, record.Text = town.Idle, english.Retell(subject+" is no longer "+before, r.own())
		r.remember(env, 4, record)
	}
	if s.State != "" {
		r.Places.States = append(r.Places.States, mind.Sighting{Object: address, State: s.State, At: env.Now})
		r.learnPlace(s.Object, false)
		record.Detail = s.State
		note(social.Claim{Text: subject + " is " + s.State, Place: address}, 6)
	}
	return true
}

const stranger = "a stranger"

// knows reports whether the resident has a name for someone.
func (r *Resident) knows(name social.Name) bool {
	return !name.Proper() || r.Relationships.Get(name) != nil
}

// called is how the resident thinks of someone: by name only once they have met.
func (r *Resident) called(name social.Name) string {
	if !r.knows(name) {
		return stranger
	}
	return string(name)
}

// Begin notes that the resident has arrived and started on an entry.
func (r *Resident) Begin(env *Env, e plan.Entry) {
	e.Start = env.Now
	repeat := len(r.Done) > 0 && r.Done[len(r.Done)-1].Doing == e.Doing
	done := r.Done
	for len(done) > 0 && done[0].End <= env.Now.DayStart().Add(-clock.Day) {
		done = done[1:]
	}
	r.Done = slices.Concat(done, plan.Plan{e})
	if n := len(done); n > 0 {
		r.Done[n-1].End = min(r.Done[n-1].End, env.Now)
	}
	if repeat {
		return
	}
	importance := 1
	if e.Mends || e.Promise != 0 {
		importance = 4
	}
	r.remember(env, importance, memory.Record{
		Origin: memory.Did, Place: e.Place, Detail: e.Doing, Evidence: e.Because, Text: "I was " + r.situated(e.Doing, e.Place),
	})
}

// situated adds to an -ing phrase where it happened, unless it says so itself.
func (r *Resident) situated(doing string, place town.Address) string {
	if place != "" && (strings.Contains(doing, string(place.Sector())) || strings.HasSuffix(doing, " home")) {
		return doing
	}
	return doing + " " + english.At(place.Arena(), r.own())
}
