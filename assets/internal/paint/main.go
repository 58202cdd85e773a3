// Paint paints the town's art into maps/tilesets, and the game's icon into
// assets/icon. Run it from the module's root:
//
//	go run ./assets/internal/paint
//
// Furniture, plants and fittings are drawn by the files in sources; surfaces
// that must join up, such as terrain and roofs, are computed. It uses integers
// only, so that every machine paints the same pixels.
package main

import (
	"embed"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
)

//go:embed sources
var sources embed.FS

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	tilesets, err := paint(sources)
	if err != nil {
		return err
	}
	icon, err := paintIcon()
	if err != nil {
		return err
	}
	dir := filepath.Join("maps", "tilesets")
	// Emptying it removes the sprites that are no longer painted.
	sprites := filepath.Join(dir, "things")
	if err := errors.Join(os.RemoveAll(sprites), os.Mkdir(sprites, 0o755)); err != nil {
		return err
	}
	return errors.Join(tilesets.write(dir), icon.write(filepath.Join("assets", "icon")))
}

// paint makes every file of the tilesets folder.
func paint(fsys fs.FS) (folder, error) {
	r := reader{pictures: slices.Concat(groundPictures(), roomPictures(), housePictures()), byName: map[string]*picture{}}
	names, err := fs.Glob(fsys, "sources/*.art")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		if err := r.read(name, string(text)); err != nil {
			return nil, err
		}
	}
	bySheet := map[string][]*picture{}
	for _, p := range r.pictures {
		bySheet[p.sheet] = append(bySheet[p.sheet], p)
	}
	files := folder{}
	for _, name := range []string{"ground", "inside", "outside"} {
		if err := files.addSheet(name, bySheet[name]); err != nil {
			return nil, err
		}
	}
	return files, files.addCollection("things", bySheet["things"])
}

// write saves the files in dir, which must exist.
func (f folder) write(dir string) error {
	for name, data := range f {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
