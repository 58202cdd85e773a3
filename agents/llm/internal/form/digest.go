package form

import (
	"regexp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
)

const digestLength = 240 // characters

// pointing finds the words that would make a claim untrue in another's mouth.
var pointing = regexp.MustCompile(`(?i)\b(?:I|me|my|we|our|you|your|stranger)\b|^(?:he|she|they|it)\b|\?`)

type digestPage struct {
	page
	With, Feelings, Places []string
	Lines                  []turn
}

type writtenDigest struct {
	Summary, Topic string
	People         []struct{ Who, View, Feeling string }
	Learned        []struct{ From, Fact string }
	Agreed         []writtenMeeting
}

// digester is what is settled before the model is asked what to keep.
type digester struct {
	teller
	q       *mind.DigestQuestion
	english bool
	people  menu[social.Name]
	places  menu[*town.Place]
	times   menu[clock.Time]
}

// Digest asks what to keep of a talk. Facts and meetings are kept only where
// the talk's own words bear them out, and no act has carried them already.
func Digest(lib *prompt.Library, q *mind.DigestQuestion) Form[mind.Digest] {
	return original(compose(lib, style{mind.KindDigest, "digest", 450, 0.3}, q.Check, func(r room) sheet[writtenDigest, mind.Digest] {
		d := &digester{teller: teller{&q.Self, r}, q: q, english: lib.English()}
		for _, name := range first(q.With, d.count(4)) {
			d.people.add(d.call(name), name)
		}
		d.findPlaces()
		data := digestPage{
			page: d.page(), With: d.people.labels, Lines: d.turns(q.Lines, 24, d.who),
			Places: d.places.labels, Feelings: []string{same, warmer, cooler, wary},
		}
		shape := schema.Object().With("summary", schema.Text(digestLength)).With("topic", schema.Text(50))
		if len(q.With) > 0 {
			view := schema.Object().With("who", d.people.schema()).With("view", schema.Text(whyLength)).With("feeling", schema.OneOf(data.Feelings...))
			fact := schema.Object().With("from", d.people.schema()).With("fact", schema.Text(thoughtLength))
			shape.With("people", schema.List(view, 1, min(2, len(data.With)))).With("learned", schema.List(fact, 0, 2))
		}
		if len(data.Places) > 0 {
			meeting := schema.Object().With("with", d.people.schema()).With("what", schema.Text(40)).
				With("where", d.places.schema()).With("when", d.times.schema())
			shape.With("agreed", schema.List(meeting, 0, 1))
		}
		return sheet[writtenDigest, mind.Digest]{data, shape, d.digest}
	}))
}

func (d *digester) who(name social.Name) string {
	if i := slices.Index(d.people.values, name); i >= 0 {
		return d.people.labels[i]
	}
	return d.call(name)
}

// words is all that someone said, or with no name all that was said.
func (d *digester) words(by social.Name) string {
	var said []string
	for _, l := range d.q.Lines {
		if by == "" || l.Speaker == by {
			said = append(said, l.Text)
		}
	}
	return strings.Join(said, " ")
}

// findPlaces offers a meeting only where one may have been agreed in prose.
func (d *digester) findPlaces() {
	settled := slices.ContainsFunc(d.q.Lines, func(l social.Line) bool { return l.Has(social.Accept) || l.Has(social.Decline) })
	if settled || len(d.q.With) == 0 {
		return
	}
	all, times, talk := d.meetingPlaces(8), d.meetingTimes(), d.words("")
	for i, at := range times.values {
		if (!d.english || d.namesTime(talk, at)) && !d.taken(at) {
			d.times.add(times.labels[i], at)
		}
	}
	for i, place := range all.values {
		if len(d.times.labels) > 0 && (!d.english || namesPlace(talk, place)) {
			d.places.add(all.labels[i], place)
		}
	}
}

func (d *digester) digest(w writtenDigest) (mind.Digest, error) {
	out := mind.Digest{Summary: prose.Sentences(w.Summary, digestLength), Subject: prose.Clip(phrase(w.Topic), 60)}
	for _, p := range w.People {
		view := shift(d.people.get(p.Who), p.Feeling)
		if text := prose.Sentences(p.View, whyLength); prose.HasLetters(text) {
			view.View = text
		}
		if !slices.ContainsFunc(out.Views, func(v mind.Impression) bool { return v.Name == view.Name }) {
			out.Views = append(out.Views, view)
		}
	}
	for _, l := range w.Learned {
		from, text := d.people.get(l.From), strings.TrimRight(prose.Sentences(l.Fact, thoughtLength), ".。")
		if claim := (social.Claim{Text: text, People: d.named(text)}); d.news(claim, from) {
			out.Learned = append(out.Learned, mind.Hearsay{From: from, Claim: claim})
		}
	}
	for _, m := range w.Agreed {
		place, at := d.places.get(m.Where), d.times.get(m.When)
		if d.Persona.Barred(place, at) == "" {
			out.Agreed = append(out.Agreed, mind.Agreement{With: d.people.get(m.With), What: m.what(), Place: place.Address, Start: at})
		}
	}
	return out, nil
}

func (d *digester) news(claim social.Claim, from social.Name) bool {
	if d.english && pointing.MatchString(claim.Text) || claim.Subject() == d.Persona.Name || overlap(d.who(from)+" "+d.words(from), claim.Text) < 60 {
		return false
	}
	return !slices.ContainsFunc(d.q.Lines, func(l social.Line) bool {
		return slices.ContainsFunc(l.Acts, func(a social.Act) bool {
			carried := a.Asserts()
			return carried != nil && (carried.SameMatter(claim) || overlap(carried.Text, claim.Text) >= 60)
		})
	})
}
