package sound

import (
	"encoding/binary"
	"math"
	"testing"
	"time"
)

// offline is a player that never opens the device.
func offline(volume float64) *Player {
	p := New()
	p.mixer.setVolume(volume)
	return p
}

// listen returns the loudest sample and how often the wave crosses zero.
func listen(t *testing.T, p *Player, d time.Duration) (peak float64, crossings int) {
	t.Helper()
	buffer := make([]byte, samples(d)*sampleBytes)
	if n, err := p.mixer.Read(buffer); n != len(buffer) || err != nil {
		t.Fatalf("Read = %d, %v", n, err)
	}
	var last float32
	for i := 0; i < len(buffer); i += sampleBytes {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:]))
		peak = max(peak, math.Abs(float64(sample)))
		if sample*last < 0 {
			crossings++
		}
		last = sample
	}
	return peak, crossings
}

func TestSpeechIsQuietAndEnds(t *testing.T) {
	p := offline(1)
	p.Speak("Ada", "Will you come along tomorrow?")
	if peak, _ := listen(t, p, time.Second); peak < 0.02 || peak > 0.25 {
		t.Errorf("speech peaks at %v", peak)
	}
	if peak, _ := listen(t, p, time.Second); peak != 0 {
		t.Errorf("a second later it still peaks at %v", peak)
	}
}

func TestSpeakersHaveTheirOwnPitch(t *testing.T) {
	pitches := map[int]bool{}
	for _, name := range []string{"Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"} {
		p := offline(1)
		p.Speak(name, "Hello")
		_, crossings := listen(t, p, 100*time.Millisecond)
		pitches[crossings] = true
	}
	if len(pitches) < 4 {
		t.Errorf("eight speakers share %d pitches", len(pitches))
	}
}

func TestBirdsSingOnlyByDayAndAtAVolume(t *testing.T) {
	for _, c := range []struct {
		minute int
		volume float64
		heard  bool
	}{{9 * 60, 1, true}, {23 * 60, 1, false}, {9 * 60, 0, false}, {9 * 60, math.NaN(), false}} {
		p := offline(c.volume)
		p.SetScene(c.minute, false)
		if peak, _ := listen(t, p, time.Second); (peak != 0) != c.heard {
			t.Errorf("%+v: peak %v", c, peak)
		}
	}
}

func TestNothingPilesUpWithoutADevice(t *testing.T) {
	p := offline(1)
	for range 100 {
		p.Step(true)
	}
	if got := len(p.mixer.notes); got != 1 {
		t.Errorf("one stride made %d footfalls", got)
	}
	for range 1000 {
		p.Speak("Ada", "On and on and on")
	}
	if got := len(p.mixer.notes); got > maxNotes {
		t.Errorf("%d notes are waiting", got)
	}
}
