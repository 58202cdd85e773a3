// Package study is the paper's evaluation. It runs a scenario under several seeds
// on the engine that players use, interviews the residents, and writes a report.
//
// All that a study has done is kept in its folder as it goes, so the same
// command carries on after an interruption, and never pays for a seed twice.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/llm"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/study/internal/measure"
	"ville/game/study/internal/result"
)

// How much is asked where Config leaves it open. Each answer of a model is paid
// for, and a town's pairs grow with the square of its size.
const (
	builtinPairs, modelPairs       = 5000, 100
	builtinSubjects, modelSubjects = 25, 3
)

// Config is what to study, and with what.
type Config struct {
	Dir      string
	Version  string // of the program, for the record
	Scenario *scenario.Scenario
	Settings agents.Settings
	Seed     uint64 // the first; the others count up from it
	Seeds    int
	Span     clock.Span
	Pairs    int // of residents to ask about each other; 0 is the mind's default
	Subjects int // residents to give the controlled interview; 0 is the mind's default
	// Options gives the minds. Its caps and Parallel are for the whole study.
	Options runner.Options
	Judge   string // a model on the same server, to rank the controlled interview
	// Warn, if set, is told of trouble that the study outlives, from any goroutine.
	Warn func(text string)
}

// Study is a study in progress. It holds its folder until Close.
type Study struct {
	config    Config
	design    result.Design
	folder    *folder
	questions *measure.Questions
	budget    *budget
	progress  *progress
	records   []*result.Record // by seed; nil until it is finished
}

// Open begins a study in its folder, or picks up the one that is there. It
// contacts no server.
func Open(config Config) (_ *Study, err error) {
	if config.Seeds < 1 || config.Span < clock.Step {
		return nil, errors.New("a study needs at least one seed, and some game time to run")
	}
	if config.Warn == nil {
		config.Warn = func(string) {}
	}
	s := &Study{config: config, design: config.design(), records: make([]*result.Record, config.Seeds)}
	if s.questions, err = measure.LoadQuestions(); err != nil {
		return nil, err
	}
	if s.folder, err = claimFolder(config.Dir, s.design); err != nil {
		return nil, err
	}
	if s.budget, err = newBudget(config, s.folder.manifest.Spent); err == nil {
		err = s.takeStock()
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (c Config) design() result.Design {
	d := result.Design{
		Version: c.Version, Scenario: cmp.Or(c.Scenario.Title, c.Scenario.Name), Digest: c.Scenario.Digest(), Seed: c.Seed,
		Start: c.Scenario.Start, End: c.Scenario.Start.Add(c.Span), Settings: c.Settings,
		Mind: result.Builtin, Model: c.Options.Model.Model, EmbedModel: c.Options.Model.EmbedModel,
	}
	pairs, subjects, residents := builtinPairs, builtinSubjects, len(c.Scenario.Cast)
	if d.Model != "" {
		d.Mind, d.Thinkers, pairs, subjects = result.Model, cmp.Or(c.Options.Thinkers, "everyone"), modelPairs, modelSubjects
	}
	d.Pairs, d.Subjects = min(cmp.Or(c.Pairs, pairs), residents*(residents-1)/2), min(cmp.Or(c.Subjects, subjects), residents)
	return d
}

// takeStock finds how far each seed has got.
func (s *Study) takeStock() (err error) {
	s.progress = s.newProgress()
	for i := range s.records {
		seed := s.design.Seed + uint64(i)
		if s.records[i], err = s.folder.record(seed); err != nil {
			return err
		} else if s.records[i] != nil {
			s.progress.finish(i)
			continue
		}
		n, err := s.folder.notes(seed)
		if err != nil {
			return err
		}
		s.progress.set(i, max(0, n.Now.Sub(s.design.Start)), len(n.Answers))
	}
	return nil
}

// Close frees the folder.
func (s *Study) Close() error {
	s.budget.close()
	return s.folder.close()
}

// Run finishes every seed and writes the report. If it fails or ctx ends, what
// was done is kept.
func (s *Study) Run(ctx context.Context) (Outcome, error) {
	if err := s.keepManifest(); err != nil {
		return Outcome{}, err
	}
	s.progress.begin()
	err := s.runSeeds(ctx)
	if err == nil && s.config.Judge != "" {
		err = s.judge(ctx)
	}
	if err := errors.Join(s.budget.explain(err), s.keepManifest()); err != nil {
		return Outcome{}, err
	}
	return s.folder.publish(s.records)
}

func (s *Study) runSeeds(ctx context.Context) error {
	var left []int
	for i, rec := range s.records {
		if rec == nil {
			left = append(left, i)
		}
	}
	slots := runtime.GOMAXPROCS(0)
	if s.remote() {
		slots = s.parallel()
	}
	atOnce := max(1, min(slots, len(left)))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for _, i := range left {
		group.Go(func() (err error) {
			defer func() {
				if v := recover(); v != nil {
					err = fmt.Errorf("seed %d went wrong inside: %v", s.design.Seed+uint64(i), v)
				}
			}()
			if err = ctx.Err(); err == nil {
				s.records[i], err = s.runSeed(ctx, i, slots/atOnce)
			}
			return err
		})
	}
	return group.Wait()
}

func (s *Study) remote() bool  { return s.design.Model != "" || s.design.EmbedModel != "" }
func (s *Study) parallel() int { return cmp.Or(s.config.Options.Parallel, runner.DefaultParallel) }

func (s *Study) keepManifest() error { return s.folder.keepManifest(s.config.Seeds, s.budget.spent) }

// spoils reports whether a failure would have the built-in mind stand in for the
// model again and again. A study stops for that, where a game would go on.
func spoils(err error) bool {
	var failure *llm.Error
	ofOnePrompt := []llm.Cause{llm.ErrInvalid, llm.ErrContext, llm.ErrRefused} // resuming would only meet it again
	return errors.As(err, &failure) && !slices.Contains(ofOnePrompt, failure.Cause)
}
