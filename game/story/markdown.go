package story

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
)

// mostScenes is how many of the residents' own conversations a story quotes for
// each part of the day. The player's are all there.
const mostScenes = 5

// passage is a piece of Markdown and its place in the day.
type passage struct {
	at   clock.Time
	text string
}

// Markdown tells the day that holds t as a story: what the paper will say of
// it, then its events and best conversations in order. Nothing that anyone
// typed or said can become markup.
func Markdown(w *sim.World, t clock.Time) string {
	d := dayOf(w, t, visibleLog(w, 0))
	var b strings.Builder
	fmt.Fprintf(&b, "# %s: %s\n\n## In brief\n\n", escape(w.Scenario.Title), d.from.Calendar().Format("Monday 2 January 2006"))
	for _, a := range dayOf(w, t, w.Log).articles() {
		fmt.Fprintf(&b, "- **%s.** %s\n", escape(a.Headline), escape(a.Body))
	}
	passages := slices.Concat(d.scenes(), d.incidents())
	slices.SortStableFunc(passages, func(a, b passage) int { return cmp.Compare(a.at, b.at) })
	last := ""
	for _, p := range passages {
		if part := d.part(p.at); part != last {
			fmt.Fprintf(&b, "\n## %s\n", part)
			last = part
		}
		fmt.Fprintf(&b, "\n%s\n", p.text)
	}
	b.WriteString(d.thoughts())
	return b.String()
}

func (d day) part(t clock.Time) string {
	switch since := t.Sub(d.from.Midnight()); {
	case since < 12*clock.Hour:
		return "Morning"
	case since < 17*clock.Hour:
		return "Afternoon"
	}
	return "Evening"
}

// scene is one conversation.
type scene struct {
	lines  []sim.Event
	played bool
	worth  int
}

// scenes quotes the conversations in which most happened. News counts for less
// each time that it is retold, so that one piece does not fill the day.
func (d day) scenes() []passage {
	var all []*scene
	byTalk, retold := map[sim.TalkID]*scene{}, map[string]int{}
	for _, e := range d.each(sim.Said) {
		s := byTalk[e.Talk]
		if s == nil {
			s = &scene{}
			byTalk[e.Talk], all = s, append(all, s)
		}
		s.lines, s.played = append(s.lines, e), s.played || e.By == stamp.Player
		s.worth += d.worth(e, retold)
	}
	slices.SortStableFunc(all, func(a, b *scene) int { return cmp.Compare(b.worth, a.worth) })
	var out []passage
	quoted := map[string]int{}
	for _, s := range all {
		if part := d.part(s.lines[0].Time); s.played || quoted[part] < mostScenes {
			if !s.played {
				quoted[part]++
			}
			out = append(out, passage{s.lines[0].Time, s.markdown()})
		}
	}
	return out
}

func (d day) worth(e sim.Event, retold map[string]int) int {
	worth := 0
	count := func(value int, key string) {
		retold[key]++
		worth += value / retold[key]
	}
	if drama(e) != "" {
		worth += 100
	}
	for _, act := range e.Acts {
		switch {
		case act.Proposal != nil && (act.Kind == social.Accept || act.Kind == social.Decline):
			count(80, string(act.Kind)+act.Proposal.What)
		case act.Claim != nil && newsworthiness(d.w, &social.Belief{Claim: *act.Claim, Evidence: []social.Evidence{{}}}) > 0:
			count(80, act.Claim.Text)
		case act.Kind == social.Greet && act.Name != "":
			count(30, "meeting")
		}
	}
	return worth
}

func (s *scene) markdown() string {
	var names []social.Name
	var quoted []string
	for _, e := range s.lines {
		for _, name := range []social.Name{e.Who, e.To} {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		quoted = append(quoted, fmt.Sprintf("> **%s:** %s", escape(capital(e.Who.First())), escape(e.Text)))
	}
	first := s.lines[0]
	title := fmt.Sprintf("%s, %s %s", first.Time.Clock(), some(names, 4), inBuilding(first.Place))
	return fmt.Sprintf("### %s\n\n%s", escape(title), strings.Join(quoted, "\n>\n"))
}

func (d day) incidents() []passage {
	var out []passage
	for _, e := range d.events {
		if text := incident(e); text != "" {
			out = append(out, passage{e.Time, fmt.Sprintf("*%s. %s*", e.Time.Clock(), escape(english.Sentence(text)))})
		}
	}
	return out
}

func incident(e sim.Event) string {
	place := english.Place(e.Place, english.Viewpoint{})
	switch e.Kind {
	case sim.Whispered:
		return fmt.Sprintf("A thought comes to %s: “%s”", e.To, e.Text)
	case sim.Possessed:
		return fmt.Sprintf("Something comes over %s", e.To)
	case sim.Released:
		return fmt.Sprintf("%s comes round", e.To)
	case sim.Posted:
		return fmt.Sprintf("%s pins up a notice: “%s”", e.Who, e.Text)
	case sim.Elected:
		return e.Text
	case sim.Changed:
		if e.Who != "" {
			return fmt.Sprintf("%s sees to %s", e.Who, place)
		}
		return fmt.Sprintf("%s is %s", place, e.Text)
	case sim.GoalChanged:
		if sim.GoalStatus(e.Reason) == sim.Won {
			return "A goal is won: " + e.Text
		}
	case sim.Promised:
		if e.Status == social.Missed {
			return fmt.Sprintf("%s has missed %s", e.Who, e.Text)
		} else if e.Status == social.Kept && e.Task == social.Host {
			return fmt.Sprintf("%s begins", theirs(e.Who, e.Text))
		}
	default:
	}
	return ""
}

// thoughts closes the day with a few reflections, no two alike and no two from one head.
func (d day) thoughts() string {
	const most = 6
	var lines []string
	used := map[string]bool{}
	for _, e := range slices.Backward(d.each(sim.Reflected)) {
		words := strings.Fields(e.Text)
		opening := strings.Join(words[:min(3, len(words))], " ")
		if !used[opening] && !used[string(e.Who)] && len(lines) < most {
			used[opening], used[string(e.Who)] = true, true
			lines = append(lines, fmt.Sprintf("- **%s:** %s\n", escape(string(e.Who)), escape(e.Text)))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return "\n## What they were thinking\n\n" + strings.Join(lines, "")
}

// escape makes text one line in which Markdown finds no emphasis, link, image,
// HTML, table or formula. It is never put at the start of a line.
func escape(text string) string {
	var b strings.Builder
	text = sim.Clean(text)
	for i, r := range text {
		autolink := r == ':' && strings.HasPrefix(text[i:], "://") || r == '.' && strings.HasSuffix(strings.ToLower(text[:i]), "www")
		switch {
		case r == '<':
			b.WriteString("&lt;")
		case autolink || strings.ContainsRune("\\`*_[]>&|~#$@", r):
			b.WriteString(`\` + string(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Write puts a story in a new file. It never replaces one: the error is then fs.ErrExist.
func Write(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
