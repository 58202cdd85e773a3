// Package settings keeps the user's choices between runs, in the data folder.
package settings

import (
	"errors"
	"fmt"
	"maps"
	"math"
)

// The values of Thinkers that are not a list of names.
const (
	Everyone = "everyone"
	Player   = "player" // only those who talk with the player
)

// MostParallel is the most calls at once that may be asked for.
const MostParallel = 1024

// Settings is everything that the settings screen offers.
type Settings struct {
	BaseURL    string `toml:"base_url"`
	Model      string `toml:"model"` // empty is the built-in mind
	Key        string `toml:"-"`     // kept in a file of its own
	EmbedURL   string `toml:"embed_url"`
	EmbedModel string `toml:"embed_model"`
	Parallel   int    `toml:"parallel"` // calls at once; 0 leaves it to the game
	// Thinkers is who thinks with the model: Everyone, Player, or names
	// separated by commas.
	Thinkers string `toml:"thinkers"`

	MaxCalls    int     `toml:"max_calls"`    // 0 is no cap
	MaxSpend    float64 `toml:"max_spend"`    // USD; 0 is no cap
	InputPrice  float64 `toml:"input_price"`  // USD per million tokens
	OutputPrice float64 `toml:"output_price"` // USD per million tokens

	// Language is that of the interface and of a model's speech; empty is English.
	Language   string  `toml:"language"`
	Scale      float64 `toml:"scale"` // of the interface; 0 fits it to the window
	FullScreen bool    `toml:"full_screen"`
	Volume     float64 `toml:"volume"` // 0 to 1
	// Keys holds the bindings that differ from the defaults: action to key name.
	Keys map[string]string `toml:"keys,omitempty"`
}

// Default is the settings of a new user.
func Default() Settings { return Settings{Thinkers: Everyone, Volume: 0.5} }

// Clone returns a copy that shares nothing with s.
func (s Settings) Clone() Settings {
	s.Keys = maps.Clone(s.Keys)
	return s
}

// Edited returns s with the changes that turned before into after. The window
// edits settings that flags and the environment were laid over; this carries
// the user's edits, and none of those overrides, to the saved ones. The one
// exception is a key's server, which is saved with it so that no other gets it.
func (s Settings) Edited(before, after Settings) Settings {
	switch {
	case after.Key != before.Key:
		s.BaseURL, s.Key = after.BaseURL, after.Key
	case after.BaseURL != before.BaseURL && after.BaseURL != s.BaseURL:
		if s.BaseURL = after.BaseURL; s.Key != after.Key { // the form never showed the saved key
			s.Key = ""
		}
	}
	carry(&s.Model, before.Model, after.Model)
	carry(&s.EmbedURL, before.EmbedURL, after.EmbedURL)
	carry(&s.EmbedModel, before.EmbedModel, after.EmbedModel)
	carry(&s.Parallel, before.Parallel, after.Parallel)
	carry(&s.Thinkers, before.Thinkers, after.Thinkers)
	carry(&s.MaxCalls, before.MaxCalls, after.MaxCalls)
	carry(&s.MaxSpend, before.MaxSpend, after.MaxSpend)
	carry(&s.InputPrice, before.InputPrice, after.InputPrice)
	carry(&s.OutputPrice, before.OutputPrice, after.OutputPrice)
	carry(&s.Language, before.Language, after.Language)
	carry(&s.Scale, before.Scale, after.Scale)
	carry(&s.FullScreen, before.FullScreen, after.FullScreen)
	carry(&s.Volume, before.Volume, after.Volume)
	if !maps.Equal(before.Keys, after.Keys) {
		s.Keys = maps.Clone(after.Keys)
	}
	return s
}

func carry[T comparable](saved *T, before, after T) {
	if before != after {
		*saved = after
	}
}

func (s Settings) validate() error {
	const huge = math.MaxInt32
	var problems []error
	for _, limit := range []struct {
		name        string
		value, most float64
	}{
		{"parallel", float64(s.Parallel), MostParallel},
		{"max_calls", float64(s.MaxCalls), huge},
		{"max_spend", s.MaxSpend, huge},
		{"input_price", s.InputPrice, huge},
		{"output_price", s.OutputPrice, huge},
		{"scale", s.Scale, 8},
		{"volume", s.Volume, 1},
	} {
		if limit.value < 0 || limit.value > limit.most || math.IsNaN(limit.value) {
			problems = append(problems, fmt.Errorf("%s is %v, but must be from 0 to %.0f", limit.name, limit.value, limit.most))
		}
	}
	return errors.Join(problems...)
}
