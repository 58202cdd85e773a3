package study

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"ville/agents/clock"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/study/internal/measure"
	"ville/game/study/internal/result"
)

// checkpointEvery is the most real time that being killed can cost.
const checkpointEvery = 5 * time.Second

// notes is what a seed in progress has beside its saved game. They are written
// first, so they may be ahead of the game but never behind it.
type notes struct {
	Format  int             `json:"format"`
	Now     clock.Time      `json:"now"`
	Seconds float64         `json:"seconds"`
	Moves   []result.Move   `json:"moves"`
	Answers []result.Answer `json:"answers"`
}

// trial is one seed being run.
type trial struct {
	*Study
	index   int
	seed    uint64
	slots   int // thoughts at once
	game    *runner.Runner
	watch   *measure.Watch
	answers []result.Answer
	began   time.Time // put back by the time of earlier sittings
}

func (s *Study) runSeed(ctx context.Context, index, slots int) (rec *result.Record, err error) {
	t := &trial{Study: s, index: index, seed: s.design.Seed + uint64(index), slots: slots}
	if err := t.open(); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.game.Close()) }()
	if err := errors.Join(t.proceed(ctx), t.checkpoint()); err != nil {
		return nil, err
	}
	if rec, err = measure.Record(t.game.World(), t.watch.Moves, t.answers); err != nil {
		return nil, err
	}
	run, stats := &rec.Run, t.game.Stats()
	run.Calls, run.InputTokens, run.OutputTokens, run.Spend = stats.Calls, stats.InputTokens, stats.OutputTokens, stats.Spend
	run.Seconds = time.Since(t.began).Seconds()
	s.progress.finish(index)
	return rec, s.folder.keepRecord(rec)
}

// open continues the seed's saved game, or starts it.
func (t *trial) open() error {
	n, err := t.folder.notes(t.seed)
	if err != nil {
		return err
	}
	o := t.config.Options
	o.Pace, o.Parallel, o.Fatal, o.NoCheckpoints = runner.Lockstep, t.slots, spoils, true
	o.Store, o.Slot = t.folder.store, seedName(t.seed)
	if o.Model, err = t.budget.share(); err != nil && t.remote() {
		return err
	}
	if n.Now != 0 && o.Store.Exists(o.Slot) {
		t.game, err = runner.Open(o.Slot, o)
	} else {
		t.game, err = runner.New(t.config.Scenario, sim.Setup{Seed: t.seed, Settings: &t.design.Settings}, o)
	}
	if err != nil {
		return err
	}
	now := t.game.World().Now
	if n.Now != 0 && now > n.Now {
		return errors.Join(fmt.Errorf("the save %s has been played beyond the study's notes; delete %s to run that seed afresh",
			o.Slot, t.folder.path(notesFile(t.seed))), t.game.Close())
	}
	t.watch, t.began = measure.NewWatch(n.Moves, now), time.Now().Add(-time.Duration(n.Seconds*float64(time.Second)))
	t.answers = slices.DeleteFunc(n.Answers, func(a result.Answer) bool { return a.Phase != result.Opening && now < t.design.End })
	return nil
}

// proceed does whatever is left: the opening interview, the run, and the
// interviews after it.
func (t *trial) proceed(ctx context.Context) error {
	w, q := t.game.World(), t.questions
	opening := q.Survey(w, result.Opening, t.design.Pairs)
	if err := t.advance(ctx, t.design.Start); err != nil {
		return err
	}
	if err := t.interview(ctx, opening, 0); err != nil {
		return err
	}
	if err := t.advance(ctx, t.design.End); err != nil {
		return err
	}
	closing := slices.Concat(q.Survey(w, result.Closing, t.design.Pairs), q.Absences(w, t.watch.Moves), q.Interview(w, t.design.Subjects))
	return t.interview(ctx, closing, len(opening))
}

// advance runs the town up to a time, and looks at it after every step.
func (t *trial) advance(ctx context.Context, until clock.Time) error {
	w := t.game.World()
	return t.inSpells(ctx, func(ctx context.Context) error {
		for {
			if err := t.game.Settle(ctx); err != nil {
				return err
			}
			t.watch.Look(w)
			if t.tell(); w.Now >= until {
				return nil
			}
			t.game.Step()
		}
	})
}

// interview puts the probes that have no answer yet, several at once. first is
// how many answers come before these.
func (t *trial) interview(ctx context.Context, probes []measure.Probe, first int) error {
	var pending []*runner.Interview
	return t.inSpells(ctx, func(ctx context.Context) error {
		for done := len(t.answers) - first; done < len(probes); done++ {
			for _, p := range probes[done+len(pending) : min(done+t.slots, len(probes))] {
				next, err := t.game.Interview(p.Resident, p.Question, p.Hide)
				if err != nil {
					return fmt.Errorf("asking %s %q: %w", p.Resident, p.Question, err)
				}
				pending = append(pending, next)
			}
			said, err := pending[0].Wait(ctx)
			if err != nil {
				return err
			}
			t.answers, pending = append(t.answers, probes[done].Answered(said)), pending[1:]
			if t.tell(); ctx.Err() != nil {
				return ctx.Err()
			}
		}
		return nil
	})
}

// inSpells calls work until it is done, with a checkpoint between the calls. The
// end of a spell ends no call to a model.
func (t *trial) inSpells(ctx context.Context, work func(context.Context) error) error {
	for {
		spell, cancel := context.WithTimeout(ctx, checkpointEvery)
		err := work(spell)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil || t.game.Err() != nil {
			return err
		}
		if err := t.checkpoint(); err != nil {
			return err
		}
	}
}

func (t *trial) tell() {
	t.progress.set(t.index, t.game.World().Now.Sub(t.design.Start), len(t.answers))
}

func (t *trial) checkpoint() error {
	for _, notice := range t.game.Notices() {
		t.config.Warn(fmt.Sprintf("seed %d: %s", t.seed, notice.Text))
	}
	n := notes{result.Format, t.game.World().Now, time.Since(t.began).Seconds(), t.watch.Moves, t.answers}
	if err := errors.Join(t.keepManifest(), t.folder.keep(notesFile(t.seed), n)); err != nil {
		return err
	}
	return t.game.Autosave(nil).Wait(context.Background()) // Ctrl-C is a reason to save
}
