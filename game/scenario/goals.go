package scenario

import (
	"path"
	"strings"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/goal"
	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// goals reads what the player plays for, and the votes.
func (c *casting) goals(head *form.Value) ([]goal.Goal, []goal.Vote) {
	start := c.scenario.Start
	reader := goal.Reader{
		Start: start, Residents: len(c.roles), Person: c.goalPerson,
		Place: func(v *form.Value) *town.Place { return c.place(v, v.Text(maxSentence)) },
		Time:  func(v *form.Value) clock.Time { return moment(v, start) },
	}
	votes := reader.Votes(head.Get("votes"))
	return reader.Goals(head.Get("goals"), votes), votes
}

// goalPerson forgives the name of a built-in resident who is not in the cast,
// so that a file can be removed from a copy of the built-in town.
func (c *casting) goalPerson(v *form.Value) (name social.Name, gone bool) {
	text := v.Text(form.MaxWord)
	if who := c.find(text); who != nil {
		return who.Name, false
	}
	builtin, _ := builtinFolder(Builtin()[0])
	file := strings.ReplaceAll(userfile.Fold(text), " ", "-") + ".toml"
	if gone = c.isAbsent(text) || !strings.ContainsAny(file, `/\`) && exists(builtin, path.Join(ResidentsDir, file)); !gone {
		c.missing(v, text)
	}
	return "", gone
}
