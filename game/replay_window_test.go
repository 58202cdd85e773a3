//go:build unix

package game_test

import (
	"strings"
)

func scrubAndFork(d *desktop) {
	d.console("a", "until 12:00\nwhisper Klaus: The pond is haunted.\nuntil 16:00")
	original := d.console("a", "hash")
	d.launch("replay", "a", "--at", "16:00")
	d.await("Replay$")
	d.key("m", "Replay · Moments")
	d.key("Escape", "Replay$")
	d.xdotool("mousemove", "900", "555", "mousedown", "1", "sleep", "0.3", "mousemove", "200", "555", "sleep", "0.3", "mouseup", "1")
	d.until("Play from here to be pressed", func() bool { // it is off during a seek
		d.xdotool("mousemove", "950", "508", "click", "1")
		return !strings.Contains(d.title(), "Replay")
	})
	d.await("The street")
	d.stop()

	if fork := d.console("town-1", "trace haunted"); !strings.Contains(fork, `"knowers":[]`) || !strings.Contains(fork, "T09:") {
		d.Errorf("the fork should be from before the whisper, soon after 09:00: %s", fork)
	}
	if d.console("a", "hash") != original {
		d.Error("the original has changed")
	}
}
