package report

import (
	"fmt"
	"slices"

	"ville/agents/social"
	"ville/game/story"
	"ville/game/study/internal/result"
)

// In pixels.
const (
	treeRow    = 21
	treeIndent = 26
)

// tree draws who told whom: a row for each resident, under whoever told them.
func tree(topic result.Topic) *drawing {
	trail := topic.Trail
	d := &drawing{Title: "Who told whom of the " + topic.Name, Width: 500, Height: treeRow*len(trail) + 8}
	// A teller heard earlier, and so comes earlier in the trail: there is no loop.
	told := make([][]int, len(trail)+1) // the last is of those whom no resident told
	for i, k := range trail {
		teller := slices.IndexFunc(trail[:i], func(other story.Knower) bool { return other.Name == k.From })
		if teller < 0 {
			teller = len(trail)
		}
		told[teller] = append(told[teller], i)
	}
	rows := 0
	var draw func(teller int, x, top float64)
	draw = func(teller int, x, top float64) {
		for _, i := range told[teller] {
			k, y, class := trail[i], float64(treeRow*rows+14), "node"
			if rows++; teller == len(trail) {
				class = "origin"
			} else {
				d.path("branch", "M%g %gV%g", x-treeIndent, top, y-6)
				d.path("branch "+string(k.How), "M%g %gq0 6 6 6H%g", x-treeIndent, y-6, x)
			}
			d.Width = max(d.Width, int(x)+300)
			d.dot(class, x, y, 4.5, fmt.Sprintf("%s, %s", k.Name, k.Time))
			d.label("name", x+11, y, shorten(string(k.Name), 24)).Note = learning(k)
			draw(i, x+treeIndent, y)
		}
	}
	draw(len(trail), 10, 0)
	return d
}

func learning(k story.Knower) string {
	note := moment(k.Time)
	switch k.How {
	case social.Own:
		note = "knew it first"
	case social.Told:
	default:
		note += ", " + string(k.How)
	}
	if !k.Believes {
		note += ", doubts it"
	}
	return note
}
