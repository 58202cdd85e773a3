package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// bond is a word for what one person is to another, and how they usually feel.
type bond struct {
	words         string // that speak of it
	back          string // what the other is in return, for she/he/they
	liking, close int
	shareHome     bool
}

func bonds() []bond {
	return []bond{
		{"wife husband spouse married", "wife husband spouse", 75, 90, true},
		{"partner girlfriend boyfriend", "partner", 75, 85, true},
		{"mother father parent", "daughter son child", 70, 85, false},
		{"daughter son child", "mother father parent", 75, 85, false},
		{"sister brother sibling", "sister brother sibling", 60, 80, false},
		{"aunt uncle", "niece nephew relative", 50, 55, false},
		{"niece nephew", "aunt uncle relative", 50, 55, false},
		{"cousin", "cousin", 45, 50, false},
		{"rival enemy dislikes hates distrusts feud", "rival", -45, 35, false},
		{"friend friends", "friend", 60, 60, false},
		{"housemate roommate", "housemate", 35, 50, true},
		{"colleague boss", "colleague", 30, 45, false},
		{"neighbour neighbor", "neighbour", 20, 30, false},
	}
}

func bondOf(word string) (bond, bool) {
	for _, b := range bonds() {
		if slices.Contains(strings.Fields(b.words), word) {
			return b, true
		}
	}
	return bond{back: "acquaintance", liking: 15, close: 20}, false
}

func usualTie(relation string) mind.Tie {
	b, _ := bondOf(relation[strings.LastIndex(relation, " ")+1:])
	return mind.Tie{Relation: relation, Liking: b.liking, Close: b.close}
}

// inReturn is what someone with that pronoun is to their relation.
func inReturn(relation string, pronoun mind.Pronoun) string {
	b, _ := bondOf(relation)
	return forPronoun(b.back, pronoun)
}

func forPronoun(forms string, pronoun mind.Pronoun) string {
	list := strings.Fields(forms)
	return list[min(len(list)-1, slices.Index([]mind.Pronoun{mind.She, mind.He, mind.They}, pronoun))]
}

// mention is a resident whom a paragraph names, and what they are to its subject.
type mention struct {
	*role
	relation string
}

// mentions finds whom each paragraph names, in full or by a first name that only
// one resident has. A file with its own ties is taken at its word.
func (c *casting) mentions(open []*role) map[*role][]mention {
	firsts := map[string]int{}
	for _, r := range c.roles {
		firsts[r.Name.First()]++
	}
	found := map[*role][]mention{}
	for _, r := range open {
		if r.file.Get("ties").Given() {
			continue
		}
		for _, other := range c.roles {
			first := other.Name.First()
			if other == r || first == "" || !strings.Contains(r.About, first) {
				continue
			}
			before, after, ok := around(r.About, string(other.Name))
			if !ok && firsts[first] == 1 {
				before, after, ok = around(r.About, first)
				ok = ok && !surname.MatchString(after)
			}
			if ok {
				found[r] = append(found[r], mention{other, relationBetween(before, after, other)})
			}
		}
	}
	return found
}

var (
	surname    = regexp.MustCompile(`^ \p{Lu}\p{Ll}`)
	possessive = regexp.MustCompile(`^'s (?:\w+ )?(\w+)`)
	apposition = regexp.MustCompile(`^(?:,| is) (?:her|his|their|my) (?:best |old |close |little |older |younger )?(\w+)`)
	sentenceAt = regexp.MustCompile(`[.;!?]|\b(?:but|while)\b`)
)

// relationBetween reads "her sister Ann", "Ann, her sister", "the sister of Ann"
// and "Ann's sister".
func relationBetween(before, after string, other *role) string {
	if m := apposition.FindStringSubmatch(after); m != nil {
		if _, ok := bondOf(m[1]); ok {
			return relationFor(m[1], other)
		}
	}
	clauses := sentenceAt.Split(before, -1)
	nearby := strings.Fields(strings.ReplaceAll(userfile.Fold(clauses[len(clauses)-1]), ",", " "))
	nearby = nearby[max(0, len(nearby)-5):]
	if m := possessive.FindStringSubmatch(after); m != nil {
		nearby = append(nearby, m[1], "of")
	}
	for i, word := range slices.Backward(nearby) {
		if _, ok := bondOf(word); ok && i+1 < len(nearby) && nearby[i+1] == "of" {
			return inReturn(word, other.Pronoun)
		} else if ok {
			return relationFor(word, other)
		}
	}
	if slices.Contains(nearby, "lives") && slices.Contains(nearby, "with") {
		return "housemate"
	}
	return "acquaintance"
}

// relationFor turns a word of a bond that is not a noun for a person into one.
func relationFor(word string, other *role) string {
	if slices.Contains([]string{"married", "dislikes", "hates", "distrusts", "feud", "friends"}, word) {
		return inReturn(word, other.Pronoun)
	}
	return word
}

// householdLimit is the size above which a building is a block of flats, where
// only those who share a room know each other.
const householdLimit = 12

// acquaint adds the ties that go without saying: to whom a paragraph names, from
// them in return, and between housemates.
func (c *casting) acquaint(open []*role, mentions map[*role][]mention) {
	tie := func(from *role, to social.Name, relation string) {
		if from.file != nil && from.Name != to && !slices.ContainsFunc(from.Ties, func(t mind.Tie) bool { return t.Name == to }) {
			t := usualTie(relation)
			t.Name = to
			from.Ties = append(from.Ties, t)
		}
	}
	for _, r := range open {
		for _, m := range mentions[r] {
			tie(r, m.Name, m.relation)
		}
	}
	households := map[town.Address][]*role{}
	for _, r := range c.roles {
		households[r.Home.Sector()] = append(households[r.Home.Sector()], r)
	}
	for _, r := range open {
		for _, m := range mentions[r] {
			tie(m.role, r.Name, inReturn(m.relation, r.Pronoun))
		}
		household := households[r.Home.Sector()]
		for _, mate := range household {
			if r.Home != "" && (len(household) <= householdLimit || mate.Home == r.Home) {
				tie(r, mate.Name, "housemate")
			}
		}
	}
}

// readTies drops ties to people who are not in the cast, so that a resident's
// file can be removed alone. A name that looks like a slip is reported.
func (c *casting) readTies(r *role) []mind.Tie {
	var ties []mind.Tie
	for _, v := range r.file.Get("ties").Fields() {
		relation := cmp.Or(strings.ToLower(v.Get("relation").Text(form.MaxWord)), "acquaintance")
		tie := usualTie(relation)
		tie.Liking, tie.Close = v.Get("liking").Int(-100, 100, tie.Liking), v.Get("close").Int(0, 100, tie.Close)
		tie.View = v.Get("view").Text(mind.MaxSpeech / 2)
		switch other := c.find(v.Key); {
		case other == r:
			v.Fail(fmt.Sprintf("%s has a tie to themselves", r.Name), "remove it")
		case other != nil:
			tie.Name = other.Name
			ties = append(ties, tie)
		case !c.isAbsent(v.Key):
			c.suspect(v)
		}
	}
	return ties
}

// suspect reports a tie's name if it is a resident's first name, or a letter or
// two from a full one.
func (c *casting) suspect(v *form.Value) {
	for _, r := range c.roles {
		if strings.EqualFold(r.Name.First(), v.Key) {
			v.Fail(fmt.Sprintf("nobody in the cast is called just %q", v.Key), fmt.Sprintf("did you mean %q?", r.Name))
			return
		}
	}
	name, ok := userfile.Closest(v.Key, c.names())
	if _, sameFirst := userfile.Closest(social.Name(v.Key).First(), []string{social.Name(name).First()}); ok && sameFirst {
		c.missing(v, v.Key)
	}
}
