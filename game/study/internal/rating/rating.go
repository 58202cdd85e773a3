// Package rating measures believability: it makes the blind sheet that judges
// fill in, reads it back, and turns rankings into TrueSkill ratings.
package rating

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"ville/game/study/internal/result"
)

// SheetItems is how many questions a sheet holds: an hour or two of judging.
const SheetItems = 100

// Item is one question to one resident, with its answers in a shuffled order.
type Item struct {
	ID      string // made from the content, so it is of no use in another study
	Person  result.Member
	Answers []result.Answer
}

// Items lists every question of the controlled interviews, shuffled.
func Items(records []*result.Record) []Item {
	var items []Item
	for _, rec := range records {
		answers := slices.DeleteFunc(slices.Clone(rec.Answers), func(a result.Answer) bool { return a.Phase != result.Controlled })
		for group := range slices.Chunk(answers, len(result.Conditions())) {
			sum := sha256.Sum256(fmt.Append(nil, rec.Run.Seed, len(items), group))
			rand.New(rand.NewChaCha8(sum)).Shuffle(len(group), func(i, j int) { group[i], group[j] = group[j], group[i] })
			// The letter keeps a spreadsheet from taking it for a number.
			item := Item{ID: fmt.Sprintf("q%x", sum[:5]), Answers: group}
			if i := slices.IndexFunc(rec.Cast, func(m result.Member) bool { return m.Name == group[0].Resident }); i >= 0 {
				item.Person = rec.Cast[i]
			}
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Compare(a.ID, b.ID) })
	return items
}

// Ranking is one judge's ranks for an item's answers, in the item's order.
type Ranking struct {
	Item  string `json:"item"`
	Ranks []int  `json:"ranks"`
}

// Rating is the believability of one condition.
type Rating struct {
	Condition result.Condition `json:"condition"`
	Mu        float64          `json:"mu"`
	Sigma     float64          `json:"sigma"`
}

// Rate plays each ranking as a match between the conditions, and says how many it
// played. The order of play matters to TrueSkill, so it is the items' own.
func Rate(items []Item, rankings []Ranking) (ratings []Rating, played int) {
	skills := map[result.Condition]gaussian{}
	for _, c := range result.Conditions() {
		skills[c] = normal(startMean, startDeviation*startDeviation)
	}
	byItem := map[string][][]int{}
	for _, r := range rankings {
		byItem[r.Item] = append(byItem[r.Item], r.Ranks)
	}
	for _, item := range items {
		slices.SortFunc(byItem[item.ID], slices.Compare)
		for _, ranks := range byItem[item.ID] {
			if len(ranks) == len(item.Answers) {
				play(skills, item, ranks)
				played++
			}
		}
	}
	for _, c := range result.Conditions() {
		ratings = append(ratings, Rating{c, skills[c].mean(), math.Sqrt(skills[c].variance())})
	}
	return ratings, played
}

// play keeps the shuffled order, so that a draw favours no condition.
func play(skills map[result.Condition]gaussian, item Item, ranks []int) {
	players := make([]gaussian, len(item.Answers))
	for i, a := range item.Answers {
		players[i] = skills[a.Condition]
	}
	match(players, ranks)
	for i, a := range item.Answers {
		skills[a.Condition] = players[i]
	}
}
