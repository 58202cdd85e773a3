package kit

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Input is what the user did during one frame.
type Input struct {
	Elapsed time.Duration

	Pointer    image.Point // in device pixels
	Moved      image.Point // since the last frame
	Click      bool        // the left button went down
	RightClick bool
	Holding    bool // the left button is down
	Dragging   bool // the right or middle button is down
	Wheel      float64

	Pressed  []ebiten.Key // went down
	Repeated []ebiten.Key // have been down long enough to count again
	Down     []ebiten.Key

	Shift bool
	Word  bool // the modifier that moves by words
	Short bool // the modifier of shortcuts: Control, or Command

	Typed string
	// An input method may ask for so many bytes around the caret to be replaced by Typed.
	EraseBefore, EraseAfter int
	Preedit                 string // what an input method is composing
}

// Active reports whether the user did anything.
func (in *Input) Active() bool {
	return in.Moved != image.Point{} || in.Click || in.RightClick || in.Holding || in.Dragging || in.Wheel != 0 ||
		len(in.Pressed)+len(in.Down) > 0 || in.Typed != "" || in.Preedit != ""
}

// Take reports whether one of the keys went down, and hides that from later callers.
func (in *Input) Take(keys ...ebiten.Key) bool { return remove(&in.Pressed, keys) }

// TakeRepeat is like Take, and also true now and then while the key is held.
func (in *Input) TakeRepeat(keys ...ebiten.Key) bool {
	return remove(&in.Pressed, keys) || remove(&in.Repeated, keys)
}

// TakeEnter is Take for both Enter keys.
func (in *Input) TakeEnter() bool { return in.Take(ebiten.KeyEnter, ebiten.KeyNumpadEnter) }

// takeSideways is -1 for the left arrow, 1 for the right, and otherwise 0.
func (in *Input) takeSideways() int {
	switch {
	case in.TakeRepeat(ebiten.KeyArrowLeft):
		return -1
	case in.TakeRepeat(ebiten.KeyArrowRight):
		return 1
	}
	return 0
}

func remove(list *[]ebiten.Key, keys []ebiten.Key) bool {
	n := len(*list)
	*list = slices.DeleteFunc(*list, func(k ebiten.Key) bool { return slices.Contains(keys, k) })
	return len(*list) < n
}
