package console

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/words"
	"ville/game/sim"
	"ville/game/story"
)

func (s session) rumours(string) (Result, error) {
	const most = 15
	rumours := story.Rumours(s.World())
	return listing("rumours", rumours[:min(len(rumours), most)], "No news is going round yet.", func(r story.Rumour) string {
		if s.World().Story.Limited {
			return english.Sentence(r.Text)
		}
		return fmt.Sprintf("%3d heard, %3d believe: %s", r.Heard, r.Believers, english.Sentence(r.Text))
	}), nil
}

// trace gives programs the knowers in order of time, and people the tree.
func (s session) trace(text string) (Result, error) {
	tree := story.Tree(s.World(), text)
	result := listing("knowers", tree, "Nobody has heard of that, as far as you know.", func(b story.Branch) string {
		source := "knew it first"
		switch {
		case b.How == "":
			source = "has heard it, you do not know how"
		case b.From != "" && b.Depth == 0:
			source = fmt.Sprintf("%s, from %s", b.How, b.From)
		case b.From != "":
			source = fmt.Sprintf("%s %s", b.How, english.At(b.Place.Sector(), english.Viewpoint{}))
		}
		if !b.Believes && !b.Unsure {
			source += "; does not believe it"
		}
		return fmt.Sprintf("%s  %s%s: %s", weekday(b.Time), strings.Repeat("| ", b.Depth), b.Name, source)
	})
	result.Fields["knowers"] = append([]story.Branch{}, slices.SortedStableFunc(slices.Values(tree), func(a, b story.Branch) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Depth, b.Depth))
	})...)
	return result, nil
}

// why reads "NAME", "NAME: TIME" for an action or "NAME: WORDS" for a line.
func (s session) why(argument string) (Result, error) {
	w := s.World()
	name, which := cutName(argument)
	p, err := w.Find(name)
	if err != nil {
		return Result{}, err
	}
	x, err := explain(w, p, which)
	if err != nil {
		return Result{}, err
	}
	lines, rows := append([]string{x.What}, x.Reasons...), []memoryRow{}
	for _, m := range x.Memories {
		rows, lines = append(rows, newMemoryRow(m)), append(lines, newMemoryRow(m).String())
	}
	result := prose(lines...)
	result.Fields["memories"] = rows
	return result, nil
}

func explain(w *sim.World, p *sim.Person, which string) (story.Explanation, error) {
	if which == "" || story.Hidden(w, p) {
		return story.WhyNow(w, p), nil
	}
	if t, err := clock.Parse(which, w.Now.DayStart()); err == nil {
		e, ok := p.Done.Between(0, w.Now).At(t)
		if !ok {
			e, ok = p.Timetable(w.Now).At(t)
		}
		if !ok {
			return story.Explanation{}, fmt.Errorf("nothing is known of what %s does at %s", p.Name(), t)
		}
		return story.WhyAction(w, p, e), nil
	}
	want := words.Of(which)
	for _, e := range slices.Backward(w.Log) {
		if e.Kind == sim.Said && e.Who == p.Name() &&
			(strings.Contains(strings.ToLower(e.Text), strings.ToLower(which)) || len(want) > 0 && words.Of(e.Text).Shared(want) == len(want)) {
			return story.WhyLine(w, e), nil
		}
	}
	return story.Explanation{}, fmt.Errorf("%s has said nothing with %q in it", p.Name(), which)
}

// gameDay reads a day's number, "today" or "yesterday", and gives its start.
func gameDay(w *sim.World, text string) (clock.Time, error) {
	first, today := w.Scenario.Start.DayStart(), w.Now.DayStart()
	days := int(today.Sub(first)/clock.Day) + 1
	for n := 1; n <= days; n++ {
		if name := strings.ToLower(text); name == fmt.Sprint(n) || n == days && (name == "" || name == "today") || n == days-1 && name == "yesterday" {
			return first.Add(clock.Span(n-1) * clock.Day), nil
		}
	}
	return 0, fmt.Errorf("%q is not a day of this game; give a number from 1 to %d", text, days)
}

func (s session) ties(argument string) (Result, error) {
	const most = 20
	w := s.World()
	at, err := gameDay(w, argument)
	if at = at.Add(clock.Day); err != nil {
		if at, err = clock.Parse(argument, w.Now.DayStart()); err != nil {
			return Result{}, err
		}
	}
	at = max(w.Scenario.Start, min(at, w.Now))
	ties := story.Ties(w, at)
	moved := slices.Clone(ties)
	slices.SortStableFunc(moved, func(a, b story.Tie) int { return cmp.Compare(max(b.Shift, -b.Shift), max(a.Shift, -a.Shift)) })
	fresh := len(slices.DeleteFunc(slices.Clone(ties), func(t story.Tie) bool { return !t.New }))
	lines := []string{fmt.Sprintf("At %s, %d pairs knew each other, %d of them newly met. These had moved most:", dateline(at), len(ties), fresh)}
	if w.Story.Limited {
		lines[0] = fmt.Sprintf("By %s you knew of %d pairs:", dateline(at), len(ties))
	}
	for _, t := range moved[:min(len(moved), most)] {
		line := fmt.Sprintf("%s and %s", t.A, t.B)
		if !w.Story.Limited {
			line = fmt.Sprintf("%-42s liking %4d and %4d (%+d)", line, t.AForB, t.BForA, t.Shift)
		}
		lines = append(lines, line)
	}
	return Result{Text: strings.Join(lines, "\n"), Fields: map[string]any{"ties": append([]story.Tie{}, ties...)}}, nil
}

func (s session) paper(argument string) (Result, error) {
	day, err := gameDay(s.World(), argument)
	if err != nil {
		return Result{}, err
	}
	paper := story.Morning(s.World(), day)
	result := listing("articles", paper.Articles, "The first issue comes out on the second morning.", func(a story.Article) string {
		return "\n" + strings.ToUpper(a.Headline) + "\n" + a.Body
	})
	result.Text = fmt.Sprintf("%s, %s\n%s", paper.Title, day.Calendar().Format("Monday 2 January"), result.Text)
	return result, nil
}

func (s session) story(argument string) (Result, error) {
	w := s.World()
	first, file, _ := strings.Cut(argument, " ")
	day, err := gameDay(w, first)
	if err != nil && strings.ContainsAny(argument, `./\`) {
		day, file = w.Now, argument
	} else if err != nil {
		return Result{}, err
	}
	text := story.Markdown(w, day)
	if file == "" {
		return prose(strings.TrimSpace(text)), nil
	}
	if err := story.Write(file, text); errors.Is(err, fs.ErrExist) {
		return Result{}, fmt.Errorf("%s is already there; choose another name", file)
	} else if err != nil {
		return Result{}, fmt.Errorf("the story was not written: %w", err)
	}
	return Result{Text: "Wrote " + file + ".", Fields: map[string]any{"file": file}}, nil
}
