// Package sound plays the town's quiet, synthesised noises. Without a sound
// device it stays silent and reports nothing.
package sound

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// latency is how much sound is queued ahead of the ear.
const latency = 60 * time.Millisecond

// Player makes the sounds. Its methods never wait for the device and are safe
// for concurrent use.
type Player struct {
	mixer  *mixer
	open   sync.Once
	closed chan struct{}
	close  sync.Once
}

// New returns a silent player. The device is opened in the background, the first
// time that the volume is above 0. Only the first player of a process is heard.
func New() *Player { return &Player{mixer: newMixer(), closed: make(chan struct{})} }

// SetVolume sets the volume, from 0 to 1.
func (p *Player) SetVolume(volume float64) {
	p.mixer.setVolume(volume)
	if volume > 0 {
		p.open.Do(func() { go p.play() })
	}
}

// play feeds the device until Close. Every failure means silence.
func (p *Player) play() {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
		BufferSize: latency, ApplicationName: "Ville",
	})
	if err != nil {
		return
	}
	select {
	case <-ready:
	case <-p.closed:
		return
	}
	if device.Err() != nil {
		return
	}
	stream := device.NewPlayer(p.mixer)
	stream.SetBufferSize(samples(latency) * sampleBytes)
	stream.Play()
	<-p.closed
	stream.Pause()
}

// Step plays a footfall, on boards indoors and on earth outdoors. It may be
// called on every frame of a walk: footfalls keep their own pace.
func (p *Player) Step(indoors bool) { p.mixer.step(indoors) }

// Speak plays a line as a few blips, pitched by the speaker's name. Call it
// once, when the line appears.
func (p *Player) Speak(speaker, line string) { p.mixer.add(speech(speaker, line)...) }

// SetScene tells the birds the minute of the day and whether walls muffle them.
// They sing by day, and not before the first call.
func (p *Player) SetScene(minute int, indoors bool) { p.mixer.setBirds(birdsong(minute, indoors)) }

// Close stops all sound.
func (p *Player) Close() { p.close.Do(func() { close(p.closed) }) }
