package console

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/game/sim"
	"ville/game/story"
)

func (s session) goals(string) (Result, error) {
	w := s.World()
	return listing("goals", story.Journal(w), "You have no goals yet.", func(g story.Goal) string {
		switch g.Status {
		case sim.Won:
			return "[x] " + g.Title
		case sim.Failed:
			return fmt.Sprintf("[-] %s: failed, %s\n      %s", g.Title, g.Cause, g.Progress)
		case sim.Waiting:
			return fmt.Sprintf("[ ] %s (%s)", g.Title, g.Progress)
		default:
			if g.By != 0 {
				g.Title += " (ends " + english.When(g.By, w.Now) + ")"
			}
			return strings.TrimRight(fmt.Sprintf("[ ] %s\n      %s\n      %s", g.Title, g.Progress, g.Hint), " \n")
		}
	}), nil
}

func (s session) hint(argument string) (Result, error) {
	w := s.World()
	var guide story.Guide
	switch dismissed := guide.Current(w); strings.ToLower(argument) {
	case "":
	case "off":
		dismissed = story.AllHints
		fallthrough
	case "skip":
		if err := s.Do(sim.Command{Verb: sim.Dismiss, Text: string(cmp.Or(dismissed, story.AllHints))}); err != nil {
			return Result{}, err
		}
	default:
		return Result{}, errors.New("write it as: hint, hint skip or hint off")
	}
	hint := guide.Current(w)
	result := prose(hintText(w, hint))
	result.Fields["hint"] = hint
	return result, nil
}

func hintText(w *sim.World, hint story.Hint) string {
	someone := cmp.Or(story.Newsbearer(w), w.Residents()[0]).Name().First()
	switch hint {
	case story.HintWalk:
		return fmt.Sprintf("Walk over to someone: goto %s. To see where everyone is: where.", someone)
	case story.HintTalk:
		return fmt.Sprintf("Speak to someone in earshot, in your own words: say %s: Hello!", someone)
	case story.HintHear:
		return fmt.Sprintf("Somebody has news. Try: goto %s, then say %s: What's new?", someone, someone)
	case story.HintPass:
		return "Pass it on. Go to someone else and say: " + english.Sentence(english.Retell(story.Heard(w).Text, english.Viewpoint{Now: w.Now}))
	case story.HintPossess:
		return fmt.Sprintf("Be someone else for a while: possess %s. What you say then, they must live with.", someone)
	case story.HintInspect:
		return fmt.Sprintf("Look inside a mind: me for the one you are in, or memories %s, plan %s, why %s. Then: hint skip.", someone, someone, someone)
	case story.HintRelease:
		return "Give them their life back: release."
	case story.HintGoals:
		return "See what there is to play for: goals. See where your words went: rumours, then trace WORDS."
	default:
		return "There are no more hints. Try goals, paper or help."
	}
}

func (s session) me(string) (Result, error) {
	w := s.World()
	in := story.Inside(w)
	var day []string
	for _, e := range in.Plan {
		day = append(day, fmt.Sprintf("%s-%s  %s", e.Start.Clock(), e.End.Clock(), e.Doing))
	}
	lines := []string{fmt.Sprintf("You are %s.", w.Controlled)}
	for _, part := range []struct {
		name  string
		lines []string
	}{{"Plan", day}, {"Promises", in.Promises}, {"Secrets", in.Secrets}, {"Relationships", in.Ties}} {
		if len(part.lines) > 0 {
			lines = append(lines, part.name+":\n  "+strings.Join(part.lines, "\n  "))
		}
	}
	return prose(lines...), nil
}

func (s session) about(name string) (Result, error) {
	const most = 30
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	var rows []memoryRow
	for _, m := range slices.Backward(story.Learned(s.World(), p, most)) {
		rows = append(rows, newMemoryRow(m))
	}
	return listing("memories", rows, "You know nothing of them yet.", func(r memoryRow) string { return weekday(r.Time) + "  " + r.Text }), nil
}

func (s session) limit(argument string) (Result, error) {
	if argument != "" {
		if err := s.Do(sim.Command{Verb: sim.Limit, Text: strings.ToLower(argument)}); err != nil {
			return Result{}, err
		}
	}
	result := Result{Text: "The limit is off: every mind and trail is open to you.", Fields: map[string]any{"limited": s.World().Story.Limited}}
	if s.World().Story.Limited {
		result.Text = "The limit is on: you see only what you have learned, and the mind of whoever you possess."
	}
	return result, nil
}
