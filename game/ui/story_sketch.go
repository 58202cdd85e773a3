package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/ui/internal/kit"
)

// fineness is a sketch's pixels to one of the screen's. Shrinking it smooths the lines.
const fineness = 2

// xy is a point or a step in a sketch, in interface pixels.
type xy struct{ x, y float64 }

func (p xy) plus(q xy, times float64) xy { return xy{p.x + q.x*times, p.y + q.y*times} }

// toward is the step of length 1 from p to q.
func (p xy) toward(q xy) xy {
	d := q.plus(p, -1)
	return xy{}.plus(d, 1/max(math.Hypot(d.x, d.y), 1e-6))
}

// sketch is a picture of curves and arrows, which the kit's boxes cannot draw.
// Its zero value is ready for begin.
type sketch struct {
	canvas, white *ebiten.Image
	scale         float64
}

// begin clears the picture, and sizes it for box.
func (s *sketch) begin(a *App, box kit.Box) {
	s.scale = a.scale * fineness
	size := image.Pt(max(1, int(float64(box.W)*s.scale)), max(1, int(float64(box.H)*s.scale)))
	if s.canvas == nil || s.canvas.Bounds().Size() != size {
		s.canvas, s.white = ebiten.NewImage(size.X, size.Y), ebiten.NewImage(3, 3)
		s.white.Fill(color.White)
	}
	s.canvas.Clear()
}

// strip fills the triangles between each three points in a row.
func (s *sketch) strip(ink kit.Ink, points ...xy) {
	r, g, b, alpha := float32(ink>>24)/255, float32(ink>>16&0xff)/255, float32(ink>>8&0xff)/255, float32(ink&0xff)/255
	var vertices []ebiten.Vertex
	var indices []uint16
	for i, p := range points {
		vertices = append(vertices, ebiten.Vertex{
			DstX: float32(p.x * s.scale), DstY: float32(p.y * s.scale), SrcX: 1.5, SrcY: 1.5, ColorR: r, ColorG: g, ColorB: b, ColorA: alpha,
		})
		if n := uint16(i); n >= 2 {
			indices = append(indices, n-2, n-1, n)
		}
	}
	s.canvas.DrawTriangles(vertices, indices, s.white, nil)
}

// curve draws a line from one point to another that bows towards a third.
func (s *sketch) curve(from, bow, to xy, width float64, ink kit.Ink) {
	const pieces = 20
	var edges []xy
	for i := range pieces + 1 {
		t := float64(i) / pieces
		near, far := from.plus(bow.plus(from, -1), t), bow.plus(to.plus(bow, -1), t)
		at, ahead := near.plus(far.plus(near, -1), t), near.toward(far)
		across := xy{-ahead.y, ahead.x}
		edges = append(edges, at.plus(across, width/2), at.plus(across, -width/2))
	}
	s.strip(ink, edges...)
}

// arrow draws an outlined arrow that stops short of both ends. It bows to one
// side, so that one coming back does not hide it.
func (s *sketch) arrow(from, to xy, width float64, ink kit.Ink) {
	const short, head = 13, 11
	bow := from.plus(to.plus(from, -1), 0.5).plus(xy{from.y - to.y, to.x - from.x}, 0.16)
	start, ahead := from.plus(from.toward(bow), short), bow.toward(to)
	tip, across := to.plus(ahead, -short), xy{-ahead.y, ahead.x}
	neck := tip.plus(ahead, -head)
	for _, pass := range [...]struct {
		ink  kit.Ink
		more float64
	}{{kit.Night, 1.5}, {ink, 0}} {
		wing, base := width/2+4+2*pass.more, neck.plus(ahead, -pass.more)
		s.curve(start, bow, neck.plus(ahead, 1), width+2*pass.more, pass.ink)
		s.strip(pass.ink, base.plus(across, wing), base.plus(across, -wing), tip.plus(ahead, 2*pass.more))
	}
}
