package main

import (
	"bytes"
	"image/png"
	"io/fs"
	"os"
	"path"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheCommittedTilesetsAreWhatIsPainted(t *testing.T) {
	files, err := paint(sources)
	if err != nil {
		t.Fatal(err)
	}
	committed := os.DirFS("../../../maps/tilesets")
	err = fs.WalkDir(committed, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(committed, name)
		if !sameContent(name, data, files[name]) {
			t.Errorf("%s is out of date: run go run ./assets/internal/paint", name)
		}
		delete(files, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name := range files {
		t.Errorf("%s is painted but not committed", name)
	}
}

// sameContent compares images by their pixels, since compression differs between Go releases.
func sameContent(name string, a, b []byte) bool {
	if path.Ext(name) != ".png" {
		return bytes.Equal(a, b)
	}
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	return errA == nil && errB == nil && reflect.DeepEqual(first, second)
}

func TestAMistakeInASourceIsNamedWithItsPlace(t *testing.T) {
	for source, want := range map[string]string{
		"# Notes.\n\nthings vat 16x16\nrect 0 0 4 wood3": `a.art:3: vat: "rect 0 0 4 wood3"`,
		"things vat 16x16\nrect 0 0 4 4 wod3":            `"wod3" is neither`,
		"things vat 16x16\nuse 0 0 lid":                  `"lid"`,
		"things vat 16x16\ngrid 0 0 a=red1\n|ab":         `'b' is not in the grid's legend`,
		"things vat\nrect 0 0 4 4 wood3":                 "a size such as 16x32",
		"things vat 16x16\n\nthings vat 16x16":           "vat is drawn twice",
		"thing vat 16x16":                                `unknown tileset "thing"`,
		"inside vat 16x20":                               "whole number of tiles",
	} {
		_, err := paint(fstest.MapFS{"sources/a.art": {Data: []byte(source)}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("painting %q gave %v, want %s", source, err, want)
		}
	}
}

func TestVariantsAndLooksArePaintedFromOneDrawing(t *testing.T) {
	r := reader{byName: map[string]*picture{}}
	if err := r.read("a.art", "things vat/{red,moss:sage} 2x1\ndots 0 0 $3\non; dots 1 0 fire4"); err != nil {
		t.Fatal(err)
	}
	moss := r.byName["vat/moss"]
	got := [][]ink{r.byName["vat/red"].frames[0].pix, moss.frames[0].pix, moss.on[0].pix}
	if want := [][]ink{{red.at(3), none}, {sage.at(3), none}, {sage.at(3), fire.at(4)}}; !reflect.DeepEqual(got, want) {
		t.Errorf("painted %v, want %v", got, want)
	}
}
