package towns

import (
	"fmt"
	"slices"
	"strings"
)

// relate ties two strangers: b is a's toA, and a is b's toB.
func (c *census) relate(a, b *person, toA, toB string) {
	if _, known := a.Ties[b.Name]; known || a == b {
		return
	}
	a.Ties[b.Name] = tie{b.called(toA), strings.ReplaceAll(pick(c, c.Views[toA]), "{}", b.first)}
	b.Ties[a.Name] = tie{a.called(toB), strings.ReplaceAll(pick(c, c.Views[toB]), "{}", a.first)}
}

// called is the word for a relation that suits the person's pronoun.
func (p *person) called(relation string) string {
	words := map[string]string{
		"she spouse": "wife", "he spouse": "husband", "she parent": "mother", "he parent": "father", "she child": "daughter", "he child": "son",
	}
	if word, ok := words[p.Pronoun+" "+relation]; ok {
		return word
	}
	return relation
}

// connect makes one society of a new neighbourhood and those before it: each
// household knows the next, and some people have a cousin in an earlier one.
func (c *census) connect(n *neighbourhood) {
	for i, household := range n.households[1:] {
		c.relate(pick(c, household), pick(c, n.households[i]), "neighbour", "neighbour")
	}
	for i, p := range n.people {
		for _, other := range n.people[:i] {
			if p.Work != "" && p.Work == other.Work && c.random.IntN(3) > 0 {
				c.relate(p, other, "colleague", "colleague")
			}
		}
		c.befriend(n, p)
		if other := pick(c, n.people); c.random.IntN(10) == 0 {
			c.relate(p, other, "rival", "rival")
		}
		if len(c.neighbourhoods) > 0 && i%8 == 0 {
			c.relate(p, pick(c, pick(c, c.neighbourhoods).people), "cousin", "cousin")
		}
	}
}

// befriend finds someone a friend who shares an interest, if anyone does.
func (c *census) befriend(n *neighbourhood, p *person) {
	for _, i := range c.random.Perm(len(n.people)) {
		other := n.people[i]
		shared := slices.IndexFunc(p.Interests, func(name string) bool { return slices.Contains(other.Interests, name) })
		if _, known := p.Ties[other.Name]; known || other == p || shared < 0 {
			continue
		}
		c.relate(p, other, "friend", "friend")
		p.Memories = append(p.Memories, fmt.Sprintf("%s likes %s.", other.Name, p.Interests[shared]))
		if p.spouse == nil && other.spouse == nil && max(p.Age-other.Age, other.Age-p.Age) < 6 && c.random.IntN(2) == 0 {
			p.Secrets = []string{fmt.Sprintf("I have a crush on %s.", other.Name)}
		}
		return
	}
}
