package maps

import (
	"cmp"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// runTiled runs one of Tiled's programs, the independent reader of its formats.
func runTiled(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("install Tiled, for %s", program)
	}
	command := exec.CommandContext(t.Context(), program, args...)
	home := t.TempDir()
	command.Dir = dir
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
}

func copyOf(t *testing.T, fsys fs.FS) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fsys); err != nil {
		t.Fatal(err)
	}
	return dir
}

func rewrite(t *testing.T, dir, from, to, pattern, replacement string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, from))
	expression := regexp.MustCompile(pattern)
	if err != nil || !expression.Match(text) {
		t.Fatalf("no %s in %s: %v", pattern, from, err)
	}
	if err := os.WriteFile(filepath.Join(dir, to), expression.ReplaceAll(text, []byte(replacement)), 0o600); err != nil {
		t.Fatal(err)
	}
}

// checkEveryForm has Tiled save a map in each form, and expects no difference.
func checkEveryForm(t *testing.T, fsys fs.FS, name string) {
	dir, want := copyOf(t, fsys), mustLoad(t, Load, fsys, name)
	runTiled(t, dir, "tiled", "--export-map", "tmx", name, "plain.tmx")
	// Tiled saves in the encoding of the last layer that it read, and in chunks
	// if the map says that it is infinite.
	rewrite(t, dir, "plain.tmx", "infinite.tmx", `infinite="0"`, `infinite="1"`)
	for _, form := range []struct{ from, data, to, flags string }{
		{"plain.tmx", ``, "xml.tmx", "--detach-templates"},
		{"plain.tmx", `encoding="csv"`, "csv.tmj", "--embed-tilesets"},
		{"plain.tmx", `encoding="base64"`, "base64.tmx", "--embed-tilesets"},
		{"plain.tmx", `encoding="base64" compression="gzip"`, "gzip.tmx", "--minimize"},
		{"plain.tmx", `encoding="base64" compression="zlib"`, "zlib.tmj", "--minimize"},
		{"plain.tmx", `encoding="base64" compression="zstd"`, "zstd.tmx", ""},
		{"infinite.tmx", `encoding="csv"`, "chunks.tmx", ""},
		{"infinite.tmx", ``, "xml-chunks.tmx", ""},
		{"infinite.tmx", `encoding="base64" compression="zstd"`, "chunks.tmj", ""},
	} {
		t.Run(form.to, func(t *testing.T) {
			rewrite(t, dir, form.from, "marked.tmx", `</map>`, `<layer visible="0" width="1" height="1"><data `+form.data+`/></layer></map>`)
			format := map[string]string{".tmx": "tmx", ".tmj": "json"}[filepath.Ext(form.to)]
			runTiled(t, dir, "tiled", append(strings.Fields(form.flags), "--export-map", format, "marked.tmx", form.to)...)
			saved, _ := os.ReadFile(filepath.Join(dir, form.to))
			for _, word := range regexp.MustCompile(`base64|gzip|zlib|zstd|chunk`).FindAllString(form.data+form.to, -1) {
				if !strings.Contains(string(saved), word) {
					t.Fatalf("Tiled did not save with %s", word)
				}
			}
			checkSame(t, mustLoad(t, Load, os.DirFS(dir), form.to), want)
		})
	}
}

func TestASmallMapIsTheSameInEveryForm(t *testing.T) { checkEveryForm(t, hamletFiles(t), "town.tmx") }

func TestTilesetsAndTemplatesMayBeJSON(t *testing.T) {
	dir := copyOf(t, hamletFiles(t, ".tsx", ".tsj", "chair.tx", "chair.tj"))
	for _, set := range []string{"sets/ground", "sets/things"} {
		runTiled(t, dir, "tiled", "--export-tileset", "json", set+".tsx", set+".tsj")
	}
	rewrite(t, dir, "sets/chair.tx", "sets/chair.tj", `(?s).+`, `{"type": "template", "tileset": {"firstgid": 1, "source": "things.tsj"},
		"object": {"gid": 2147483651, "name": "chair", "width": 10, "height": 12, "properties": [{"name": "pose", "value": "sit"}]}}`)
	checkSame(t, mustLoad(t, Load, os.DirFS(dir), "town.tmx"), mustLoad(t, Load, hamletFiles(t), "town.tmx"))
}

func TestASmallMapLooksAsTiledDrawsIt(t *testing.T) {
	// Offsets would make Tiled widen its picture.
	checkLooks(t, copyOf(t, hamletFiles(t, `offsetx="2.25" offsety="1"`, "", `offsetx="0.75"`, "", `offsety="4"`, "")), "town.tmx", 0)
}

func TestTiledsExamplesLookAsTiledDrawsThem(t *testing.T) {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds tiled/")
	}
	dir := copyOf(t, os.DirFS(filepath.Join(shared, "tiled")))
	// Objects between pixels are moved to the nearest, so their edges may differ.
	for name, tolerance := range map[string]float64{
		"perspective_walls.tmx": 0, "orthogonal-outside.tmx": 0, "sticker-knight/map/sandbox.tmx": 0.001, "sticker-knight/map/sandbox2.tmx": 0,
	} {
		t.Run(name, func(t *testing.T) {
			checkLooks(t, dir, name, tolerance)
			runTiled(t, dir, "tiled", "--embed-tilesets", "--detach-templates", "--export-map", "json", name, name+".tmj")
			checkSame(t, mustLoad(t, LoadScenery, os.DirFS(dir), name), mustLoad(t, LoadScenery, os.DirFS(dir), name+".tmj"))
		})
	}
	// Tiled before 1.9 cannot draw the forest, whose tiles are parts of one image.
	forest := mustLoad(t, LoadScenery, os.DirFS(dir), "forest/forest.tmx")
	if !slices.ContainsFunc(forest.Sprites, func(s *Sprite) bool { return s.Tile.Rect == image.Rect(521, 114, 681, 322) }) {
		t.Error("the forest's trees are not cut from their sheet")
	}
	_, err := LoadScenery(os.DirFS(dir), "hexagonal-mini.tmx")
	checkProblems(t, err, "this map is hexagonal")
}

// checkLooks allows a share of the pixels to differ from Tiled's picture.
func checkLooks(t *testing.T, dir, name string, tolerance float64) {
	t.Helper()
	// The rasterizer reads no templates, and draws the outlines of shapes.
	runTiled(t, dir, "tiled", "--detach-templates", "--export-map", "tmx", name, name+".drawn.tmx")
	text, err := os.ReadFile(filepath.Join(dir, name+".drawn.tmx"))
	if err != nil {
		t.Fatal(err)
	}
	pictured := regexp.MustCompile(` (gid|visible)=`)
	text = regexp.MustCompile(`<object [^>]*`).ReplaceAllFunc(text, func(tag []byte) []byte {
		if pictured.Match(tag) {
			return tag
		}
		return append([]byte(`<object visible="0"`), tag[len("<object"):]...)
	})
	if err := os.WriteFile(filepath.Join(dir, name+".drawn.tmx"), text, 0o600); err != nil {
		t.Fatal(err)
	}
	runTiled(t, dir, "tmxrasterizer", "--no-smoothing", name+".drawn.tmx", "tiled.png")
	file, err := os.Open(filepath.Join(dir, "tiled.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	want, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	got := render(t, mustLoad(t, LoadScenery, os.DirFS(dir), name))
	if got.Rect != want.Bounds() {
		t.Fatalf("the picture is %v, want %v", got.Rect, want.Bounds())
	}
	wrong, pixels := 0, got.Rect.Dx()*got.Rect.Dy()
	for i := range pixels {
		x, y := i%got.Rect.Dx(), i/got.Rect.Dx()
		a, b := got.RGBAAt(x, y), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
		apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 6 }
		if apart(a.R, b.R) || apart(a.G, b.G) || apart(a.B, b.B) || apart(a.A, b.A) {
			wrong++
		}
	}
	t.Logf("%d of %d pixels differ", wrong, pixels)
	if float64(wrong) > tolerance*float64(pixels) {
		t.Error("that is too many")
	}
}

// render draws a map by the rules that its types' comments give.
func render(t *testing.T, m *Map) *image.RGBA {
	var stamps []Sprite
	for _, l := range m.Layers {
		add := func(tile *Tile, flip Flip, bounds image.Rectangle) {
			stamps = append(stamps, Sprite{Tile: tile, Flip: flip, Bounds: bounds.Add(l.Offset), Opacity: l.Opacity, Tint: l.Tint, order: l.order})
		}
		if l.Picture != nil {
			add(l.Picture, 0, l.Picture.Rect)
		}
		for i := range m.Size.X * m.Size.Y {
			if tile, flip := l.At(i%m.Size.X, i/m.Size.X); tile != nil {
				size := tile.Rect.Size()
				if flip&FlipDiagonal != 0 {
					size.X, size.Y = size.Y, size.X
				}
				corner := image.Pt(i%m.Size.X*m.TileSize.X, (i/m.Size.X+1)*m.TileSize.Y)
				add(tile, flip, image.Rect(0, -size.Y, size.X, 0).Add(corner).Add(tile.Offset))
			}
		}
	}
	for _, s := range m.Sprites {
		stamps = append(stamps, *s)
	}
	slices.SortStableFunc(stamps, func(a, b Sprite) int { return cmp.Compare(a.order, b.order) })
	canvas, decoded := image.NewRGBA(image.Rect(0, 0, m.Size.X*m.TileSize.X, m.Size.Y*m.TileSize.Y)), map[*Image]image.Image{}
	for _, s := range stamps {
		tile := s.Tile.Frame(0)
		if decoded[tile.Image] == nil {
			var err error
			if decoded[tile.Image], err = tile.Image.Decode(); err != nil {
				t.Fatal(err)
			}
		}
		picture := flipped(s, decoded[tile.Image], tile.Rect)
		sx, sy := float64(s.Bounds.Dx())/float64(picture.Rect.Dx()), float64(s.Bounds.Dy())/float64(picture.Rect.Dy())
		sin, cos := math.Sincos(s.Rotation * math.Pi / 180)
		dx, dy := float64(s.Bounds.Min.X-s.Pivot.X), float64(s.Bounds.Min.Y-s.Pivot.Y)
		draw.NearestNeighbor.Transform(canvas, f64.Aff3{
			sx * cos, -sy * sin, float64(s.Pivot.X) + dx*cos - dy*sin,
			sx * sin, sy * cos, float64(s.Pivot.Y) + dx*sin + dy*cos,
		}, picture, picture.Rect, draw.Over, nil)
	}
	return canvas
}

// flipped is a sprite's pixels, mirrored, tinted and faded.
func flipped(s Sprite, sheet image.Image, part image.Rectangle) *image.NRGBA {
	size := part.Size()
	if s.Flip&FlipDiagonal != 0 {
		size.X, size.Y = size.Y, size.X
	}
	out := image.NewNRGBA(image.Rectangle{Max: size})
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		if s.Flip&FlipHorizontal != 0 {
			x = size.X - 1 - x
		}
		if s.Flip&FlipVertical != 0 {
			y = size.Y - 1 - y
		}
		if s.Flip&FlipDiagonal != 0 {
			x, y = y, x
		}
		c := color.NRGBAModel.Convert(sheet.At(part.Min.X+x, part.Min.Y+y)).(color.NRGBA)
		alpha := uint8(float64(times(c.A, s.Tint.A)) * s.Opacity)
		out.SetNRGBA(i%size.X, i/size.X, color.NRGBA{times(c.R, s.Tint.R), times(c.G, s.Tint.G), times(c.B, s.Tint.B), alpha})
	}
	return out
}
