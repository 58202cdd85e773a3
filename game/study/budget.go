package study

import (
	"errors"
	"fmt"
	"math"

	"ville/agents/llm"
)

// spending is what a study has used, over all of its sittings.
type spending struct {
	Calls int     `json:"calls"`
	Spend float64 `json:"spend"` // USD
}

// budget holds the caps for every seed and the judge together.
type budget struct {
	config  llm.Config  // as the user gave it
	earlier spending    // by earlier sittings
	meter   *llm.Client // makes no call itself; nil where no model is named
}

func newBudget(c Config, earlier spending) (*budget, error) {
	b := &budget{config: c.Options.Model, earlier: earlier}
	rest := b.config
	if rest.Model == "" && rest.EmbedModel == "" && c.Judge == "" {
		return b, nil
	}
	// Zero means no cap, so spending keeps a crumb, and share refuses for calls.
	if rest.MaxSpend > 0 {
		rest.MaxSpend = max(rest.MaxSpend-earlier.Spend, math.SmallestNonzeroFloat64)
	}
	if rest.MaxCalls > 0 {
		rest.MaxCalls = max(rest.MaxCalls-earlier.Calls, 0)
	}
	var err error
	b.meter, err = llm.New(rest)
	return b, err
}

// share is the settings of a client that spends from the budget.
func (b *budget) share() (llm.Config, error) {
	c := b.config
	if b.meter != nil && c.MaxCalls > 0 && b.earlier.Calls >= c.MaxCalls {
		return c, llm.ErrCap
	}
	c.MaxCalls, c.MaxSpend, c.Within = 0, 0, b.meter
	return c, nil
}

func (b *budget) spent() spending {
	if b.meter == nil {
		return b.earlier
	}
	u := b.meter.Usage()
	return spending{b.earlier.Calls + u.Calls + u.Embeddings.Calls, b.earlier.Spend + u.Spend + u.Embeddings.Spend}
}

// explain words a cap as the study's own: the meter knows only what was left of it.
func (b *budget) explain(err error) error {
	if !errors.Is(err, llm.ErrCap) {
		return err
	}
	if spent := b.spent(); b.config.MaxCalls == 0 || spent.Calls < b.config.MaxCalls {
		return fmt.Errorf("%w: the study has spent $%.4g, and another call could pass $%g; raise --max-spend", llm.ErrCap, spent.Spend, b.config.MaxSpend)
	}
	return fmt.Errorf("%w: the study has made its %d model calls; raise --max-calls", llm.ErrCap, b.config.MaxCalls)
}

func (b *budget) close() {
	if b != nil && b.meter != nil {
		b.meter.Close()
	}
}
