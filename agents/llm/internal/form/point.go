package form

import (
	"cmp"
	"slices"

	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/words"
)

// point is something that a resident has in mind to say, for the template
// "point" to put into words.
type point struct {
	Motive mind.Motive
	Claim  string // as the speaker would say it
	Source string
	Detail string
	proposal

	act social.Act
}

// proposal is an invitation or a request.
type proposal struct{ Task, What, Where, When, Person string }

// point is the most pressing of the agenda, apart from an introduction, or nil.
// A line takes one point, which keeps it short and its acts certain.
func (t teller) point(agenda []mind.Point, to mind.Person) *point {
	i := slices.IndexFunc(agenda, func(p mind.Point) bool { return p.Motive != mind.Introduce })
	if i < 0 {
		return nil
	}
	act := agenda[i].Act
	p := &point{Motive: agenda[i].Motive, Detail: t.text(agenda[i].Detail, phraseLength), act: act}
	if act.Claim != nil {
		p.Claim = t.retell(*act.Claim, to)
	}
	if act.Source != "" && act.Source != t.Persona.Name {
		p.Source = t.call(act.Source)
	}
	if act.Proposal != nil {
		p.proposal = t.proposal(*act.Proposal)
	}
	if act.Kind == social.Cancel && act.Reason != nil {
		p.Detail = t.text(act.Reason.Text, phraseLength)
	}
	return p
}

func (t teller) retell(claim social.Claim, to mind.Person) string {
	view := english.Viewpoint{Speaker: t.Persona.Name, Now: t.Now}
	if to.Known {
		view.Listener = to.Name
	}
	return t.text(english.Retell(claim.Text, view), sentenceLength)
}

func (t teller) proposal(p social.Proposal) proposal {
	out := proposal{Task: string(p.Task), What: p.What, Where: t.sector(p.Place)}
	if p.Claim != nil {
		out.What = cmp.Or(out.What, p.Claim.Title, p.Claim.Text)
	}
	out.What = t.text(out.What, phraseLength)
	if p.Start != 0 {
		out.When = english.When(p.Start, t.Now)
	}
	if p.Person != "" {
		out.Person = t.text(string(p.Person), nameLength) // as the asker named them
	}
	return out
}

// gist is the words that making the point would use.
func (p *point) gist() string {
	if proposal := p.act.Proposal; proposal != nil && proposal.Claim != nil {
		return p.What // a line may name the place without a word of the gathering
	} else if proposal != nil {
		return p.What + " " + p.Where
	}
	return p.Claim + " " + p.Detail
}

// made reports whether a line makes the point. Only a guest is asked to help, so
// that request need not name the gathering again.
func (p *point) made(text string, reported, english bool) bool {
	return voiced(text, p.gist(), reported, english) || p.Motive == mind.Recruit && reported && overlap(text, "help") > 0
}

// overlap is the share of gist's words that are in text, in per cent.
func overlap(text, gist string) int {
	terms := words.Of(gist)
	return 100 * terms.Shared(words.Of(text)) / max(1, len(terms))
}

// voiced decides whether a line really says something, since hearers act on acts
// and a small model's report of its own words is unreliable. In English the
// words have to bear the report out, and plain words need none.
func voiced(text, gist string, reported, english bool) bool {
	if !english || len(words.Of(gist)) == 0 {
		return reported
	}
	share := overlap(text, gist)
	return share >= 60 || reported && share >= 30
}
