package sound

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"strings"
	"time"
	"unicode/utf8"
)

// note is one gliding tone with some breath in it.
type note struct {
	age, length int     // samples; a negative age is a wait
	from, to    float64 // Hz
	gain        float64
	overtone    float64 // share of the second harmonic
	noise       float64 // share of soft noise, 0 to 1

	phase, hiss float64
}

func (n *note) next(random *rand.Rand) float64 {
	n.age++
	if n.age <= 0 || n.age > n.length {
		return 0
	}
	t := float64(n.age) / float64(n.length)
	n.phase += 2 * math.Pi * (n.from + (n.to-n.from)*t) / sampleRate
	n.hiss += (random.Float64()*4 - 2 - n.hiss) * 0.12
	tone := math.Sin(n.phase) + n.overtone*math.Sin(2*n.phase)
	// The envelope starts and ends at zero, or the note would click.
	envelope := min(t*10, 1) * (1 - t) * (1 - t)
	return n.gain * envelope * (tone*(1-n.noise) + n.hiss*n.noise)
}

func footfall(indoors bool, random *rand.Rand) note {
	pitch := 0.9 + 0.2*random.Float64()
	if indoors {
		return note{length: samples(60 * time.Millisecond), from: 210 * pitch, to: 120, gain: 0.12, overtone: 0.3, noise: 0.25}
	}
	return note{length: samples(90 * time.Millisecond), from: 120 * pitch, to: 70, gain: 0.12, noise: 0.8}
}

// speech sings a line on a pentatonic scale, so that voices never clash. A
// question ends on a rise.
func speech(speaker, line string) []note {
	const syllable = 85 * time.Millisecond
	scale := [...]float64{1, 9.0 / 8, 5.0 / 4, 3.0 / 2, 5.0 / 3}
	voice := crc32.ChecksumIEEE([]byte(speaker))
	tune := crc32.ChecksumIEEE([]byte(line))
	key := 196 * scale[voice%5] * float64(1+voice/5%2)
	notes := make([]note, min((utf8.RuneCountInString(line)+5)/6, 7))
	for i := range notes {
		pitch := key * scale[tune>>(2*i)&3]
		notes[i] = note{
			age: -i * samples(syllable), length: samples(syllable), from: pitch, to: pitch * 0.97,
			gain: 0.11, overtone: 0.2 + float64(voice/10%4)*0.15,
		}
	}
	if strings.HasSuffix(line, "?") || strings.HasSuffix(line, "？") {
		last := &notes[len(notes)-1]
		last.to, last.length = last.from*1.5, last.length*2
	}
	return notes
}

func birdCall(loudness float64, random *rand.Rand) []note {
	pitch, glide := 2400+1400*random.Float64(), 0.7+0.7*random.Float64()
	gap := samples(90*time.Millisecond) + random.IntN(samples(90*time.Millisecond))
	notes := make([]note, 2+random.IntN(4))
	for i := range notes {
		from := pitch * (0.95 + 0.1*random.Float64())
		notes[i] = note{age: -i * gap, length: gap * 3 / 4, from: from, to: from * glide, gain: 0.04 * loudness}
	}
	return notes
}

// birdsong is how loud the birds are, from 0 to 1.
func birdsong(minute int, indoors bool) float64 {
	switch {
	case minute < 5*60+30 || minute >= 18*60+30:
		return 0
	case indoors:
		return 0.25
	}
	return 1
}
