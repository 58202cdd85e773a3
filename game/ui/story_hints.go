package ui

import (
	"slices"

	"ville/agents/english"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// layoutHint shows the newcomer's next step, and reports whether there is one.
func (g *session) layoutHint(a *App, column *kit.Box) bool {
	hint := g.tale.guide.Current(g.world())
	if hint == "" {
		return false
	}
	heading := a.t("story.hint", slices.Index(story.Hints(), hint)+1, len(story.Hints()))
	// Looking leaves no mark on the world, so it is here that these two count as done.
	journal, _ := g.side.(*storyPanel)
	if hint == story.HintInspect && g.selected() != "" || hint == story.HintGoals && journal != nil && journal.tab == goalsTab {
		return g.do(a, sim.Command{Verb: sim.Dismiss, Text: string(hint)})
	}
	done := false
	text := g.hintText(a, hint)
	if g.dock != nil && hint != story.HintHear && hint != story.HintTalk { // The dock takes every key but Esc.
		text = a.t("hint.leave", text)
	}
	if foot, fits := a.card(column, heading, text, kit.Blue); fits {
		switch i := a.k.Buttons(foot,
			kit.Button{ID: "hint.skip", Label: a.t("story.skip") + " (" + a.keyNames[keys.SkipHint] + ")", Size: kit.Small},
			kit.Button{ID: "hint.off", Label: a.t("story.hints_off"), Size: kit.Small}); i {
		case 0:
			done = true
		case 1:
			hint, done = story.AllHints, true
		}
	}
	if done || a.pressed(keys.SkipHint) {
		g.do(a, sim.Command{Verb: sim.Dismiss, Text: string(hint)})
	}
	return true
}

func (g *session) hintText(a *App, hint story.Hint) string {
	w, key := g.world(), a.keyNames
	switch hint {
	case story.HintWalk:
		return a.t("hint.walk", a.walkingKeys())
	case story.HintTalk:
		return a.t("hint.talk", key[keys.Talk])
	case story.HintHear:
		if p := story.Newsbearer(w); p != nil {
			return a.t("hint.hear_from", p.Name().First(), key[keys.Roster])
		}
		return a.t("hint.hear")
	case story.HintPass:
		return a.t("hint.pass", english.Sentence(english.Retell(story.Heard(w).Text, english.Viewpoint{Now: w.Now, Short: true})))
	case story.HintPossess:
		return a.t("hint.possess", key[keys.Possess])
	case story.HintInspect:
		return a.t("hint.inspect", key[keys.Inspect])
	case story.HintRelease:
		return a.t("hint.release", key[keys.Possess])
	default:
		return a.t("hint.goals", key[keys.Journal])
	}
}
