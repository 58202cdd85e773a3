package console

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/llm"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

func (s session) look(string) (Result, error) {
	w := s.World()
	return prose(append(s.surroundings(), overheard(w, w.Since(w.Now.Add(-15*clock.Minute)), 8)...)...), nil
}

// surroundings words what the player sees.
func (s session) surroundings() []string {
	w := s.World()
	player := w.Player()
	who := "You are"
	if w.Possessing() {
		who = fmt.Sprintf("You are %s,", player.Name())
	}
	lines := []string{fmt.Sprintf("It is %s. %s %s.", dateline(w.Now), who, english.At(player.Room, english.Viewpoint{}))}
	for _, p := range w.InSight(player) {
		line := fmt.Sprintf("%s is %s", p.Name(), p.Seen())
		if w.InEarshot(player, p) {
			line += ", within earshot"
		}
		lines = append(lines, line+".")
	}
	if room := w.Town.Place(player.Room); room != nil && room.Level == town.Arena && len(room.Children) > 0 {
		var things []string
		for _, object := range room.Children {
			thing := object.Name
			if state := w.StateOf(object); state != town.Idle {
				thing += " (" + state + ")"
			}
			things = append(things, thing)
		}
		lines = append(lines, "Around you: "+strings.Join(things, ", ")+".")
	}
	for _, object := range w.WithinReach() {
		lines = append(lines, pinned(w, object)...)
	}
	return lines
}

func (s session) where(string) (Result, error) {
	type row struct {
		Name  social.Name  `json:"name"`
		X     int          `json:"x"`
		Y     int          `json:"y"`
		Place town.Address `json:"place"`
		Doing string       `json:"doing"`
	}
	var rows []row
	for _, p := range s.World().Residents() {
		rows = append(rows, row{p.Name(), p.At.X, p.At.Y, p.Address(), s.World().Activity(p)})
	}
	return listing("people", rows, "Nobody lives here.", func(r row) string {
		return fmt.Sprintf("%-20s %s; %s", r.Name, r.Doing, cmp.Or(r.Place, "the street"))
	}), nil
}

func (s session) object(address string) (Result, error) {
	object, err := s.World().FindObject(address)
	if err != nil {
		return Result{}, err
	}
	state := s.World().StateOf(object)
	return Result{Text: fmt.Sprintf("%s is %s.", object.Address, state), Fields: map[string]any{"state": state, "address": object.Address}}, nil
}

func (s session) stats(string) (Result, error) {
	stats, usage, stamps := s.Stats(), s.Usage(), s.World().Stamps
	lines := []string{
		"Mind: " + cmp.Or(s.Status().Model, "built-in"),
		fmt.Sprintf("Answers: %d model, %d built-in, %d covered, %d fallback", stamps[stamp.Model], stamps[stamp.Builtin], stats.Covered, stats.Fallbacks),
		fmt.Sprintf("Calls: %d, with %d tokens in and %d out", stats.Calls, stats.InputTokens, stats.OutputTokens),
	}
	if usage.Priced {
		lines = append(lines, fmt.Sprintf("Spent: $%.4f", stats.Spend))
	}
	lines = slices.Concat(lines, tallies(usage.ByQuestion, usage.Priced), tallies(usage.ByResident, usage.Priced))
	return Result{Text: strings.Join(lines, "\n"), Fields: map[string]any{
		"calls": stats.Calls, "input_tokens": stats.InputTokens, "output_tokens": stats.OutputTokens, "spend": stats.Spend,
		"fallbacks": stats.Fallbacks, "covered": stats.Covered, "answers": maps.Clone(stamps), "meter": usage,
	}}, nil
}

func tallies[K ~string](by map[K]llm.Tally, priced bool) []string {
	var lines []string
	for _, key := range slices.Sorted(maps.Keys(by)) {
		t := by[key]
		line := fmt.Sprintf("  %-20s %5d calls %8d in %7d out", key, t.Calls, t.InputTokens, t.OutputTokens)
		if priced {
			line += fmt.Sprintf("  $%.4f", t.Spend)
		}
		lines = append(lines, line)
	}
	return lines
}

func (s session) hash(string) (Result, error) {
	hash, err := s.World().Snapshot().Hash()
	return Result{Text: hash, Fields: map[string]any{"hash": hash}}, err
}
