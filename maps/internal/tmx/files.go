package tmx

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // Tilesets come in all of these formats.
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	_ "golang.org/x/image/bmp" // As above.
	_ "golang.org/x/image/webp"

	"ville/maps/userfile"
)

const maxPathBytes = 1024

// locate finds the file that an element names. A path that leads out of the
// folder, as Tiled writes for a file kept elsewhere, is never followed, but a
// copy inside the folder under the same last parts of the path is used.
func (r *reader) locate(at *element, written, what string) (string, bool) {
	if len(written) > maxPathBytes {
		r.report(at, "use a shorter one", "the path of this %s is over the limit of %d bytes", what, maxPathBytes)
		return "", false
	}
	dir, slashed := path.Dir(at.File), strings.ReplaceAll(strings.TrimSpace(written), `\`, "/")
	name := path.Join(dir, slashed)
	if what == "map" {
		name = path.Clean(slashed)
	}
	if fs.ValidPath(name) && !path.IsAbs(slashed) && !strings.Contains(slashed, ":") {
		found, err := r.spelling(name)
		if missing, ok := errors.AsType[*missingFile](err); ok {
			r.report(at, missing.fix(), "the %s %q is missing", what, name)
		} else if err != nil {
			r.report(at, "put a copy of the file itself there", "the %s %q cannot be used: %v", what, name, err)
		}
		return found, err == nil
	}
	parts := strings.Split(path.Clean("/"+slashed), "/")
	for i := 1; i < len(parts) && what != "map"; i++ {
		if found, err := r.spelling(path.Join(dir, path.Join(parts[i:]...))); err == nil {
			return found, true
		}
	}
	r.report(at, "copy it into the folder and choose the copy in Tiled", "the %s %q is outside the map's folder", what, written)
	return "", false
}

// missingFile is a name that its folder does not hold.
type missingFile struct {
	name   string
	others []string
}

func (m *missingFile) Error() string { return m.name + " is missing" }

func (m *missingFile) fix() string {
	if hint := userfile.DidYouMean(m.name, m.others); hint != "" {
		return "put it there, or " + hint
	}
	return "put it there, or choose another in Tiled"
}

// spelling is a path as the folder spells it, for Windows ignores case. Links
// are refused, as they may lead anywhere.
func (r *reader) spelling(name string) (string, error) {
	if r.files[name] {
		return name, nil
	}
	found := "."
	for part := range strings.SplitSeq(name, "/") {
		info, err := fs.Lstat(r.fsys, path.Join(found, part))
		if errors.Is(err, fs.ErrNotExist) {
			entries, _ := fs.ReadDir(r.fsys, found) // an unlisted folder just has no near misses
			missing := &missingFile{name: part}
			for _, entry := range entries {
				missing.others = append(missing.others, entry.Name())
			}
			i := slices.IndexFunc(missing.others, func(o string) bool { return userfile.Fold(o) == userfile.Fold(part) })
			if i < 0 {
				return "", missing
			}
			part = missing.others[i]
			info, err = entries[i].Info()
		}
		if err != nil {
			return "", err
		}
		if found = path.Join(found, part); info.Mode()&fs.ModeSymlink != 0 {
			return "", fmt.Errorf("%s is a link, and links are not followed", found)
		}
	}
	return found, nil
}

func (r *reader) read(at *element, name, what string) ([]byte, bool) {
	if !r.spend(at, 0, 0) {
		return nil, false
	}
	data, err := userfile.Read(r.fsys, name, maxFileBytes)
	if err != nil {
		r.report(at, "", "the %s %q cannot be read: %v", what, name, err)
		return nil, false
	}
	r.files[name] = true
	return data, r.spend(at, len(data), 0)
}

// spend counts toward the limits on a whole map, and is false once past them.
func (r *reader) spend(at *element, bytes, elements int) bool {
	within := func() bool { return r.bytes <= maxTotalBytes && r.elements <= maxElements }
	if !within() {
		return false
	}
	r.bytes, r.elements = r.bytes+bytes, r.elements+elements
	if !within() {
		r.refuse(at, "make the map smaller", "with its tilesets, templates and images the map is over the limit of %d MiB or %d parts",
			maxTotalBytes>>20, maxElements)
	}
	return within()
}

// open finds and parses a map, tileset or template.
func (r *reader) open(at *element, written, what string) *element {
	name, ok := r.locate(at, written, what)
	if !ok {
		r.unusable = true
		return nil
	}
	return r.parse(at, name, what)
}

// parse tells XML from JSON by the content, as people rename files.
func (r *reader) parse(at *element, name, what string) *element {
	data, ok := r.read(at, name, what)
	if !ok {
		r.unusable = true
		return nil
	}
	file := &element{Source: Source{File: name}}
	text, err := userfile.Text(data)
	if err != nil {
		r.refuse(file, "", "this is not a Tiled %s: %v", what, err)
		return nil
	}
	var root *element
	var syntax *syntaxError
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		syntax = &syntaxError{text: "the file is empty"}
	case start[0] == '{':
		root, syntax = parseJSON(name, text, what)
	case start[0] == '<':
		root, syntax = parseXML(name, text)
	default:
		syntax = &syntaxError{1, fmt.Sprintf("it starts with %.12q, which is neither XML nor JSON", start[:min(len(start), 48)])}
	}
	switch {
	case syntax != nil:
		file.Line = syntax.line
		r.refuse(file, "undo the last edit, or save it again from Tiled", "this cannot be read as a Tiled %s: %s", what, syntax.text)
	case root.name != what:
		r.refuse(root, "choose the "+what+" that Tiled saved", "this file holds %.40q, not a Tiled %s", root.name, what)
	default:
		r.checkAttributes(root)
		return root
	}
	return nil
}

// readImage measures an image element's file without decoding it, and makes the
// element name it by its key in Pictures. After a problem it is false, and the
// element keeps the size that it claims.
func (r *reader) readImage(e *element) bool {
	name, data, ok := r.imageData(e)
	if !ok {
		return false
	}
	picture, known := r.doc.Pictures[name]
	if !known {
		picture = r.measure(e, name, data)
		r.doc.Pictures[name] = picture
	}
	if picture.Data == nil {
		return false
	}
	e.set("source", name)
	e.set("width", picture.Size.X)
	e.set("height", picture.Size.Y)
	return true
}

// imageData returns no data for a file that was read before.
func (r *reader) imageData(e *element) (name string, data []byte, ok bool) {
	if inline := e.take("data"); len(inline) > 0 {
		data, err := base64.StdEncoding.AppendDecode(nil, withoutSpace(inline[0].text))
		if err != nil {
			r.report(e, saveAgain, "the image inside this file is damaged")
		}
		return fmt.Sprintf("%s#%d", e.File, len(r.doc.Pictures)), data, err == nil
	}
	if name, ok = r.locate(e, e.get("source"), "image"); !ok {
		return "", nil, false
	}
	if _, known := r.doc.Pictures[name]; !known {
		data, ok = r.read(e, name, "image")
	}
	return name, data, ok
}

func (r *reader) measure(e *element, name string, data []byte) Picture {
	c, format, err := image.DecodeConfig(bytes.NewReader(data))
	cutShort := format == "png" && bytes.LastIndex(data, []byte("IEND")) < 0
	switch {
	case err != nil || cutShort || c.Width < 1 || c.Height < 1:
		r.report(e, "save it as a PNG", "the image %q is damaged, or not a PNG, JPEG, GIF, BMP or WebP", name)
	case c.Width > maxImageSide || c.Height > maxImageSide:
		r.report(e, "split it", "the image %q is %dx%d pixels, over the limit of %d each way", name, c.Width, c.Height, maxImageSide)
	case r.pixels+c.Width*c.Height > maxTotalPixels:
		r.report(e, "use fewer or smaller ones", "with %q the images are over the limit of %d million pixels", name, maxTotalPixels/1_000_000)
	default:
		r.pixels += c.Width * c.Height
		return Picture{data, image.Pt(c.Width, c.Height)}
	}
	return Picture{}
}

func withoutSpace(text []byte) []byte {
	return slices.DeleteFunc(text, func(b byte) bool { return b <= ' ' })
}
