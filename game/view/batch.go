package view

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
)

// pageSize is the side of one texture of the atlas.
const pageSize = 2048

// cut is a picture on the GPU. The zero value is none.
type cut struct {
	page *ebiten.Image
	rect image.Rectangle
}

// crop is the part of c that r covers, counted from c's top left.
func (c cut) crop(r image.Rectangle) cut { return cut{c.page, r.Add(c.rect.Min).Intersect(c.rect)} }

// atlas packs tiles, people and effects in rows on shared textures, so that
// thousands of them, sorted in depth, still make one draw call.
type atlas struct {
	page      *ebiten.Image
	next      image.Point
	rowHeight int
}

func (a *atlas) add(img image.Image, r image.Rectangle) cut {
	if r.Empty() {
		return cut{}
	}
	pixels := image.NewRGBA(image.Rectangle{Max: r.Size()})
	draw.Draw(pixels, pixels.Rect, img, r.Min, draw.Src)
	if max(r.Dx(), r.Dy()) > pageSize/2 {
		return cut{ebiten.NewImageFromImage(pixels), pixels.Rect}
	}
	if a.next.X+r.Dx() > pageSize {
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight+1), 0
	}
	if a.page == nil || a.next.Y+r.Dy() > pageSize {
		*a = atlas{page: ebiten.NewImageWithOptions(image.Rect(0, 0, pageSize, pageSize), &ebiten.NewImageOptions{Unmanaged: true})}
	}
	c := cut{a.page, pixels.Rect.Add(a.next)}
	a.next.X, a.rowHeight = a.next.X+r.Dx()+1, max(a.rowHeight, r.Dy())
	a.page.SubImage(c.rect).(*ebiten.Image).WritePixels(pixels.Pix)
	return c
}

func (a *atlas) addWhole(img image.Image) cut { return a.add(img, img.Bounds()) }

// tint multiplies a picture: red, green, blue and alpha, premultiplied.
type tint [4]float32

func plain() tint { return tint{1, 1, 1, 1} }

func tintOf(c color.Color) tint {
	r, g, b, a := c.RGBA()
	return tint{float32(r), float32(g), float32(b), float32(a)}.fade(1.0 / 0xffff)
}

func (t tint) fade(k float32) tint { return tint{t[0] * k, t[1] * k, t[2] * k, t[3] * k} }

func (t tint) times(u tint) tint { return tint{t[0] * u[0], t[1] * u[1], t[2] * u[2], t[3] * u[3]} }

func (t tint) color() color.RGBA {
	return color.RGBA{R: uint8(t[0] * 255), G: uint8(t[1] * 255), B: uint8(t[2] * 255), A: uint8(t[3] * 255)}
}

// quad is where a picture's corners go: top left, top right, bottom left, bottom right.
type quad [4]vec

func quadAt(corner, size vec) quad {
	return quad{corner, corner.add(vec{x: size.x}), corner.add(vec{y: size.y}), corner.add(size)}
}

func quadOf(r image.Rectangle) quad { return quadAt(vecOf(r.Min), vecOf(r.Size())) }

// batch collects pictures for one destination and sends them together.
type batch struct {
	dst      *ebiten.Image
	lens     lens
	options  ebiten.DrawTrianglesOptions
	page     *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

// begin sends what is waiting and turns to a new destination.
func (b *batch) begin(dst *ebiten.Image, l lens) {
	b.flush()
	b.dst, b.lens = dst, l
	b.options = ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
}

func (b *batch) add(c cut, q quad, t tint) {
	if c.page == nil {
		return
	}
	if c.page != b.page {
		b.flush()
		b.page = c.page
	}
	xs := [2]float32{float32(c.rect.Min.X), float32(c.rect.Max.X)}
	ys := [2]float32{float32(c.rect.Min.Y), float32(c.rect.Max.Y)}
	for i, corner := range q {
		at := b.lens.apply(corner)
		b.vertices = append(b.vertices, ebiten.Vertex{
			DstX: float32(at.x), DstY: float32(at.y), SrcX: xs[i&1], SrcY: ys[i>>1],
			ColorR: t[0], ColorG: t[1], ColorB: t[2], ColorA: t[3],
		})
	}
}

// put draws a picture enlarged, with its top left on a whole pixel of the destination.
func (b *batch) put(c cut, corner vec, scale float64, t tint) {
	corner = b.lens.invert(vecOf(b.lens.apply(corner).point()))
	b.add(c, quadAt(corner, vecOf(c.rect.Size()).mul(scale)), t)
}

// stand is like put, but places the middle of the picture's bottom edge.
func (b *batch) stand(c cut, foot vec, scale float64, t tint) {
	b.put(c, foot.sub(vec{float64(c.rect.Dx()) / 2, float64(c.rect.Dy())}.mul(scale)), scale, t)
}

func (b *batch) flush() {
	quads := len(b.vertices) / 4
	if quads == 0 {
		return
	}
	for n := uint32(len(b.indices) / 6 * 4); len(b.indices) < quads*6; n += 4 {
		b.indices = append(b.indices, n, n+1, n+2, n+1, n+3, n+2)
	}
	b.dst.DrawTriangles32(b.vertices, b.indices[:quads*6], b.page, &b.options)
	b.vertices = b.vertices[:0]
}

// scratch is an offscreen image that grows as needed.
type scratch struct{ image *ebiten.Image }

func (s *scratch) sized(size image.Point) *ebiten.Image {
	want := image.Rect(0, 0, max(size.X, 1), max(size.Y, 1))
	if s.image == nil || !want.In(s.image.Bounds()) {
		roomy := image.Rectangle{Max: want.Max.Add(image.Pt(16, 16))}
		if s.image != nil {
			roomy = roomy.Union(s.image.Bounds())
			s.image.Deallocate()
		}
		s.image = ebiten.NewImageWithOptions(roomy, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return s.image.SubImage(want).(*ebiten.Image)
}
