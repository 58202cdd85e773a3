package maps

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
)

// Image is a picture file, read but not yet decoded, so that a game without a
// window never pays for pixels. Each exists once, so its address is a key.
type Image struct {
	Name string      // its path in the map's fs.FS
	Size image.Point // in pixels

	data        []byte
	transparent *color.NRGBA // the colour that the tileset says to leave out
}

// Decode returns the pixels. It decodes on every call: keep the result.
func (i *Image) Decode() (image.Image, error) {
	decoded, _, err := image.Decode(bytes.NewReader(i.data))
	if err != nil {
		return nil, fmt.Errorf("the image %s is damaged: %w", i.Name, err)
	}
	if i.transparent == nil {
		return decoded, nil
	}
	keyed := image.NewNRGBA(decoded.Bounds())
	draw.Draw(keyed, keyed.Rect, decoded, keyed.Rect.Min, draw.Src)
	key := []byte{i.transparent.R, i.transparent.G, i.transparent.B}
	for at := 0; at < len(keyed.Pix); at += 4 {
		if bytes.Equal(keyed.Pix[at:at+3], key) {
			clear(keyed.Pix[at : at+4])
		}
	}
	return keyed, nil
}
