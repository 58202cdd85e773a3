package agents

import "ville/agents/memory"

// Settings are a scenario's choices about cognition.
type Settings struct {
	Sight     int            `json:"sight"`     // radius in tiles
	Earshot   int            `json:"earshot"`   // radius in tiles
	Attention int            `json:"attention"` // how many of the nearest events are taken in at a glance
	Reflect   int            `json:"reflect"`   // the sum of importance that sets off a reflection
	Retrieval memory.Weights `json:"retrieval"`
	Off       Parts          `json:"off,omitzero"`
}

// Parts names parts of the architecture, to switch them off in an experiment.
type Parts struct {
	Retrieval    bool `json:"retrieval,omitempty"`
	Reflection   bool `json:"reflection,omitempty"`
	Planning     bool `json:"planning,omitempty"` // promises no longer enter the plan, and nothing is planned again
	Conversation bool `json:"conversation,omitempty"`
}

// DefaultSettings has the paper's values, and the reference's where the paper gives none.
func DefaultSettings() Settings {
	return Settings{Sight: 8, Earshot: 4, Attention: 8, Reflect: 150, Retrieval: memory.PaperWeights()}
}
