package tmx

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"ville/maps/userfile"
)

// chunk is a rectangle of a layer's cells. A finite layer is one chunk.
type chunk struct {
	area  image.Rectangle
	cells []uint32
}

// chunkSide is how far Tiled pads an infinite map, in tiles.
const chunkSide = 16

// readCells decodes every tile layer, makes the map finite, and writes each
// layer again as one compressed grid.
func (r *reader) readCells(root *element) {
	bounds := image.Rectangle{Max: image.Pt(root.whole("width"), root.whole("height"))}
	infinite := root.get("infinite") == "true"
	var grids []*element
	for _, layer := range r.layers {
		if layer.name == "layer" {
			grids = append(grids, layer)
		}
	}
	if !infinite && !r.checkSize(root, bounds, len(grids)) {
		return
	}
	budget := maxCells
	chunks := make([][]chunk, len(grids))
	for i, layer := range grids {
		chunks[i] = r.decodeLayer(layer, bounds, infinite, &budget)
	}
	if infinite {
		bounds = painted(chunks, bounds)
		r.moveOrigin(root, bounds)
	}
	if r.unusable || !r.checkSize(root, bounds, len(grids)) {
		return
	}
	packer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a bad level
	for i, layer := range grids {
		layer.children = append(layer.children, encode(packer, r.assemble(layer, chunks[i], bounds)))
	}
}

func (r *reader) checkSize(root *element, bounds image.Rectangle, layers int) bool {
	w, h := bounds.Dx(), bounds.Dy()
	switch {
	case w < 1 || h < 1 || w > maxSide || h > maxSide:
		r.refuse(root, "resize it, or erase tiles that lie far away", "the map is %dx%d tiles, and the limit is 1 to %d each way", w, h, maxSide)
	case w*h > maxCells/max(layers, 1):
		r.refuse(root, "merge layers, or make it smaller", "%d layers of %dx%d tiles are over the limit of %d cells", layers, w, h, maxCells)
	default:
		return true
	}
	return false
}

// decodeLayer takes the cells that it decodes from budget.
func (r *reader) decodeLayer(layer *element, bounds image.Rectangle, infinite bool, budget *int) []chunk {
	var chunks []chunk
	for _, data := range layer.take("data") {
		parts := data.children
		if len(parts) == 0 && !infinite {
			parts = []*element{data}
		}
		for _, part := range parts {
			area := image.Rect(0, 0, cmp.Or(layer.whole("width"), bounds.Dx()), cmp.Or(layer.whole("height"), bounds.Dy()))
			if part != data {
				corner := image.Pt(part.whole("x"), part.whole("y"))
				area = image.Rectangle{Min: corner, Max: corner.Add(image.Pt(part.whole("width"), part.whole("height")))}
			}
			if area.Empty() || area.Dx() > *budget/area.Dy() {
				r.refuse(part, "erase some of it", "layer %q has an empty chunk, or takes the map over the limit of %d cells", layer.get("name"), maxCells)
				return nil
			}
			*budget -= area.Dx() * area.Dy()
			cells, err := decode(part.text, data.get("encoding"), data.get("compression"), area.Dx()*area.Dy())
			if err != nil {
				r.refuse(part, "undo the last edit, or save it again from Tiled", "the tiles of layer %q cannot be read: %v", layer.get("name"), err)
				return nil
			}
			chunks = append(chunks, chunk{area, cells})
		}
	}
	return chunks
}

func decode(text []byte, encoding, compression string, count int) ([]uint32, error) {
	switch encoding {
	case "", "csv":
		return decodeCSV(text, count)
	case "base64":
		packed, err := base64.StdEncoding.AppendDecode(nil, withoutSpace(text))
		if err != nil {
			return nil, err
		}
		return unpack(packed, compression, count)
	}
	return nil, fmt.Errorf("the encoding %.20q is unknown", encoding)
}

func decodeCSV(text []byte, count int) ([]uint32, error) {
	cells := make([]uint32, 0, min(count, len(text)))
	for field := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
		var n uint64
		for _, digit := range field {
			if n = n*10 + uint64(digit-'0'); digit < '0' || digit > '9' || n >= 1<<32 {
				return nil, fmt.Errorf("%.20q is not a tile's number", field)
			}
		}
		if len(cells) == count {
			return nil, wrongCount(count+1, count)
		}
		cells = append(cells, uint32(n))
	}
	return cells, wrongCount(len(cells), count)
}

func wrongCount(got, want int) error {
	switch {
	case got > want:
		return fmt.Errorf("there are more than the %d that its size calls for", want)
	case got < want:
		return fmt.Errorf("there are %d where its size calls for %d", got, want)
	}
	return nil
}

// unpack never decompresses more than one cell past count.
func unpack(packed []byte, compression string, count int) ([]uint32, error) {
	stream, err := decompressor(bytes.NewReader(packed), compression)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	raw, err := io.ReadAll(io.LimitReader(stream, 4*int64(count)+4))
	if err != nil {
		return nil, err
	}
	if len(raw)%4 != 0 {
		return nil, errors.New("the data ends in the middle of a tile")
	}
	cells := make([]uint32, len(raw)/4)
	for i := range cells {
		cells[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return cells, wrongCount(len(cells), count)
}

func decompressor(packed io.Reader, compression string) (io.ReadCloser, error) {
	switch compression {
	case "":
		return io.NopCloser(packed), nil
	case "gzip":
		return gzip.NewReader(packed)
	case "zlib":
		return zlib.NewReader(packed)
	case "zstd":
		d, err := zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(32<<20))
		if err != nil {
			return nil, err
		}
		return d.IOReadCloser(), nil
	}
	return nil, fmt.Errorf("the compression %.20q is unknown", compression)
}

func (c chunk) point(i int) image.Point {
	return c.area.Min.Add(image.Pt(i%c.area.Dx(), i/c.area.Dx()))
}

// painted is the rectangle around an infinite map's tiles, or fallback if it has
// none. If they start in the first chunk, Tiled's coordinates are kept.
func painted(layers [][]chunk, fallback image.Rectangle) image.Rectangle {
	var bounds image.Rectangle
	for _, chunks := range layers {
		for _, c := range chunks {
			for i, gid := range c.cells {
				if gid != 0 {
					bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(c.point(i)))
				}
			}
		}
	}
	if bounds.Empty() {
		return fallback
	}
	if bounds.Min.In(image.Rect(0, 0, chunkSide, chunkSide)) {
		bounds.Min = image.Point{}
	}
	return bounds
}

func (r *reader) moveOrigin(root *element, bounds image.Rectangle) {
	r.doc.Origin = bounds.Min
	root.set("width", bounds.Dx())
	root.set("height", bounds.Dy())
	for _, layer := range r.layers {
		if layer.name != "layer" {
			layer.set("offsetx", layer.whole("offsetx")-bounds.Min.X*root.whole("tilewidth"))
			layer.set("offsety", layer.whole("offsety")-bounds.Min.Y*root.whole("tileheight"))
		}
	}
}

// assemble lays chunks out as little-endian cells, without unknown tiles.
func (r *reader) assemble(layer *element, chunks []chunk, bounds image.Rectangle) []byte {
	raw := make([]byte, 4*bounds.Dx()*bounds.Dy())
	var first image.Point
	unknown := 0
	for _, c := range chunks {
		for i, gid := range c.cells {
			if gid&tileMask == 0 {
				continue
			}
			switch at := c.point(i); {
			case !at.In(bounds):
			case r.exists(gid):
				at = at.Sub(bounds.Min)
				binary.LittleEndian.PutUint32(raw[4*(at.Y*bounds.Dx()+at.X):], gid&(tileMask|flipMask))
			default:
				if unknown++; unknown == 1 {
					first = at
				}
			}
		}
	}
	if unknown > 0 {
		r.add(userfile.Problem{
			File: layer.File, Line: layer.Line, Tile: &first,
			Message: fmt.Sprintf("layer %q has a tile that is in no tileset (%d in all)", layer.get("name"), unknown),
			Fix:     "erase it, or restore the tileset or image that it came from",
		})
	}
	return raw
}

func encode(packer *zlib.Writer, raw []byte) *element {
	var packed bytes.Buffer
	packer.Reset(&packed)
	_, _ = packer.Write(raw) // a Buffer does not fail
	_ = packer.Close()
	return &element{
		name:  "data",
		attrs: []attr{{"encoding", "base64"}, {"compression", "zlib"}},
		text:  base64.StdEncoding.AppendEncode(nil, packed.Bytes()),
	}
}
