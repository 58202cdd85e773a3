package kit

import "github.com/hajimehoshi/ebiten/v2"

// Scroll is the state of a scroll area. Its zero value shows the top.
type Scroll struct {
	// Tail keeps the end in view as the content grows, unless the user has scrolled back.
	Tail bool

	offset, limit int
	away          bool // scrolled back from the end
	reveal        Box
}

// Reveal scrolls so that b, a part of the content being laid out, is in view.
func (s *Scroll) Reveal(b Box) { s.reveal = b }

// Scroll shows in b as much as fits of what content cuts off the top of its column.
func (k *Kit) Scroll(id string, b Box, s *Scroll, content func(column *Box)) {
	const endless, barWidth, line = 1 << 24, 8, 40
	area := b
	bar := area.Tail(barWidth)
	column := Box{area.X, area.Y - s.offset, area.W, endless}
	stops := len(k.stops)
	k.scroll = s
	k.Within(b.Inset(-2, 0), func() { content(&column) })
	k.scroll = nil
	height := endless - column.H
	s.limit = max(0, height-b.H)

	before := s.offset
	if s.limit > 0 {
		if len(k.stops) == stops { // with nothing in it to focus, the area itself takes the arrows
			k.scrollByArrows(id, b, s, line)
		}
		k.scrollByPages(b, s, line)
		k.scrollBar(id, bar, s, height)
	}
	if r := s.reveal; r.H > 0 {
		s.offset += min(max(0, r.Y+r.H+2-b.Y-b.H), r.Y-b.Y-2)
		s.reveal = Box{}
	}
	if s.offset != before {
		s.away = s.offset < s.limit
	}
	if s.Tail && !s.away {
		s.offset = s.limit
	}
	s.offset = max(0, min(s.offset, s.limit))
}

func (k *Kit) scrollByArrows(id string, b Box, s *Scroll, line int) {
	k.stops = append(k.stops, stop{id: id, box: b})
	if k.focus != id {
		return
	}
	k.ring(b.Inset(-2, 0), touch{focused: true})
	if s.offset > 0 && k.In.TakeRepeat(ebiten.KeyArrowUp) {
		s.offset -= line
	}
	if s.offset < s.limit && k.In.TakeRepeat(ebiten.KeyArrowDown) {
		s.offset += line
	}
}

func (k *Kit) scrollByPages(b Box, s *Scroll, line int) {
	if k.Over(b) {
		s.offset -= int(k.In.Wheel * float64(line))
		k.In.Wheel = 0
	}
	if k.In.TakeRepeat(ebiten.KeyPageUp) {
		s.offset -= b.H * 3 / 4
	}
	if k.In.TakeRepeat(ebiten.KeyPageDown) {
		s.offset += b.H * 3 / 4
	}
}

func (k *Kit) scrollBar(id string, bar Box, s *Scroll, height int) {
	length := min(bar.H-1, max(24, bar.H*bar.H/height))
	if at, held := k.Pad(id+".bar", bar.Inset(-3, 0)); held {
		s.offset = (at.Y - length/2) * s.limit / (bar.H - length)
	}
	k.Frame(bar, Shade)
	k.Fill(Box{bar.X + 1, bar.Y + (bar.H-length)*max(0, min(s.offset, s.limit))/s.limit, bar.W - 2, length}, 0xb47a44ff)
}

// Back reports whether the user has scrolled back from the end.
func (s *Scroll) Back() bool { return s.away }
