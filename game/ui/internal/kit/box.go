package kit

import "image"

// Box is a rectangle in interface pixels. Layout cuts strips off its sides.
type Box struct{ X, Y, W, H int }

// Top cuts a strip off the top and returns it.
func (b *Box) Top(h int) Box {
	strip := Box{b.X, b.Y, b.W, h}
	b.Y, b.H = b.Y+h, b.H-h
	return strip
}

// Bottom cuts a strip off the bottom and returns it.
func (b *Box) Bottom(h int) Box {
	b.H -= h
	return Box{b.X, b.Y + b.H, b.W, h}
}

// Left cuts a strip off the left and returns it.
func (b *Box) Left(w int) Box {
	strip := Box{b.X, b.Y, w, b.H}
	b.X, b.W = b.X+w, b.W-w
	return strip
}

// Right cuts a strip off the right and returns it.
func (b *Box) Right(w int) Box {
	b.W -= w
	return Box{b.X + b.W, b.Y, w, b.H}
}

// Row is Top, leaving a Gap below.
func (b *Box) Row(h int) Box {
	strip := b.Top(h)
	b.Top(Gap)
	return strip
}

// Foot is Bottom, leaving a Gap above.
func (b *Box) Foot(h int) Box {
	strip := b.Bottom(h)
	b.Bottom(Gap)
	return strip
}

// Lead is Left, leaving a Gap after it.
func (b *Box) Lead(w int) Box {
	strip := b.Left(w)
	b.Left(Gap)
	return strip
}

// Tail is Right, leaving a Gap before it.
func (b *Box) Tail(w int) Box {
	strip := b.Right(w)
	b.Right(Gap)
	return strip
}

// Inset is the box less a margin on each side.
func (b Box) Inset(x, y int) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Centre is a box of that size in the middle of b, and no larger than b.
func (b Box) Centre(w, h int) Box {
	w, h = min(w, b.W), min(h, b.H)
	return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h}
}

// Column is the ith of n equal columns with a Gap between them.
func (b Box) Column(i, n int) Box {
	left, right := (b.W+Gap)*i/n, (b.W+Gap)*(i+1)/n
	return Box{b.X + left, b.Y, right - left - Gap, b.H}
}

func (b Box) rect() image.Rectangle {
	return image.Rect(b.X, b.Y, b.X+max(b.W, 0), b.Y+max(b.H, 0))
}
