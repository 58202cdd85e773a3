package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

const (
	sampleRate  = 44100
	sampleBytes = 4
	// maxNotes bounds both the din of a crowd and what piles up with no device.
	maxNotes = 32
	stride   = 270 * time.Millisecond
)

func samples(d time.Duration) int { return int(d * sampleRate / time.Second) }

// mixer is an endless stream of mono float32 samples.
type mixer struct {
	mu       sync.Mutex
	random   *rand.Rand
	notes    []note
	volume   float64
	birds    float64 // their loudness, 0 to 1
	now      int64   // samples played
	nextStep int64
	nextBird int64
}

func newMixer() *mixer { return &mixer{random: rand.New(rand.NewPCG(1, 2))} }

func (m *mixer) setVolume(volume float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = 0
	if volume > 0 {
		m.volume = min(volume, 1)
	}
}

func (m *mixer) setBirds(loudness float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.birds = loudness
}

func (m *mixer) add(notes ...note) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.queue(notes...)
}

func (m *mixer) step(indoors bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.now >= m.nextStep {
		m.nextStep = m.now + int64(samples(stride))
		m.queue(footfall(indoors, m.random))
	}
}

func (m *mixer) queue(notes ...note) {
	if m.volume > 0 && len(m.notes)+len(notes) <= maxNotes {
		m.notes = append(m.notes, notes...)
	}
}

func (m *mixer) Read(buffer []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.birds > 0 && m.now >= m.nextBird {
		m.nextBird = m.now + int64(3*sampleRate+m.random.IntN(7*sampleRate))
		m.queue(birdCall(m.birds, m.random)...)
	}
	count := len(buffer) / sampleBytes
	for i := range count {
		var sum float64
		for j := range m.notes {
			sum += m.notes[j].next(m.random)
		}
		// Tanh rounds off a loud moment instead of clipping it.
		sample := float32(math.Tanh(sum) * m.volume)
		binary.LittleEndian.PutUint32(buffer[i*sampleBytes:], math.Float32bits(sample))
	}
	m.now += int64(count)
	m.notes = slices.DeleteFunc(m.notes, func(n note) bool { return n.age >= n.length })
	return count * sampleBytes, nil
}
