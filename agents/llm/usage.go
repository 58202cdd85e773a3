package llm

import (
	"time"

	"ville/agents/mind"
	"ville/agents/social"
)

// Usage is what a Client has used so far.
type Usage struct {
	Tally                            // of chat
	Embeddings Tally                 `json:"embeddings"`
	ByResident map[social.Name]Tally `json:"by_resident"`
	ByQuestion map[mind.Kind]Tally   `json:"by_question"`
	Priced     bool                  `json:"priced"` // otherwise Spend is unknown, not zero
	FirstWord  Wait                  `json:"first_word"`
}

// Tally counts requests, and the answers that came of them.
type Tally struct {
	Calls        int     `json:"calls"` // every request sent, retries and repairs too
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	Spend        float64 `json:"spend"`     // USD
	Estimated    int     `json:"estimated"` // calls whose tokens the server did not report

	// Each question that the model answered counts in one of these.
	Valid    int `json:"valid"` // at the first try
	Repaired int `json:"repaired"`
	Invalid  int `json:"invalid"`
}

// Wait is the time from asking for streamed speech to showing its first word,
// over the latest thousand lines.
type Wait struct {
	Lines   int           `json:"lines"`
	Median  time.Duration `json:"median_ns"`
	Longest time.Duration `json:"longest_ns"`
}

// Usage is a snapshot, which the caller may keep.
func (c *Client) Usage() Usage {
	usage := c.meter.snapshot()
	usage.Priced = c.chat.prices != prices{}
	return usage
}

func (t Tally) plus(u Tally) Tally {
	return Tally{
		Calls: t.Calls + u.Calls, InputTokens: t.InputTokens + u.InputTokens, OutputTokens: t.OutputTokens + u.OutputTokens,
		Spend: t.Spend + u.Spend, Estimated: t.Estimated + u.Estimated,
		Valid: t.Valid + u.Valid, Repaired: t.Repaired + u.Repaired, Invalid: t.Invalid + u.Invalid,
	}
}
