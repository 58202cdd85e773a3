package wording

import (
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/mind"
	"ville/agents/social"
)

// Tone is a set of conditions under which a variant may be used.
type Tone uint16

// The six voices, then closeness, liking and mood.
const (
	warm Tone = 1 << iota
	plain
	formal
	playful
	quiet
	gruff
	near
	fond
	cold
	glad
	low

	voices = warm | plain | formal | playful | quiet | gruff
)

// tag is the tone of that name, or zero.
func tag(name string) Tone {
	names := []string{"warm", "plain", "formal", "playful", "quiet", "gruff", "close", "fond", "cold", "glad", "low"}
	if i := slices.Index(names, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// admits reports whether a speaker with tone t may use a variant tagged so:
// one of its voices, and all of its other conditions.
func (t Tone) admits(tags Tone) bool {
	return (tags&voices == 0 || tags&voices&t != 0) && tags&^voices&^t == 0
}

// ToneOf is how a resident sounds to someone. Dislike overrides their voice:
// a warm person is not warm to an enemy.
func ToneOf(self *mind.Self, toward social.Relationship) Tone {
	tone := tag(string(self.Persona.Voice)) & voices
	switch {
	case gist.Disliked(toward):
		tone = cold
	case toward.Liking >= 45:
		tone |= fond
	}
	if toward.Close >= 50 && tone&cold == 0 {
		tone |= near
	}
	switch {
	case gist.Glad(self.Mood) && tone&cold == 0:
		tone |= glad
	case gist.Low(self.Mood):
		tone |= low
	}
	return tone
}
