package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"ville/agents"
	"ville/agents/clock"
	"ville/game/runner"
	"ville/game/study"
)

// Bounds that only a slip of the finger would pass.
const (
	mostSeeds   = 1000
	longestSpan = 365 * clock.Day
)

type studyCommand struct {
	Out      string `required:"" placeholder:"DIR" help:"Where the report goes. The same command resumes a study that is there."`
	Seeds    int    `default:"1" placeholder:"N" help:"How many seeds to run, counting up from --seed (1)."`
	For      string `default:"48h" placeholder:"48h" help:"How much game time each seed runs."`
	Pairs    int    `placeholder:"N" help:"Pairs of residents to ask about each other (5000; with a model, 100)."`
	Subjects int    `placeholder:"N" help:"Residents to give the controlled interview (25; with a model, 3)."`
	Judge    string `placeholder:"MODEL" help:"Have this model rank the controlled interview's answers."`
	Estimate bool   `help:"Print the likely cost, and stop."`

	Experiment experimentFlags `embed:""`
	Game       gameFlags       `embed:""`
	Model      modelFlags      `embed:""`
}

type experimentFlags struct {
	Off              []string `group:"Experiment" placeholder:"PART" enum:"retrieval,reflection,planning,conversation" help:"Switch off for the whole run: ${enum}."`
	RecencyWeight    *float64 `group:"Experiment" placeholder:"1" help:"The weight of recency in retrieval."`
	ImportanceWeight *float64 `group:"Experiment" placeholder:"1" help:"The weight of importance."`
	RelevanceWeight  *float64 `group:"Experiment" placeholder:"1" help:"The weight of relevance."`
	Decay            *float64 `group:"Experiment" placeholder:"0.995" help:"What is left of recency after a game hour."`
}

// Validate is called by kong.
func (c *studyCommand) Validate() error {
	e := c.Experiment
	switch {
	case c.Seeds < 1 || c.Seeds > mostSeeds:
		return fmt.Errorf("--seeds must be from 1 to %d", mostSeeds)
	case c.Pairs < 0 || c.Subjects < 0:
		return errors.New("--pairs and --subjects cannot be negative")
	case slices.ContainsFunc([]*float64{e.RecencyWeight, e.ImportanceWeight, e.RelevanceWeight}, badAmount):
		return errors.New("--recency-weight, --importance-weight and --relevance-weight take a number, 0 or more")
	case e.Decay != nil && !(*e.Decay > 0 && *e.Decay <= 1):
		return errors.New("--decay must be more than 0 and at most 1")
	case c.Game.Slot != "":
		return errors.New("a study starts its own games and saves them under --out; leave out --slot")
	case c.Game.Pace != nil && *c.Game.Pace == runner.Live:
		return errors.New("a study always waits for its model; leave out --pace")
	}
	return nil
}

func (e experimentFlags) over(s agents.Settings) agents.Settings {
	parts := map[string]*bool{
		"retrieval": &s.Off.Retrieval, "reflection": &s.Off.Reflection, "planning": &s.Off.Planning, "conversation": &s.Off.Conversation,
	}
	for _, part := range e.Off {
		*parts[part] = true
	}
	override(&s.Retrieval.Recency, e.RecencyWeight)
	override(&s.Retrieval.Importance, e.ImportanceWeight)
	override(&s.Retrieval.Relevance, e.RelevanceWeight)
	override(&s.Retrieval.Decay, e.Decay)
	return s
}

func (c *studyCommand) Run(a *app) (failure error) {
	span, err := clock.ParseSpan(c.For)
	if err != nil {
		return usageError{fmt.Errorf("--for: %w", err)}
	} else if span < clock.Step || span > longestSpan || c.Out == "" {
		return usageError{errors.New("--out must name a folder, and --for must be from one step to 365 days")}
	}
	c.Model.judged = c.Judge != ""
	l, err := a.prepare(c.Game, c.Model)
	if err != nil {
		return err
	}
	defer l.close()
	config, err := c.config(l, span)
	if err != nil {
		return err
	}
	var stderr sync.Mutex
	say := func(text string) {
		stderr.Lock()
		defer stderr.Unlock()
		fmt.Fprintln(a.stderr, plain(text))
	}
	config.Warn = func(text string) { say("ville: " + text) }
	s, err := study.Open(config)
	if err != nil {
		return err
	}
	defer func() { failure = errors.Join(failure, s.Close()) }()
	estimate := s.Estimate()
	if c.Estimate {
		return a.print(estimate, describeEstimate(estimate, config))
	}
	say(describeEstimate(estimate, config))
	return a.conduct(s, c.Seeds, say)
}

func (c *studyCommand) config(l *launch, span clock.Span) (study.Config, error) {
	sc, err := l.open()
	if err != nil {
		return study.Config{}, err
	}
	if language := strings.ToLower(cmp.Or(l.Language, "en")); !strings.HasPrefix(language, "en") {
		l.warn("a study reads its answers in English, so it ignores --language")
	}
	// What was chosen for playing must not change an experiment unseen.
	l.settings.Language, l.settings.Thinkers = "", c.Model.Thinkers
	config := study.Config{
		Dir: c.Out, Version: release(), Scenario: sc, Settings: c.Experiment.over(sc.Settings), Seed: defaultSeed, Seeds: c.Seeds,
		Span: span, Pairs: c.Pairs, Subjects: c.Subjects, Options: l.options(l.settings, runner.Lockstep), Judge: c.Judge,
	}
	override(&config.Seed, l.Seed)
	return config, nil
}

func describeEstimate(e study.Estimate, config study.Config) string {
	if e.Calls == 0 {
		return "Estimate: no calls to a chat model, so nothing to pay for one."
	}
	model := config.Options.Model
	text := fmt.Sprintf("Estimate: about %d calls, with %d tokens in and %d out", e.Calls, e.InputTokens, e.OutputTokens)
	if e.Spend > 0 {
		text += fmt.Sprintf(", costing about $%.2f.", max(e.Spend, 0.01))
	} else {
		text += ". For a price, give --input-price and --output-price."
	}
	if model.MaxCalls > 0 && e.Calls > model.MaxCalls || model.MaxSpend > 0 && e.Spend > model.MaxSpend {
		text += " That is over the cap: the study will stop there, and can be resumed."
	}
	return text
}

// conduct runs a study, and says how it is going.
func (a *app) conduct(s *study.Study, seeds int, say func(string)) error {
	quit := make(chan struct{})
	var teller sync.WaitGroup
	teller.Go(func() {
		for wait := 2 * time.Second; ; wait = min(wait+time.Second, 30*time.Second) {
			select {
			case <-quit:
				return
			case <-time.After(wait):
				say(describeProgress(s.Progress(), seeds))
			}
		}
	})
	outcome, err := s.Run(a.ctx)
	close(quit)
	teller.Wait()
	say(describeProgress(s.Progress(), seeds))
	switch {
	case err != nil && a.ctx.Err() != nil:
		return errors.New("interrupted; the same command resumes the study")
	case err != nil:
		return fmt.Errorf("%w\nWhat is done is kept, and the study resumes from there", err)
	}
	return a.printOutcome(outcome)
}

func describeProgress(p study.Progress, seeds int) string {
	text := fmt.Sprintf("%3.0f%%  %d of %d seeds  %d calls", 100*p.Done, p.Finished, seeds, p.Calls)
	if p.Spend > 0 {
		text += fmt.Sprintf("  $%.2f", p.Spend)
	}
	if left := p.Left.Round(time.Second); left > 0 {
		text += fmt.Sprintf("  about %s left", left)
	}
	return text
}

// printOutcome keeps standard output to the tables, so that they can be pasted.
func (a *app) printOutcome(o study.Outcome) error {
	fmt.Fprintln(a.stderr, plain("The report is "+o.Page))
	return a.print(o.JSON, o.Markdown)
}

type rankCommand struct {
	Dir    string   `arg:"" help:"The study's folder."`
	Sheets []string `arg:"" help:"Copies of its ranking.csv, filled in, one for each judge."`
}

func (c *rankCommand) Run(a *app) error {
	outcome, err := study.Rank(c.Dir, c.Sheets)
	if err != nil {
		return err
	}
	return a.printOutcome(outcome)
}
