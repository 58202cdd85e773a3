package sim

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ville/agents/social"
	"ville/game/goal"
)

// accusal finds the word for whoever is said to have started something: "You
// started that rumour", "Did Ann make it up?", "It was Ann Lee who spread the story".
var accusal = regexp.MustCompile(`(?i)((?:[\pL-]+ )?[\pL-]+?)(?:'ve|'re| have| has| are| is| were| was)?(?: the one)?(?: who| that)? ` +
	`(?:(?:start(?:ed)?|spread|beg[ai]n|invent(?:ed)?|ma[dk]e up|behind|the source of) (?:\pL+ ){0,2}(?:rumou?r|gossip|story|tale|lie)s?\b|ma[dk]e (?:it|that) up)`)

// accused is whom a line to listener names as the source of a rumour, or nil.
func (w *World) accused(listener *Person, text string) *Person {
	m := accusal.FindStringSubmatch(strings.ReplaceAll(text, "’", "'"))
	if m == nil {
		return nil
	}
	fields := strings.Fields(strings.ToLower(m[1]))
	if fields[len(fields)-1] == "you" {
		return listener
	}
	// Only whole names count: a shortened one could be any small word.
	for _, name := range []string{strings.Join(fields, " "), fields[len(fields)-1]} {
		if p, err := w.Find(name); err == nil && strings.Contains(" "+strings.ToLower(string(p.Name()))+" ", " "+name+" ") {
			return p
		}
	}
	return nil
}

// accuse judges the player's line if it names the source of a rumour that a
// goal is after. The words only point; the residents' evidence decides.
func (w *World) accuse(listener *Person, line social.Line) {
	suspect := w.accused(listener, line.Text)
	if suspect == nil {
		return
	}
	var started *social.Belief
	hunted := false
	for i, a := range w.Story.Goals {
		for _, c := range a.conditions() {
			if c.Kind != goal.Source || a.Status == Waiting {
				continue
			}
			b := w.startedBy(suspect, c.Words)
			if started = cmp.Or(started, b); a.Status != Open || slices.Contains(a.Found, c.Words) {
				continue
			}
			verdict := Event{Kind: Accused, Who: line.Speaker, To: suspect.Name(), Place: listener.Room, Text: c.Words, Reason: "wrong"}
			if b != nil {
				verdict.Reason, a.Found = "right", append(slices.Clip(a.Found), c.Words)
			} else if !slices.Contains(a.Wrong, suspect.Name()) {
				a.Wrong = append(slices.Clip(a.Wrong), suspect.Name())
			}
			hunted = true
			w.putGoal(i, a)
			w.record(verdict)
		}
	}
	if suspect == listener && (hunted || started != nil) {
		suspect.Accused(&w.env, line.Speaker, line.Acts, started)
	}
}

// startedBy is p's belief with those words, if it came to them from nobody.
func (w *World) startedBy(p *Person, words string) *social.Belief {
	for _, b := range p.Beliefs {
		if !b.Claim.Negated && b.Source().From == "" && w.memo.says(b.Claim.Text, words) {
			return b
		}
	}
	return nil
}
