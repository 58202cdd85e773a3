package study

import (
	"sync"
	"time"

	"ville/agents/clock"
	"ville/game/study/internal/rating"
	"ville/game/study/internal/result"
)

// What a model is asked, on average. docs/evaluation.md has the measurements.
const (
	callsPerResidentDay = 60
	inputPerCall        = 780 // tokens
	outputPerCall       = 70
)

// Estimate is what the rest of a study is likely to use of the chat model.
type Estimate struct {
	Calls        int     `json:"calls"`
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	Spend        float64 `json:"spend"` // USD; 0 where no prices were given
}

// Estimate goes by the size of the town and the number of questions.
func (s *Study) Estimate() Estimate {
	p := s.progress
	p.mu.Lock()
	defer p.mu.Unlock()
	calls := p.judging
	if s.design.Mind == result.Model {
		calls = p.left()
	}
	e, prices := Estimate{Calls: int(calls)}, s.config.Options.Model
	e.InputTokens, e.OutputTokens = e.Calls*inputPerCall, e.Calls*outputPerCall
	e.Spend = (float64(e.InputTokens)*prices.InputPrice + float64(e.OutputTokens)*prices.OutputPrice) / 1e6
	return e
}

// Progress is how far a study has got.
type Progress struct {
	Done     float64       // from 0 to 1
	Finished int           // seeds
	Left     time.Duration // at the pace so far; 0 until there is one
	Calls    int
	Spend    float64 // USD
}

// Progress may be called from any goroutine.
func (s *Study) Progress() Progress {
	p, spent := s.progress.read(), s.budget.spent()
	p.Calls, p.Spend = spent.Calls, spent.Spend
	return p
}

// progress counts work in thoughts, whoever thinks them.
type progress struct {
	perDay, perSeed float64

	mu       sync.Mutex
	seeds    []float64
	judging  float64 // still to do
	total    float64
	finished int
	began    time.Time
	before   float64 // what was left when it began
}

func (s *Study) newProgress() *progress {
	residents, controlled := len(s.config.Scenario.Cast), s.design.Subjects*len(s.questions.Controlled)
	survey := residents*(len(s.config.Scenario.Topics)+1) + 2*s.design.Pairs
	p := &progress{perDay: float64(callsPerResidentDay * residents), seeds: make([]float64, s.config.Seeds)}
	p.perSeed = p.work(s.config.Span, 2*survey+controlled*len(result.Conditions()))
	if s.config.Judge != "" {
		p.judging = float64(min(rating.SheetItems, controlled*s.config.Seeds))
	}
	p.total = p.left()
	return p
}

func (p *progress) work(span clock.Span, answers int) float64 {
	return p.perDay*float64(span)/float64(clock.Day) + float64(answers)
}

// left needs the lock held.
func (p *progress) left() float64 {
	left := p.judging
	for _, done := range p.seeds {
		left += p.perSeed - done
	}
	return left
}

func (p *progress) begin() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.began, p.before = time.Now(), p.left()
}

func (p *progress) set(seed int, span clock.Span, answers int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seeds[seed] = min(p.perSeed, p.work(span, answers))
}

func (p *progress) finish(seed int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.seeds[seed] = p.perSeed
	p.finished++
}

func (p *progress) toJudge(items int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.judging = float64(items)
}

func (p *progress) read() Progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	left := p.left()
	out := Progress{Done: 1 - left/p.total, Finished: p.finished}
	if done := p.before - left; done >= 1 {
		out.Left = time.Duration(float64(time.Since(p.began)) * left / done)
	}
	return out
}
