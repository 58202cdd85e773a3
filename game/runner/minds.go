package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/llm"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
)

// minds is what thinks over the network. Workers hold a copy.
type minds struct {
	client     *llm.Client // nil when nothing does
	model      string      // empty if the client only embeds
	vectors    *memory.Vectors
	embedModel string
	onlyPlayer bool
	cast       []social.Name // empty is everyone
	strict     bool
}

func (r *Runner) newMinds(o Options, world *sim.World) (minds, error) {
	m := minds{model: o.Model.Model, embedModel: o.Model.EmbedModel, strict: o.Strict}
	if m.model == "" && m.embedModel == "" {
		return m, nil
	}
	switch thinkers := strings.ToLower(strings.TrimSpace(o.Thinkers)); thinkers {
	case "", "everyone":
	case "player":
		m.onlyPlayer = true
	default:
		for name := range strings.SplitSeq(o.Thinkers, ",") {
			p, err := world.Find(name)
			if err != nil {
				return minds{}, fmt.Errorf("who thinks with the model: %w", err)
			}
			m.cast = append(m.cast, p.Name())
		}
	}
	o.Model.OnTrouble = func(err error) { r.trouble(err) }
	var err error
	if m.client, err = llm.New(o.Model); err != nil {
		return minds{}, err
	}
	if m.embedModel != "" {
		m.vectors = memory.NewVectors(m.client.Embed, nil)
	}
	return m, nil
}

func (m minds) close() {
	if m.client != nil {
		m.client.Close()
	}
}

// SetModel changes the model options of a running game: Model, Thinkers and
// Parallel. If they are not valid it changes nothing.
func (r *Runner) SetModel(o Options) error {
	o.Strict = r.options.Strict
	m, err := r.newMinds(o, r.world)
	if err != nil {
		return err
	}
	if r.embeddings = r.cache(); m.vectors != nil && m.embedModel == r.embeddings.model {
		m.vectors = memory.NewVectors(m.client.Embed, r.embeddings.vectors)
	}
	r.spent = r.Stats()
	r.minds.close()
	r.minds, r.pacer.latency = m, nil
	r.options.Model, r.options.Thinkers, r.options.Parallel = o.Model, o.Thinkers, o.Parallel
	r.notices.recovered()
	for _, job := range r.world.Jobs {
		if f := r.flights[job.ID]; !f.ready() || !f.remote {
			r.abandon(job.ID)
			r.flights[job.ID] = r.launch(job)
		}
	}
	return nil
}

// wants reports whether a job is for the network.
func (m minds) wants(job *sim.Job, player social.Name) bool {
	switch {
	case m.client == nil:
		return false
	case m.onlyPlayer:
		return job.Speaking != nil && job.Speaking.ToPlayer || slices.Contains(job.With, player)
	}
	return len(m.cast) == 0 || slices.Contains(m.cast, job.Who)
}

// thinker is how a game's thoughts are answered without the network.
func (g *game) thinker() agents.Thinker {
	return agents.Thinker{Mind: g.builtin, Settings: g.world.Settings}
}

// think answers a thought, and turns a panic in a mind into an error.
func think(ctx context.Context, t agents.Thinker, thought *agents.Thought) (a agents.Answer, err error) {
	defer contain(&err, "it went wrong inside")
	return t.Think(ctx, thought)
}

// thinkLocally answers with the built-in mind. That should never fail; if it
// does, the thought comes to nothing and the town goes on.
func (r *Runner) thinkLocally(t agents.Thinker, thought *agents.Thought, by stamp.Stamp, strict bool) agents.Answer {
	a, err := think(context.Background(), t, thought)
	if err != nil {
		r.fail(fmt.Errorf("the built-in mind could not answer the %s question of %s: %w", thought.Kind, thought.View.Name(), err), strict)
	}
	a.Stamp = by
	return a
}

// thinkRemotely answers with the model. This is the one place that falls back
// to the built-in mind. It reports whether the network had a part in the answer.
func (r *Runner) thinkRemotely(ctx context.Context, m minds, local agents.Thinker, f *flight) (agents.Answer, bool) {
	t, by := local, stamp.Builtin
	if m.model != "" {
		t.Mind, by = mind.Mind(m.client), stamp.Model
	}
	if f.job.Reply {
		t.Stream = func(text string) { f.partial.Store(&text) }
	}
	if m.vectors != nil {
		t.Relevance = func(ctx context.Context, s memory.Stream, text string) []float32 {
			relevance, err := m.vectors.Relevance(ctx, s, text)
			if err != nil && ctx.Err() == nil {
				r.fail(fmt.Errorf("retrieval goes by words for now: %w", err), m.strict)
			}
			return relevance
		}
	}
	a, err := think(ctx, t, &f.job.Thought)
	switch {
	case err == nil:
		a.Stamp = stamp.Stamp{By: by}
		r.notices.recovered()
		return a, true
	case ctx.Err() != nil:
		return agents.Answer{}, false // nobody is waiting for it
	}
	f.partial.Store(nil)
	if errors.Is(err, llm.ErrCap) && !m.strict {
		err = fmt.Errorf("%w The town goes on with the built-in mind", sentence(err))
	}
	r.notices.failing(err)
	r.fail(err, m.strict)
	return r.thinkLocally(local, &f.job.Thought, stamp.Stamp{By: stamp.Fallback, Reason: err.Error()}, m.strict), false
}

// sentence is err with a full stop.
func sentence(err error) error {
	if strings.HasSuffix(err.Error(), ".") {
		return err
	}
	return fmt.Errorf("%w%c", err, '.')
}
