package maps

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"ville/maps/userfile"
)

func checkProblems(t *testing.T, err error, wants ...string) {
	t.Helper()
	problems, _ := errors.AsType[userfile.Problems](err)
	if len(problems) != len(wants) {
		t.Fatalf("got %d problems, want %d:\n%v", len(problems), len(wants), err)
	}
	for i, want := range wants {
		if !strings.Contains(problems[i].Error(), want) {
			t.Errorf("got  %v\nwant %s", problems[i], want)
		}
	}
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	_, err := Load(hamletFiles(t,
		"ground.png", "grund.png", `name="wall"`, `name="wal"`, "07:00-21:00", "9-5", "1,1,1,1,1,1,1,1\n", "1,99,1,1,1,1,1,1\n",
		`name="footprint" type="int" value="0"`, `name="footprnt" value="0"`, `value="sit"`, `value="sat"`,
		`<object id="6"`, `<object name="shed" type="arena" x="60" y="24" width="20" height="24"/>
			<object name="attic" type="areana" width="9" height="9"/>
			<object name="cellar" width="9" height="9"/><object id="6"`,
	), "town.tmx")
	checkProblems(t, err,
		`sets/ground.tsx:2: the image "sets/grund.png" is missing; put it there, or did you mean "ground.png"?`,
		`sets/ground.tsx:3: the property "wal" is unknown; did you mean "wall"?`,
		`town.tmx:5: tile 1,5: layer "ground" has a tile that is in no tileset`,
		`town.tmx:26: tile 0,0: hours cannot be "9-5"; write them as "07:00-21:00"`,
		`town.tmx:31: tile 4,3: pose cannot be "sat"; did you mean "sit"?`,
		`town.tmx:32: tile 2,2: the property "footprnt" is unknown here; did you mean "footprint"?`,
		`town.tmx:35: tile 6,2: arena "shed" is outside every sector`,
		`town.tmx:36: tile 0,0: the type "areana" is unknown; did you mean "arena"?`,
		`town.tmx:37: tile 0,0: "cellar" has no type`)
}

func TestAMistakeIsNamed(t *testing.T) {
	for want, edits := range map[string][]string{
		"this map is isometric":                       {"orthogonal", "isometric"},
		"this map is hexagonal":                       {"orthogonal", "hexagonal"},
		"is newer than this game knows":               {`version="1.8"`, `version="2.0"`},
		"the limit is 1 to 2048 each way":             {`width="8" height="6" tilewidth`, `width="90000" height="90000" tilewidth`},
		"town.tmx:6: the tiles of layer \"ground\"":   {"1,1,1,1,1,1,1,1\n", "1,1\n"},
		`town.tmx:30: the x of this object is "1O"`:   {`gid="11" x="10"`, `gid="11" x="1O"`},
		"shows tile 77, which is in no tileset":       {`gid="11" x`, `gid="77" x`},
		"town.tmx:37: this cannot be read as a Tiled": {"</map>", ""},
		`holds "template", not a Tiled tileset`:       {"sets/ground.tsx", "sets/chair.tx"},
		`template "sets/seat.tx" is missing`:          {"chair.tx", "seat.tx"},
		"is outside the map's folder":                 {"ground.png", "../../secret.png"},
		"is damaged, or not a PNG":                    {"ground.png", "chair.tx"},
		"town.tmx:35: tile 0,4: the spawn point":      {`x="35" y="66"`, `x="5" y="50"`},
		`kitchen: oven" cannot be reached`:            {"2,1,1,1,1,2,2147483649", "2,1,2,1,1,2,2147483649", "2,1,1,1,1,2,1073741825", "2,2,1,1,1,2,1073741825"},
		"this arena has no name":                      {`name="kitchen"`, ""},
		"the map has no sectors":                      {`type="sector"`, `type="note"`},
	} {
		t.Run(want, func(t *testing.T) {
			_, err := Load(hamletFiles(t, edits...), "town.tmx")
			checkProblems(t, err, want)
		})
	}
}

func TestOversizedAndForeignFilesAreRefused(t *testing.T) {
	packer, _ := zstd.NewWriter(nil)
	bomb := base64.StdEncoding.EncodeToString(packer.EncodeAll(make([]byte, 16<<20), nil))
	const head = `<map tilewidth="1" tileheight="1" `
	for want, text := range map[string]string{
		"more than the 4 that its size": head + `width="2" height="2"><layer><data encoding="base64" compression="zstd">` + bomb + "</data></layer></map>",
		"3 layers of 2000x2000":         head + `width="2000" height="2000"><layer/><layer/><layer/></map>`,
		"limit of 10000000 cells":       head + `infinite="1"><layer><data><chunk width="99999" height="99999"/></data></layer></map>`,
		"nested over 64 deep":           head + ">" + strings.Repeat("<group>", 100),
		"which is the limit":            strings.Repeat(`{"layers":[`, 100),
		"limit of 64 MiB":               strings.Repeat(" ", 64<<20+1),
		"the file is empty":             "",
		"neither XML nor JSON":          "Name,Whisper",
		"some other JSON":               `{"name": "package"}`,
	} {
		_, err := Load(fstest.MapFS{"big.tmx": {Data: []byte(text)}}, "big.tmx")
		checkProblems(t, err, want)
	}
	fsys := hamletFiles(t)
	header := fsys["sets/ground.png"].Data[12:33]
	binary.BigEndian.PutUint32(header[4:], 50000)
	binary.BigEndian.PutUint32(header[17:], crc32.ChecksumIEEE(header[:17]))
	_, err := Load(fsys, "town.tmx")
	checkProblems(t, err, "50000x29 pixels, over the limit")
}

func TestAnImageThatWasCutShortIsReported(t *testing.T) {
	fsys := hamletFiles(t)
	fsys["sets/oven.png"].Data = fsys["sets/oven.png"].Data[:60]
	_, err := Load(fsys, "town.tmx")
	checkProblems(t, err, `"sets/oven.png" is damaged`)
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	outside, dir := t.TempDir(), t.TempDir()
	if err := errors.Join(os.CopyFS(outside, hamletFiles(t)), os.WriteFile(filepath.Join(dir, "town.tmx"), []byte(hamlet), 0o600)); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(filepath.Join(outside, "sets"), filepath.Join(dir, "sets")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	_, err := Load(os.DirFS(dir), "town.tmx")
	checkProblems(t, err, "is a link", "is a link", "is a link", "is a link")
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(hamlet), []byte(groundSet), []byte(chairTemplate))
	f.Add([]byte(`{"type":"map","infinite":true,"tilewidth":4,"tileheight":4,"tilesets":[{"firstgid":1,"source":"sets/ground.tsx"}],
		"layers":[{"type":"tilelayer","chunks":[{"x":-1,"y":0,"width":2,"height":1,"data":[1,1]}]},{"type":"objectgroup","objects":[
		{"name":"a","type":"sector","x":-4,"width":8,"height":4},{"template":"sets/chair.tx"}]}]}`),
		[]byte(`{"type":"tileset","tilewidth":5,"tileheight":5,"image":"oven.png","tiles":[{"id":0,"animation":[{"tileid":1,"duration":5}]}]}`),
		[]byte(`{"type":"template","tileset":{"firstgid":1,"source":"things.tsx"},"object":{"gid":1}}`))
	fsys := hamletFiles(f)
	f.Fuzz(func(t *testing.T, town, tileset, template []byte) {
		fsys["town.tmx"].Data, fsys["sets/ground.tsx"].Data, fsys["sets/chair.tx"].Data = bytes.Clone(town), bytes.Clone(tileset), bytes.Clone(template)
		if _, err := Load(fsys, "town.tmx"); err != nil && !errors.As(err, new(userfile.Problems)) {
			t.Fatalf("an error of type %T", err)
		}
		m, err := LoadScenery(fsys, "town.tmx")
		if err != nil {
			return
		}
		for _, s := range m.Sprites {
			if !s.Tile.Rect.In(image.Rectangle{Max: s.Tile.Image.Size}) {
				t.Fatalf("the tile %v is outside its image of %v", s.Tile.Rect, s.Tile.Image.Size)
			}
		}
	})
}
