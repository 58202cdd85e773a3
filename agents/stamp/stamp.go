// Package stamp says who produced an answer, and why. Stamps travel with
// lines, plans and memories, so that a failing model is never hidden.
package stamp

// Source is who produced an answer.
type Source string

// The sources. Player marks what the player typed, which no mind produced.
const (
	Model    Source = "model"
	Builtin  Source = "builtin"  // the built-in mind, by choice
	Covered  Source = "covered"  // the built-in mind, because the model was late
	Fallback Source = "fallback" // the built-in mind, because the model failed
	Player   Source = "player"
)

// Stamp is a source and, for a fallback, its cause.
type Stamp struct {
	By     Source `json:"by"`
	Reason string `json:"reason,omitempty"`
}
