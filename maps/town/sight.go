package town

// Sees reports whether someone at a can see and hear b, however far away. It is
// symmetric. A wall on the line between them stops it, and indoors it does not
// leave the arena; outdoor arenas and the street are one space. From a doorway,
// which is in a sector but in no arena, only walls count.
func (t *Town) Sees(a, b Point) bool {
	if !t.contains(a) || !t.contains(b) {
		return false
	}
	from, to := t.index(a), t.index(b)
	if t.holder[from] != t.holder[to] && apart(t.holderAt(from), t.holderAt(to)) {
		return false
	}
	if from > to { // one line for both directions
		a, b = b, a
	}
	return t.clearLine(a, b)
}

// apart reports whether two different holders of tiles are separate spaces.
func apart(p, q *Place) bool {
	doorway := func(p *Place) bool { return p != nil && p.Level == Sector && !p.Outdoor }
	indoors := func(p *Place) bool { return p != nil && !p.Outdoor }
	return (indoors(p) || indoors(q)) && !doorway(p) && !doorway(q)
}

// clearLine follows Bresenham's line from a to b, which is not above it. It
// does not slip between two walls that touch at a corner.
func (t *Town) clearLine(a, b Point) bool {
	dx, dy, across := abs(b.X-a.X), b.Y-a.Y, 1
	if b.X < a.X {
		across = -1
	}
	at, end := t.index(a), t.index(b)
	for drift := dx - dy; at != end; {
		before, doubled := at, 2*drift
		if doubled > -dy {
			drift -= dy
			at += across
		}
		if doubled < dx {
			drift += dx
			at += t.stride
		}
		diagonal := at == before+across+t.stride
		if at != end && t.cells[at] == Wall || diagonal && t.cells[before+across] == Wall && t.cells[before+t.stride] == Wall {
			return false
		}
	}
	return true
}
