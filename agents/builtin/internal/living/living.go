// Package living is the built-in mind's daily life: planning a day, filling
// its blocks with actions, and reacting to things and people.
package living

import "ville/agents/activity"

// Planner answers the questions about what to do. It keeps no state between
// them, and is safe for concurrent use.
type Planner struct {
	catalogue *activity.Catalogue
}

// New is a planner that chooses among the catalogue's activities.
func New(catalogue *activity.Catalogue) *Planner { return &Planner{catalogue} }
