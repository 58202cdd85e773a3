package gist

import (
	"strings"

	"ville/agents/english"
	"ville/agents/social"
)

// Fact is a form of claim in which people tell about themselves. Its value is
// the verb between their name and the particulars, so that a hearer can pick
// the particulars out again, whoever worded the claim.
type Fact string

// The facts.
const (
	Project Fact = " has been busy " // an -ing phrase
	Job     Fact = " is "            // a noun with its article; the claim's Title tells it from "is a spy"
	Taste   Fact = " likes "         // a noun phrase
)

// Claim states the fact about someone.
func (f Fact) Claim(name social.Name, particulars string) *social.Claim {
	c := &social.Claim{Text: string(name) + string(f) + particulars, People: []social.Name{name}}
	if f == Job {
		_, c.Title, _ = strings.Cut(particulars, " ")
	}
	return c
}

// In is the particulars, if the claim states this fact, and otherwise "".
func (f Fact) In(c social.Claim) string {
	rest, named := strings.CutPrefix(c.Text, string(c.Subject()))
	if !named || c.Negated || len(c.People) != 1 {
		return ""
	}
	verbs := []Fact{f}
	if f == Job && (c.Title == "" || c.Frame != "") {
		verbs = []Fact{" works as "}
	}
	if f == Taste {
		verbs = []Fact{f, " loves ", " enjoys ", " is interested in "}
	}
	for _, verb := range verbs {
		if particulars, found := strings.CutPrefix(rest, string(verb)); found {
			return particulars
		}
	}
	return ""
}

// Of is the belief that states this fact about someone, and its particulars.
// Secrets are left out.
func (f Fact) Of(name social.Name, beliefs social.Beliefs) (*social.Belief, string) {
	for _, b := range beliefs {
		if b.Claim.Subject() == name && b.Held() && !b.Claim.Secret {
			if particulars := f.In(b.Claim); particulars != "" {
				return b, particulars
			}
		}
	}
	return nil, ""
}

// Personal reports whether the claim is one of the facts, and so hardly news.
func Personal(c social.Claim) bool {
	return Project.In(c) != "" || Job.In(c) != "" || Taste.In(c) != ""
}

// Subject is a noun phrase for what the claim is about.
func Subject(c social.Claim) string {
	switch {
	case c.Frame == social.Gathering && c.Title != "":
		return "the " + c.Title
	case c.Frame == social.Candidacy && c.Title != "":
		return "the race for " + c.Title
	case c.Frame == social.Intention && c.Title != "":
		return c.Title
	case Project.In(c) != "":
		return Project.In(c)
	case Taste.In(c) != "":
		return Taste.In(c)
	case Job.In(c) != "":
		return "work"
	case c.Subject() != "":
		return string(c.Subject())
	case c.Place != "":
		return english.Place(c.Place, english.Viewpoint{})
	}
	return "the news that " + c.Text
}

// Occasion is a noun phrase for what is proposed, or "" if it has no name.
func Occasion(p social.Proposal) string {
	if p.Claim != nil && p.Claim.Frame == social.Gathering && p.Claim.Title != "" {
		return Subject(*p.Claim)
	}
	return p.What
}
