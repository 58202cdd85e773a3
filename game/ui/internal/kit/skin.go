package kit

import (
	_ "embed"
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed skin.txt
var skinSource string

// Skin names a frame in skin.txt.
type Skin string

// The frames that screens use directly.
const (
	Plaque  Skin = "plaque"  // a light frame for what floats over the town
	Dark    Skin = "dark"    // takes Cream text
	Warning Skin = "warning" // a plaque for bad news
	Well    Skin = "well"    // sunk into a panel
	Card    Skin = "card"    // lighter than a panel
	Shade   Skin = "shade"   // darker than a panel
	Glow    Skin = "glow"    // marks what is current
)

// Ink is a colour as 0xRRGGBBAA. Zero is Text.
type Ink uint32

// The inks, from the town's palette.
const (
	Text   Ink = 0x42252bff
	Muted  Ink = 0x7a5648ff
	Accent Ink = 0x9c4428ff
	Good   Ink = 0x2d7040ff
	Bad    Ink = 0xa63640ff
	Blue   Ink = 0x3e5c94ff
	Gold   Ink = 0xf6d774ff
	Cream  Ink = 0xfffaeaff
	Rule   Ink = 0xc4a88cff
	Night  Ink = 0x231522ff
	Veil   Ink = 0x1c164288 // dims the town behind a menu
	white  Ink = 0xffffffff
)

// RGBA implements color.Color.
func (i Ink) RGBA() (r, g, b, a uint32) {
	if i == 0 {
		i = Text
	}
	return color.NRGBA{R: uint8(i >> 24), G: uint8(i >> 16), B: uint8(i >> 8), A: uint8(i)}.RGBA()
}

// picture is one entry of skin.txt.
type picture struct {
	whole *ebiten.Image
	nine  [3][3]*ebiten.Image // by row and column
}

func parseSkin(source string) (map[Skin]*picture, error) {
	inks := map[byte]color.NRGBA{'.': {}}
	pictures := map[Skin]*picture{}
	for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(source, "\r", "")), "\n\n") {
		switch {
		case strings.HasPrefix(block, ";"):
		case strings.HasPrefix(block, "inks "):
			for _, word := range strings.Fields(strings.ReplaceAll(block, "inks ", "")) {
				c, err := hex.DecodeString(word[2:])
				if err != nil || len(c) != 4 {
					return nil, fmt.Errorf("skin.txt: %q is not an ink", word)
				}
				inks[word[0]] = color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}
			}
		default:
			rows := strings.Split(block, "\n")
			pictures[Skin(rows[0])] = newPicture(rows[1:], inks)
		}
	}
	return pictures, nil
}

func newPicture(rows []string, inks map[byte]color.NRGBA) *picture {
	w, h := len(rows[0]), len(rows)
	pixels := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y, row := range rows {
		for x := range len(row) {
			pixels.SetNRGBA(x, y, inks[row[x]])
		}
	}
	p := &picture{whole: ebiten.NewImageFromImage(pixels)}
	xs, ys := [4]int{0, w / 2, w/2 + 1, w}, [4]int{0, h / 2, h/2 + 1, h}
	for row := range 3 {
		for col := range 3 {
			p.nine[row][col] = p.whole.SubImage(image.Rect(xs[col], ys[row], xs[col+1], ys[row+1])).(*ebiten.Image)
		}
	}
	return p
}
