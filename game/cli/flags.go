package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"ville/agents/llm"
	"ville/game/internal/settings"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
)

// defaultSeed makes a game that names no seed the same every time.
const defaultSeed = 1

type gameFlags struct {
	Scenario string  `group:"Game" placeholder:"NAME|DIR" help:"ville (the default), trio, or a scenario folder."`
	Map      string  `group:"Game" placeholder:"FILE" help:"A Tiled map in place of the scenario's."`
	History  string  `group:"Game" placeholder:"FILE" help:"A Name,Whisper CSV of further memories."`
	Seed     *uint64 `group:"Game" placeholder:"N" help:"The same seed gives the same game."`
	Slot     string  `group:"Game" placeholder:"NAME" help:"Continue this save, or create it. It is saved on exit."`
	Language string  `group:"Game" placeholder:"CODE" help:"The language of a model's speech and of the interface."`
	Pace     string  `group:"Game" placeholder:"live|lockstep" enum:"live,lockstep," default:"" help:"Whether the clock waits for a model: lockstep does."`
}

type modelFlags struct {
	BaseURL     string        `group:"Model" placeholder:"URL" help:"An OpenAI-compatible server ($$OPENAI_BASE_URL). The key is $$OPENAI_API_KEY."`
	Model       *string       `group:"Model" placeholder:"NAME" help:"The chat model. With none, the built-in mind thinks."`
	EmbedURL    string        `group:"Model" placeholder:"URL" help:"The server for embeddings, if it is another."`
	EmbedModel  *string       `group:"Model" placeholder:"NAME" help:"The embedding model. With none, retrieval goes by words."`
	Thinkers    string        `group:"Model" placeholder:"WHO" help:"Who thinks with the model: everyone, player, or names with commas."`
	Parallel    *int          `group:"Model" placeholder:"N" help:"Calls at once (4)."`
	MaxCalls    *int          `group:"Model" placeholder:"N" help:"A hard cap on calls."`
	MaxSpend    *float64      `group:"Model" placeholder:"USD" help:"A hard cap on cost. It needs the two prices."`
	InputPrice  *float64      `group:"Model" placeholder:"USD" help:"The price of a million input tokens."`
	OutputPrice *float64      `group:"Model" placeholder:"USD" help:"The price of a million output tokens."`
	Timeout     time.Duration `group:"Model" placeholder:"5m" help:"How long one call may take."`
	ModelLog    string        `group:"Model" placeholder:"FILE" help:"Append each prompt and answer to this file."`
	Strict      bool          `group:"Model" help:"Stop at the first fallback to the built-in mind."`

	judged bool // a study's judge uses the server, even if no resident does
}

// Validate is called by kong.
func (f modelFlags) Validate() error {
	switch {
	case f.Parallel != nil && *f.Parallel < 1:
		return errors.New("--parallel must be at least 1")
	case f.MaxCalls != nil && *f.MaxCalls < 1:
		return errors.New("--max-calls must be at least 1; leave it out for no cap")
	case f.MaxSpend != nil && !(*f.MaxSpend > 0):
		return errors.New("--max-spend must be more than 0; leave it out for no cap")
	}
	return nil
}

// settings lays the environment, and then the flags, over what is saved.
func (f modelFlags) settings(a *app, language string) (settings.Settings, error) {
	s, err := settings.Load(a.dataDir)
	if err != nil {
		return s, err
	}
	if url := cmp.Or(f.BaseURL, os.Getenv("OPENAI_BASE_URL"), s.BaseURL); url != s.BaseURL {
		s.BaseURL, s.Key = url, "" // the saved key is for the saved server alone
	}
	s.Key = cmp.Or(os.Getenv("OPENAI_API_KEY"), s.Key)
	s.EmbedURL, s.Thinkers, s.Language = cmp.Or(f.EmbedURL, s.EmbedURL), cmp.Or(f.Thinkers, s.Thinkers), cmp.Or(language, s.Language)
	override(&s.Model, f.Model)
	override(&s.EmbedModel, f.EmbedModel)
	override(&s.Parallel, f.Parallel)
	override(&s.MaxCalls, f.MaxCalls)
	override(&s.MaxSpend, f.MaxSpend)
	override(&s.InputPrice, f.InputPrice)
	override(&s.OutputPrice, f.OutputPrice)
	if f.BaseURL != "" && s.Model == "" && s.EmbedModel == "" && !f.judged {
		a.warn("--base-url does nothing without --model; the built-in mind is thinking")
	}
	return s, nil
}

func override[T any](setting, flag *T) {
	if flag != nil {
		*setting = *flag
	}
}

func (f modelFlags) config(s settings.Settings, log io.Writer) llm.Config {
	return llm.Config{
		BaseURL: s.BaseURL, Key: s.Key, Model: s.Model, EmbedURL: s.EmbedURL, EmbedModel: s.EmbedModel, Language: s.Language,
		MaxCalls: s.MaxCalls, MaxSpend: s.MaxSpend, InputPrice: s.InputPrice, OutputPrice: s.OutputPrice, Timeout: f.Timeout, Log: log,
	}
}

// launch is what the flags and settings make of a game that is about to start.
type launch struct {
	*app
	gameFlags
	model    modelFlags
	settings settings.Settings
	log      io.WriteCloser // nil unless --model-log was given
}

func (a *app) prepare(g gameFlags, m modelFlags) (*launch, error) {
	s, err := m.settings(a, g.Language)
	if err != nil {
		return nil, err
	}
	l := &launch{app: a, gameFlags: g, model: m, settings: s}
	if m.ModelLog != "" {
		file, err := os.OpenFile(m.ModelLog, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return nil, fmt.Errorf("the model log cannot be written: %w", err)
		}
		l.log = file
	}
	return l, nil
}

func (l *launch) close() {
	if l.log != nil {
		_ = l.log.Close() // it is unbuffered, so any failure has shown already
	}
}

// options are those of a game with these settings and, unless a flag says
// otherwise, this pace.
func (l *launch) options(s settings.Settings, pace runner.Pace) runner.Options {
	return runner.Options{
		Pace: cmp.Or(runner.Pace(l.Pace), pace), Model: l.model.config(s, l.log), Thinkers: s.Thinkers,
		Parallel: s.Parallel, Strict: l.model.Strict, Store: l.store,
	}
}

// describesGame reports whether any flag says how a new game is to be.
func (f gameFlags) describesGame() bool {
	return f.Scenario != "" || f.Map != "" || f.History != "" || f.Seed != nil
}

func (f gameFlags) open() (*scenario.Scenario, error) {
	return scenario.Open(scenario.Source{Scenario: f.Scenario, Map: f.Map, History: f.History})
}

// begin continues the slot's game if there is one, and otherwise starts one.
// player says whether the player is in the town.
func (l *launch) begin(options runner.Options, player bool) (r *runner.Runner, err error) {
	if options.Slot = l.Slot; l.Slot != "" && l.store.Exists(l.Slot) {
		if l.describesGame() {
			l.warn("continuing %q, which has its own scenario, map, history and seed", l.Slot)
		}
		r, err = runner.Open(l.Slot, options)
	} else {
		r, err = l.create(options)
	}
	if err != nil {
		return nil, err
	}
	l.game = r
	if w := r.World(); player != (!w.Visitor().Away || w.Possessing()) {
		verb := map[bool]sim.Verb{true: sim.Arrive, false: sim.Depart}[player]
		if err := r.Do(sim.Command{Verb: verb}); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	return r, nil
}

func (l *launch) create(options runner.Options) (*runner.Runner, error) {
	sc, err := l.open()
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Seed: defaultSeed}
	override(&setup.Seed, l.Seed)
	return runner.New(sc, setup, options)
}

// headless runs use with a game that has no window. It relays notices as they
// come, and afterwards saves the game if it has a slot or always is set.
func (l *launch) headless(options runner.Options, player, always bool, use func(*runner.Runner) error) error {
	r, err := l.begin(options, player)
	if err != nil {
		return err
	}
	stop := l.relayNotices(r)
	err = use(r)
	if r.Slot() != "" || always {
		task := r.Autosave(nil)
		saveErr := task.Wait(context.Background()) // not l.ctx: Ctrl-C is a reason to save
		if err = errors.Join(err, saveErr); saveErr == nil && r.Slot() == "" {
			l.warn("saved; continue with ville --slot %s", task.Slot)
		}
	}
	err = errors.Join(err, r.Close())
	stop()
	return err
}

// relayNotices copies a game's notices to standard error until stop is called.
func (a *app) relayNotices(r *runner.Runner) (stop func()) {
	quit, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		ticker := time.NewTicker(100 * time.Millisecond)
		defer ticker.Stop()
		for last := false; !last; {
			select {
			case <-ticker.C:
			case <-quit:
				last = true
			}
			for _, n := range r.Notices() {
				a.warn("%s", n.Text)
			}
		}
	}()
	return func() { close(quit); <-done }
}
