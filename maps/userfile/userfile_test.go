package userfile_test

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"ville/maps/userfile"
)

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "name = \"Zoë’s café\"\nhours = 7\n"
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"bare UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":      charmap.Windows1252,
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			data, err := saved.NewEncoder().Bytes([]byte(strings.ReplaceAll(clean, "\n", end)))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := userfile.Text(data); err != nil || string(got) != clean {
				t.Errorf("%s, %q: got %q, %v", name, end, got, err)
			}
		}
	}
	if _, err := userfile.Text([]byte("PK\x03\x04\x00\x00\x00\x00 a spreadsheet")); err == nil {
		t.Error("a binary file passed for text")
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Add([]byte("caf\xe9\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text, err := userfile.Text(data); err == nil && (!utf8.Valid(text) || bytes.ContainsAny(text, "\r\x00")) {
			t.Errorf("got %q", text)
		}
	})
}

func TestReadRefusesWhatIsTooLargeOrNoFile(t *testing.T) {
	fsys := fstest.MapFS{"dir/a": {Data: []byte("12345")}}
	if got, err := userfile.Read(fsys, "dir/a", 5); err != nil || string(got) != "12345" {
		t.Errorf("at the limit: %q, %v", got, err)
	}
	for name, want := range map[string]string{"dir/a": "limit of 4 B", "dir": "folder"} {
		if _, err := userfile.Read(fsys, name, 4); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	if _, err := userfile.Read(fsys, "b", 4); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestClosestSuggestsOnlyNearMisses(t *testing.T) {
	known := []string{"hours", "kind", "Zoë’s Café"}
	for word, want := range map[string]string{"huors": "hours", "knid": "kind", "zoe's cafe": "Zoë’s Café", "weather": "", "": ""} {
		if got, _ := userfile.Closest(word, known); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}

func TestProblemsPrintInOrderOnceEachAndAsPlainText(t *testing.T) {
	late := userfile.Problem{File: "a.tmx", Line: 9, Tile: &image.Point{X: 1, Y: 2}, Message: "bad\x1b[2J", Fix: "mend it"}
	err := userfile.Problems{late, {File: "a.tmx", Message: "early"}, late}.Err()
	if want := "a.tmx: early\na.tmx:9: tile 1,2: bad [2J; mend it"; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
	if err := userfile.Problems(nil).Err(); err != nil {
		t.Errorf("no problems gave %v", err)
	}
}
