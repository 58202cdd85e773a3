package assets

import (
	"embed"
	"image"
	"image/png"
	"io/fs"
)

//go:embed icon
var icon embed.FS

// Icon is the game's icon in each of its sizes, for the desktop to choose from.
func Icon() ([]image.Image, error) {
	names, err := fs.Glob(icon, "icon/*.png")
	if err != nil {
		return nil, err
	}
	sizes := make([]image.Image, len(names))
	for i, name := range names {
		file, err := icon.Open(name)
		if err != nil {
			return nil, err
		}
		if sizes[i], err = png.Decode(file); err != nil {
			return nil, err
		}
	}
	return sizes, nil
}
