package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"ville/agents/llm"
	"ville/game/internal/settings"
	"ville/game/runner"
	"ville/game/scenario"
)

// defaultSeed makes a game that names no seed the same every time.
const defaultSeed = 1

type gameFlags struct {
	Scenario string       `group:"Game" placeholder:"NAME|DIR" help:"ville (the default), trio, or a scenario folder."`
	Map      string       `group:"Game" placeholder:"FILE" help:"A Tiled map in place of the scenario's."`
	History  string       `group:"Game" placeholder:"FILE" help:"A Name,Whisper CSV of further memories."`
	Seed     *uint64      `group:"Game" placeholder:"N" help:"The same seed gives the same game."`
	Slot     string       `group:"Game" placeholder:"NAME" help:"Continue this save, or create it. It is saved on exit."`
	Language string       `group:"Game" placeholder:"CODE" help:"The language of a model's speech and of the interface."`
	Pace     *runner.Pace `group:"Game" placeholder:"live|lockstep" enum:"live,lockstep" help:"Whether the clock waits for a model: lockstep does."`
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
	case f.Parallel != nil && (*f.Parallel < 1 || *f.Parallel > settings.MostParallel):
		return fmt.Errorf("--parallel must be from 1 to %d", settings.MostParallel)
	case f.MaxCalls != nil && *f.MaxCalls < 1:
		return errors.New("--max-calls must be at least 1; leave it out for no cap")
	case f.MaxSpend != nil && !(*f.MaxSpend > 0):
		return errors.New("--max-spend must be more than 0; leave it out for no cap")
	case badAmount(f.InputPrice) || badAmount(f.OutputPrice):
		return errors.New("--input-price and --output-price take a number, 0 or more")
	case f.Timeout < 0:
		return errors.New("--timeout cannot be negative")
	}
	return nil
}

// badAmount reports whether a flag was given that is negative or no number.
func badAmount(flag *float64) bool { return flag != nil && (!(*flag >= 0) || math.IsInf(*flag, 0)) }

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

// describesGame reports whether any flag says how a new game is to be.
func (f gameFlags) describesGame() bool {
	return f.Scenario != "" || f.Map != "" || f.History != "" || f.Seed != nil
}

func (f gameFlags) open() (*scenario.Scenario, error) {
	return scenario.Open(scenario.Source{Scenario: f.Scenario, Map: f.Map, History: f.History})
}
