package agents

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

var secondPerson = regexp.MustCompile(`(?i)\b(you|your|yourself)\b`)

// New makes a resident who knows their own part of town, their ties and their
// seed memories. history holds further memories, in the second person.
func New(env *Env, persona *mind.Persona, history []string) *Resident {
	r := &Resident{Persona: &mind.Persona{}, Places: mind.Atlas{Town: env.Town}}
	r.begin(env, persona, history)
	return r
}

func (r *Resident) begin(env *Env, persona *mind.Persona, history []string) {
	r.Become(env, persona)
	for _, entry := range history {
		r.implant(env, entry, memory.Seed, false)
	}
	r.Rated = memory.ID(r.Memory.Len())
}

// Become swaps the persona. Every memory stays; ties and seed memories that
// the old persona lacked are added.
func (r *Resident) Become(env *Env, persona *mind.Persona) {
	old := r.Persona
	r.Persona, r.Summarised = persona, 0
	r.learnNeighbourhood(env)
	for _, tie := range persona.Ties {
		if !slices.Contains(old.Ties, tie) {
			r.tie(env, tie)
		}
	}
	for _, text := range persona.Memories {
		if !slices.Contains(old.Memories, text) {
			r.implant(env, text, memory.Seed, false)
		}
	}
	for _, text := range persona.Secrets {
		if !slices.Contains(old.Secrets, text) {
			r.implant(env, text, memory.Seed, true)
		}
	}
}

func (r *Resident) tie(env *Env, tie mind.Tie) {
	rel := r.Relationships.Toward(tie.Name)
	rel.Relation, rel.View = tie.Relation, tie.View
	rel.Liking, rel.Trust, rel.Close = tie.Liking, tie.Liking/2+tie.Close/4, tie.Close
	r.Relationships = r.Relationships.With(rel)
	text := fmt.Sprintf("I know %s.", tie.Name)
	if tie.Relation != "" {
		text = fmt.Sprintf("%s is my %s.", tie.Name, tie.Relation)
	}
	if tie.View != "" {
		text += " " + tie.View
	}
	r.remember(env, 3+tie.Close/30, memory.Record{Origin: memory.Seed, Text: text, About: []social.Name{tie.Name}})
	r.learnOf(env, tie)
}

// learnOf gives what goes with knowing someone: their work and, if they are
// close, their tastes and project.
func (r *Resident) learnOf(env *Env, tie mind.Tie) {
	other := env.Persona(tie.Name)
	if other == nil {
		return
	}
	know := func(verb, what, title string) {
		claim := social.Claim{Text: fmt.Sprintf("%s %s %s", tie.Name, verb, what), People: []social.Name{tie.Name}, Title: title}
		b := r.witness(env, claim, social.Own, 2)
		r.remember(env, 2, memory.Record{Origin: memory.Seed, Text: claim.Text, About: claim.People, Claim: b.ID})
	}
	if other.Occupation != "" {
		know("is", english.Indefinite(other.Occupation), other.Occupation)
	}
	if tie.Close >= 50 && len(other.Interests) > 0 {
		know("likes", english.List(other.Interests), "")
	}
	if tie.Close >= 50 && other.Project != "" {
		know("has been busy", other.Project, "")
	}
}

// Whisper is the inner voice. The resident takes the words as their own
// thought, acts on what they ask, and plans the day again.
func (r *Resident) Whisper(env *Env, text string) []social.Act {
	acts := r.implant(env, text, memory.Voice, false)
	r.Replan = "I have had a thought: " + r.Memory.Latest(1)[0].Text
	return acts
}

// implant turns a sentence into a memory, and whatever it asserts or asks into
// beliefs and promises to oneself.
func (r *Resident) implant(env *Env, text string, origin memory.Origin, secret bool) []social.Act {
	me := r.Party()
	acts := env.Parser.Understand(text, english.Context{
		Speaker: me, Listener: me, Now: env.Now, Here: r.Room, Inner: true, Gatherings: r.Gatherings(env.Now),
	})
	record := memory.Record{Origin: origin, Text: text}
	importance := 3
	if origin == memory.Voice {
		record.Kind, importance = memory.Reflection, 8
	}
	var clauses []string
	for _, act := range acts {
		claim := act.Asserts()
		if claim != nil && (act.Proposal == nil || r.Beliefs.About(*claim) == nil) {
			own := *claim
			own.Secret = own.Secret || secret
			if own.Secret || own.Frame == social.Gathering || own.Frame == social.Candidacy {
				importance = max(importance, 8)
			}
			if own.Frame == social.Gathering && own.Subject() == "" && origin == memory.Voice && r.Beliefs.About(own) == nil {
				own.People = []social.Name{r.Name()}
			}
			b := r.conclude(env, own, importance)
			record.Claim, record.About = b.ID, own.People
			clauses = append(clauses, english.Sentence(english.Retell(b.Claim.Text, r.own())))
		}
		if origin == memory.Voice {
			r.obey(env, act)
		}
	}
	// Words addressed to "you" are kept as the "I" that they are taken for.
	if len(clauses) == len(acts) && secondPerson.MatchString(text) {
		record.Text = strings.Join(clauses, " ")
	} else if origin == memory.Voice && secondPerson.MatchString(text) {
		record.Text = fmt.Sprintf("I told myself: “%s”", text)
	}
	r.remember(env, importance, record)
	return acts
}

// obey carries out what the inner voice proposes. It needs no persuading.
func (r *Resident) obey(env *Env, act social.Act) {
	switch {
	case act.Kind == social.Cancel:
		r.callOff(env, "", act.Proposal, "I changed my mind", inwardly)
	case act.Proposal == nil || act.Kind != social.Invite && act.Kind != social.Request:
	case act.Proposal.Missing() == "" && act.Proposal.Task != social.Other && act.Proposal.Task != social.Follow:
		r.commit(env, "", r.complete(env, *act.Proposal), "it was my own idea")
	}
}

// Party is the resident as the parser needs to know them.
func (r *Resident) Party() english.Party {
	return english.Party{Name: r.Name(), Home: r.Persona.Home, Work: r.Persona.Work, Knows: r.Relationships}
}
