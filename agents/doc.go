// Package agents is a resident's inner state and the one pipeline that both
// minds share: perceive, remember, retrieve, reflect, plan, react and speak.
//
// A Resident is changed only by the goroutine that steps the world. Freeze
// gives a view that workers may read while that goroutine goes on: every
// collection in a Resident is replaced when it changes, never edited.
package agents
