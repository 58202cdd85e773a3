package save

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"testing"
	"time"
)

func picture(t *testing.T, width int) []byte {
	var b bytes.Buffer
	must(t, png.Encode(&b, image.NewGray(image.Rect(0, 0, width, 1))))
	return b.Bytes()
}

func exported(t testing.TB, info Info, records Records) []byte {
	data, err := encodeExport(info, records)
	must(t, err)
	return data
}

// forge wraps a raw body as an export file whose checksum is right.
func forge(t testing.TB, raw []byte) []byte {
	enc, err := newCompressor()
	must(t, err)
	return wrap(exportMagic, formatVersion, enc.EncodeAll(raw, nil))
}

func fields(parts ...string) (raw []byte) {
	for _, part := range parts {
		raw = append(append(raw, 0, 0, 0, byte(len(part))), part...)
	}
	return raw
}

func TestAnExportMovesASaveAndNeverOverwrites(t *testing.T) {
	from, to := NewStore(t.TempDir()), NewStore(t.TempDir())
	info := Info{Scenario: "trio", PlayTime: time.Minute, SavedAt: time.Unix(1e9, 0), Thumbnail: picture(t, 8)}
	must(t, put(from, "a", info, game(5)))
	var file bytes.Buffer
	wantError(t, from.Export("b", &file), ErrNotFound)
	must(t, from.Export("a", &file))
	must(t, to.Import(&file, "B"))
	wantError(t, to.Import(bytes.NewReader(exported(t, Info{}, game(1))), "b"), ErrExists)
	got, err := get(to, "b")
	must(t, err)
	if got.Name != "B" || got.Scenario != "trio" || got.PlayTime != time.Minute || !got.SavedAt.Equal(info.SavedAt) ||
		!bytes.Equal(got.Thumbnail, info.Thumbnail) || !same(got.Records, game(5)) {
		t.Fatalf("imported %+v", got.Info)
	}
}

func TestAnyFlipOrCutOfAnExportIsRefused(t *testing.T) {
	s, file := NewStore(t.TempDir()), exported(t, Info{}, Records{"a": noise(1, 100)})
	for i := range file {
		wantError(t, s.Import(bytes.NewReader(flip(file, i)), "a"), ErrDamaged)
		wantError(t, s.Import(bytes.NewReader(file[:i]), "a"), ErrDamaged)
	}
	if s.Exists("a") {
		t.Fatal("a refused import left a slot")
	}
}

func TestBadExportsWithGoodChecksumsAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"newer":        {wrap(exportMagic, formatVersion+1, nil), ErrNewer},
		"not zstd":     {wrap(exportMagic, formatVersion, []byte("hello")), ErrDamaged},
		"too few":      {forge(t, fields(`{"records":2}`, "a", "1")), ErrDamaged},
		"too many":     {forge(t, fields(`{"records":1}`, "a", "1", "b", "2")), ErrDamaged},
		"repeated":     {forge(t, fields(`{"records":2}`, "a", "1", "a", "2")), ErrDamaged},
		"absurd count": {forge(t, fields(`{"records":999999999}`)), ErrTooLarge},
		"absurd size":  {forge(t, append(fields(`{"records":1}`, "a"), 255, 255, 255, 255)), ErrTooLarge},
		"over budget":  {exported(t, Info{}, Records{"a": make([]byte, 600), "b": make([]byte, 600)}), ErrTooLarge},
	} {
		if _, _, err := decodeExport(bytes.NewReader(c.file), 1000); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestAnImportCarriesNoEscapeCodesOrHugePictures(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, s.Import(bytes.NewReader(exported(t, Info{Scenario: "a\x1b[2J", Thumbnail: picture(t, 50_000)}, nil)), "a"))
	if infos, _ := s.List(); infos[0].Scenario != "a?[2J" || infos[0].Thumbnail != nil {
		t.Fatalf("List = %+v", infos)
	}
}

func TestExportReportsAFailingWriter(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	r, w := io.Pipe()
	must(t, r.Close())
	wantError(t, s.Export("a", w), io.ErrClosedPipe)
}

// FuzzImport offers its input as the file, as the compressed body and as the raw body, because no mutation gets
// past a checksum by chance.
func FuzzImport(f *testing.F) {
	file := exported(f, Info{Scenario: "trio"}, Records{"a": []byte("hello"), "b": nil})
	body, err := unwrap(exportMagic, file)
	must(f, err)
	f.Add(file)
	f.Add(body)
	f.Add(fields(`{"info":{"thumbnail":"iVBORw0KGgo="},"records":2}`, "a", "1", "b", ""))
	enc, err := newCompressor()
	must(f, err)
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, wrap(exportMagic, 1, data), wrap(exportMagic, 1, enc.EncodeAll(data, nil))} {
			_, records, err := decodeExport(bytes.NewReader(file), 1<<16)
			if errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) || errors.Is(err, ErrTooLarge) {
				continue
			}
			must(t, err)
			_, again, err := decodeExport(bytes.NewReader(exported(t, Info{}, records)), 1<<16)
			if err != nil || !same(records, again) {
				t.Fatalf("an accepted file does not survive a second trip: %v", err)
			}
		}
	})
}
