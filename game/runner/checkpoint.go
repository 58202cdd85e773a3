package runner

import (
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"

	"ville/agents/clock"
	"ville/game/sim"
)

const (
	// checkpointEvery bounds the game time that a seek has to play through.
	checkpointEvery = 3 * clock.Hour
	// checkpointBudget, in bytes, keeps checkpoints from ever making a game too
	// large to save.
	checkpointBudget = 96 << 20
	// largestState, in bytes, is the store's limit on a whole save.
	largestState = 512 << 20
)

// mark is a point in a game: a time, and how much of the journal came before.
type mark struct {
	At      clock.Time `json:"at"`
	Entries int        `json:"entries"`
}

// checkpoint is the world's state at the last instant of a step. Memory
// records and the log only grow, so it borrows those of the game's end.
type checkpoint struct {
	mark
	// packed is the encoded state, compressed. It may wait for a worker.
	packed func() ([]byte, error)
}

// keepCheckpoint takes a checkpoint if one is due. The writer only freezes the
// world; a worker does the rest.
func (r *Runner) keepCheckpoint() {
	if r.options.Store == nil || r.options.NoCheckpoints {
		return
	}
	if n := len(r.checkpoints); n > 0 && r.world.Now.Sub(r.checkpoints[n-1].At) < checkpointEvery {
		return
	}
	c := newCheckpoint(r.world.Snapshot(), len(r.journal))
	r.checkpoints = append(r.checkpoints, c)
	r.workers.Go(func() { _, _ = c.packed() }) // a failure is kept, and fails the next save
}

func newCheckpoint(s sim.Snapshot, entries int) checkpoint {
	return checkpoint{mark{s.State.Now, entries}, sync.OnceValues(func() (_ []byte, err error) {
		defer contain(&err, "a checkpoint went wrong inside")
		state, err := s.Encode()
		if err != nil {
			return nil, err
		}
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(4<<20))
		if err != nil {
			return nil, err
		}
		return append([]byte(nil), encoder.EncodeAll(state, nil)...), nil // the copy drops spare capacity
	})}
}

// thinned leaves checkpoints out until the rest fit a budget in bytes. Each to
// go is the one whose loss makes the shortest stretch for its age, so the recent
// past stays quick to seek in. The first and the last stay.
func thinned(all []checkpoint, budget int) []checkpoint {
	size := func(c checkpoint) int { packed, _ := c.packed(); return len(packed) }
	kept, total := slices.Clone(all), 0
	for _, c := range kept {
		total += size(c)
	}
	for total > budget && len(kept) > 2 {
		loss := func(i int) float64 {
			return float64(kept[i+1].At.Sub(kept[i-1].At)) / float64(1+kept[len(kept)-1].At.Sub(kept[i].At))
		}
		least := 1
		for i := 2; i < len(kept)-1; i++ {
			if loss(i) < loss(least) {
				least = i
			}
		}
		total -= size(kept[least])
		kept = slices.Delete(kept, least, least+1)
	}
	return kept
}

// state is what sim.Restore reads.
func (c checkpoint) state() ([]byte, error) {
	packed, err := c.packed()
	if err != nil {
		return nil, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(largestState))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(packed, nil)
}
