package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
)

// Paper is the morning paper. Every article is made from the log. It prints no
// secret, and no rumour's trail.
type Paper struct {
	Title    string     `json:"title"`
	Date     clock.Time `json:"date"`     // the start of the day that it comes out
	Articles []Article  `json:"articles"` // the lead first
}

// Article is one item of the paper.
type Article struct {
	Headline string `json:"headline"`
	Body     string `json:"body"`
}

// Morning is the paper of the day that holds t, which tells of the day before.
// On a game's first day it has no articles.
func Morning(w *sim.World, t clock.Time) Paper {
	paper := Paper{Title: w.Scenario.Title + " Gazette", Date: t.DayStart(), Articles: []Article{}}
	if d := dayOf(w, t.Add(-clock.Day), w.Log); d.to > w.Scenario.Start {
		paper.Articles = slices.Concat(d.articles(), d.diary())
	}
	return paper
}

func (d day) articles() []Article {
	return slices.Concat(d.elections(), d.gatherings(), d.mishaps(), d.news(), d.quarrels(), d.notices(), d.society())
}

func (d day) elections() []Article {
	var out []Article
	for _, e := range d.each(sim.Elected) {
		a := Article{Headline: fmt.Sprintf("%s is %s", e.Who, e.Reason), Body: e.Text}
		if e.Who == "" {
			a.Headline = "No " + e.Reason + " yet"
		}
		// One voice for each choice. Voters are not named, and nor are their relatives.
		quoted := map[social.Name]bool{}
		for _, v := range d.each(sim.Voted) {
			if v.Time == e.Time && v.Who != v.To && !quoted[v.To] && len(quoted) < 3 && !strings.Contains(v.Reason, " my ") {
				quoted[v.To] = true
				voter := "a voter for " + v.To.First()
				if v.To == "" {
					voter = "one who left the paper blank"
				}
				a.Body += fmt.Sprintf(" “%s,” said %s.", strings.TrimSuffix(english.Sentence(v.Reason), "."), voter)
			}
		}
		out = append(out, a)
	}
	return out
}

// occasion is a gathering as the promises about it turned out.
type occasion struct {
	what         string
	place        town.Address
	start        clock.Time
	host, with   social.Name // with is one party to a meeting
	came, missed []social.Name
}

func (d day) occasions() []*occasion {
	var out []*occasion
	for _, e := range d.each(sim.Promised) {
		if !(social.Proposal{Task: e.Task}).Appointment() || e.Status != social.Kept && e.Status != social.Missed {
			continue
		}
		i := slices.IndexFunc(out, func(o *occasion) bool {
			// Two pairs who meet at one place and hour are not one party.
			return o.place == e.Place.Sector() && o.start == e.Start && (e.Task == social.Meet) == (o.with != "") &&
				(o.with == "" || o.with == e.Who || o.with == e.To)
		})
		if i < 0 {
			i, out = len(out), append(out, &occasion{what: e.Text, place: e.Place.Sector(), start: e.Start})
			if e.Task == social.Meet {
				out[i].with = cmp.Or(e.To, e.Who)
			}
		}
		switch o := out[i]; {
		case e.Status == social.Missed && !slices.Contains(o.missed, e.Who):
			o.missed = append(o.missed, e.Who)
		case e.Status == social.Kept && e.Task == social.Host:
			o.host, o.what = e.Who, e.Text
		case e.Status == social.Kept && !slices.Contains(o.came, e.Who):
			o.came = append(o.came, e.Who)
		}
	}
	return out
}

func (d day) gatherings() []Article {
	var out []Article
	for _, o := range d.occasions() {
		if o.host == "" && len(o.came) < 3 {
			continue
		}
		what, where := o.what, inBuilding(o.place)
		if o.host != "" {
			what = theirs(o.host, what)
		}
		a := Article{Headline: capital(fmt.Sprintf("%s draws %d", what, len(o.came)))}
		a.Body = fmt.Sprintf("It began at %s %s, and %s came.", o.start.Clock(), where, some(o.came, 6))
		if len(o.came) == 0 {
			a.Headline = "Nobody comes to " + what
		}
		if len(o.missed) > 0 {
			a.Body += " " + english.Sentence(some(o.missed, 4)+" had promised to be there, and stayed away")
		}
		out = append(out, a)
	}
	return out
}

func (d day) mishaps() []Article {
	var out []Article
	changes := d.each(sim.Changed)
	for i, e := range changes {
		object := d.w.Town.Place(e.Place)
		if e.Who != "" || e.Text == object.State || e.Text == town.Idle || len(out) == 3 {
			continue
		}
		a := Article{Headline: capital(fmt.Sprintf("%s %s %s", object.Name, e.Text, inBuilding(e.Place)))}
		a.Body = english.Sentence(fmt.Sprintf("%s was %s from %s", english.Place(e.Place, english.Viewpoint{}), e.Text, e.Time.Clock()))
		if j := slices.IndexFunc(changes[i+1:], func(next sim.Event) bool { return next.Place == e.Place }); j < 0 {
			a.Body += " Nobody had seen to it when we went to press."
		} else if mended := changes[i+1+j]; mended.Who != "" {
			a.Body += fmt.Sprintf(" It was put right by %s at %s.", mended.Who, mended.Time.Clock())
		}
		out = append(out, a)
	}
	return out
}

func (d day) quarrels() []Article {
	var items []string
	for _, e := range d.each(sim.Said) {
		// Only what happened before witnesses gets into print.
		if text := drama(e); text != "" && len(e.Heard) > 1 && len(items) < 4 && !strings.Contains(text, "secret") {
			if item := english.Sentence(text + " " + inBuilding(e.Place)); !slices.Contains(items, item) {
				items = append(items, item)
			}
		}
	}
	return articleOf("Words exchanged", items)
}

func (d day) notices() []Article {
	var items []string
	for _, e := range d.each(sim.Posted) {
		items = append(items, fmt.Sprintf("“%s” (%s, %s)", e.Text, e.Who, inBuilding(e.Place)))
	}
	return articleOf("From the notice boards", items[:min(len(items), 3)])
}

func (d day) society() []Article {
	talks, chatty, busy := map[sim.TalkID]bool{}, map[social.Name]int{}, map[town.Address]int{}
	for _, e := range d.each(sim.Said) {
		if chatty[e.Who]++; !talks[e.Talk] {
			talks[e.Talk] = true
			busy[e.Place.Sector()]++
		}
	}
	if len(talks) == 0 {
		return []Article{{Headline: "A quiet day", Body: "Nobody said a word to anyone."}}
	}
	var items []string
	for _, o := range d.occasions() {
		if o.host == "" && len(o.came) == 2 && len(items) < 2 {
			items = append(items, english.Sentence(fmt.Sprintf("%s met for %s %s", some(o.came, 2), o.what, inBuilding(o.place))))
		}
	}
	place := commonest(busy)
	items = append(items, fmt.Sprintf("Of the day's %d conversations, %d were %s, and %s had the most to say.",
		len(talks), busy[place], inBuilding(place), commonest(chatty)))
	return articleOf("Seen about town", items)
}

// diary lists the votes of the days ahead.
func (d day) diary() []Article {
	var items []string
	for _, v := range d.w.Scenario.Votes {
		if v.At >= d.to && v.At < d.to.Add(3*clock.Day) {
			items = append(items, fmt.Sprintf("The town chooses its %s %s. Anyone may stand.", v.Office, english.When(v.At, d.to)))
		}
	}
	return articleOf("For your diary", items)
}

func articleOf(headline string, items []string) []Article {
	if len(items) == 0 {
		return nil
	}
	return []Article{{Headline: headline, Body: strings.Join(items, " ")}}
}

func commonest[K cmp.Ordered](counts map[K]int) K {
	var best K
	for key, n := range counts {
		if n > counts[best] || n == counts[best] && key < best {
			best = key
		}
	}
	return best
}
