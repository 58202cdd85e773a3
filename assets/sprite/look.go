// Package sprite builds people at run time from the parts that a persona file
// names. It returns plain images and needs no window.
package sprite

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
)

// Look names the parts of one person. An empty field is not chosen yet; see
// [Look.Filled]. Looks are comparable, so they can key a cache.
type Look struct {
	Skin        string `toml:"skin,omitempty" json:"skin,omitempty"`
	Hair        string `toml:"hair,omitempty" json:"hair,omitempty"`
	HairColor   string `toml:"hair_color,omitempty" json:"hair_color,omitempty"`
	Beard       string `toml:"beard,omitempty" json:"beard,omitempty"`
	Top         string `toml:"top,omitempty" json:"top,omitempty"`
	TopColor    string `toml:"top_color,omitempty" json:"top_color,omitempty"`
	Bottom      string `toml:"bottom,omitempty" json:"bottom,omitempty"`
	BottomColor string `toml:"bottom_color,omitempty" json:"bottom_color,omitempty"`
	Hat         string `toml:"hat,omitempty" json:"hat,omitempty"`
	Accessory   string `toml:"accessory,omitempty" json:"accessory,omitempty"`
	// AccentColor colours the hat, the accessory and the top's second cloth.
	AccentColor string `toml:"accent_color,omitempty" json:"accent_color,omitempty"`
}

// Part is one field of a [Look], spelled as in a persona file.
type Part string

// The parts of a look.
const (
	Skin        Part = "skin"
	Hair        Part = "hair"
	HairColor   Part = "hair_color"
	Beard       Part = "beard"
	Top         Part = "top"
	TopColor    Part = "top_color"
	Bottom      Part = "bottom"
	BottomColor Part = "bottom_color"
	Hat         Part = "hat"
	Accessory   Part = "accessory"
	AccentColor Part = "accent_color"
)

const none = "none"

// Parts lists every part, in the order in which a form should offer them.
func Parts() []Part {
	return []Part{Skin, Hair, HairColor, Beard, Top, TopColor, Bottom, BottomColor, Hat, Accessory, AccentColor}
}

// Choices lists the valid names for a part. The caller owns the slice.
func (p Part) Choices() []string {
	var names string
	switch p {
	case Skin:
		names = "pale fair tan olive brown dark"
	case Hair:
		names = "short side_part spiky messy buzz curly afro bob long wavy ponytail bun pigtails braid balding bald"
	case HairColor:
		names = "black dark_brown brown auburn ginger blond grey white pink blue purple green"
	case Beard:
		names = "none stubble moustache goatee full"
	case Top:
		names = "tshirt shirt sweater striped plaid hoodie jacket cardigan suit vest apron overalls coat dress"
	case Bottom:
		names = "trousers shorts skirt long_skirt"
	case Hat:
		names = "none cap beanie beret straw fedora headband bow flower headscarf"
	case Accessory:
		names = "none glasses sunglasses scarf tie necklace earrings headphones satchel"
	case TopColor, BottomColor, AccentColor:
		names = "red maroon orange yellow olive green teal sky blue navy purple pink brown tan cream white grey black"
	}
	return strings.Fields(names)
}

func (l *Look) field(p Part) *string {
	fields := [...]*string{
		&l.Skin, &l.Hair, &l.HairColor, &l.Beard, &l.Top, &l.TopColor,
		&l.Bottom, &l.BottomColor, &l.Hat, &l.Accessory, &l.AccentColor,
	}
	if i := slices.Index(Parts(), p); i >= 0 {
		return fields[i]
	}
	return new(string)
}

// Get returns the name chosen for a part.
func (l Look) Get(p Part) string { return *l.field(p) }

// With returns the look with one part changed.
func (l Look) With(p Part, name string) Look {
	*l.field(p) = name
	return l
}

// Filled returns the look with every empty or unknown part chosen from the
// seed, usually the person's name. Once the hair and the top are both named,
// the author is taken to have left the hat and accessory out on purpose.
func (l Look) Filled(seed string) Look {
	authored := l.Hair != "" && l.Top != ""
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(seed)) // A hash never fails to write.
	for i, p := range Parts() {
		choices := p.Choices()
		if slices.Contains(choices, l.Get(p)) {
			continue
		}
		random := rand.New(rand.NewPCG(hash.Sum64(), uint64(i)))
		name := pick(p, choices, random)
		for p != TopColor && name == l.TopColor { // One colour all over hides the cut.
			name = pick(p, choices, random)
		}
		if authored && choices[0] == none {
			name = none
		}
		l = l.With(p, name)
	}
	return l
}

// pick leans towards the ordinary, so that a seeded crowd looks like a town.
func pick(p Part, choices []string, random *rand.Rand) string {
	usual := random.IntN(10)
	switch {
	case p == Beard: // A name does not say whom a beard would suit.
		return none
	case choices[0] == none && usual < 5:
		return none
	case p == HairColor && usual < 8:
		choices = []string{"black", "dark_brown", "brown", "auburn", "ginger", "blond"}
	case p == Bottom && usual < 6:
		return choices[0]
	case p == BottomColor && usual < 8:
		choices = []string{"blue", "navy", "brown", "tan", "grey", "black"}
	}
	return choices[random.IntN(len(choices))]
}
