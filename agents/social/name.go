// Package social is the structure beside the prose: speech acts, claims,
// beliefs, promises and relationships.
//
// Its collections are persistent. A change returns a new slice and leaves the
// old one alone, so a worker can hold a frozen view without a lock.
package social

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Name is a person's full name, unique in a town.
type Name string

// Proper reports whether n is a name to call someone by, and not a
// description such as "the visitor".
func (n Name) Proper() bool {
	first, _ := utf8.DecodeRuneInString(string(n))
	return n != "" && !unicode.IsLower(first)
}

// First is what a neighbour would call them.
func (n Name) First() string {
	if !n.Proper() {
		return string(n)
	}
	first, _, _ := strings.Cut(string(n), " ")
	return first
}
