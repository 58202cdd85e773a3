package runner

import (
	"sync"

	"github.com/klauspost/compress/zstd"

	"ville/agents/clock"
	"ville/game/sim"
)

const (
	// checkpointEvery bounds the game time that a seek has to play through.
	checkpointEvery = 3 * clock.Hour
	// largestState, in bytes, is the store's limit on the record that holds one.
	largestState = 64 << 20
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
	return checkpoint{mark{s.State.Now, entries}, sync.OnceValues(func() ([]byte, error) {
		state, err := s.Encode()
		if err != nil {
			return nil, err
		}
		encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20))
		if err != nil {
			return nil, err
		}
		return append([]byte(nil), encoder.EncodeAll(state, nil)...), nil // the copy drops spare capacity
	})}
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
