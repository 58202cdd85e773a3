package thought

import (
	"cmp"
	"slices"
)

// tally sums weights by key, and keeps the order in which keys came.
type tally []count

type count struct {
	key    string
	weight int
}

func (t *tally) add(key string, weight int) {
	if i := slices.IndexFunc(*t, func(c count) bool { return c.key == key }); i >= 0 {
		(*t)[i].weight += weight
		return
	}
	*t = append(*t, count{key, weight})
}

// rank is the key with the nth highest weight, counting from 0, or "".
func (t tally) rank(n int) string {
	if n >= len(t) {
		return ""
	}
	slices.SortStableFunc(t, func(a, b count) int { return cmp.Compare(b.weight, a.weight) })
	return t[n].key
}
