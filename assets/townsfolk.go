package assets

import (
	"embed"
	"io/fs"
)

//go:embed townsfolk
var townsfolk embed.FS

// Townsfolk holds what new towns are made from: names, jobs, characters and a
// Tiled project.
func Townsfolk() fs.FS { return folder(townsfolk, "townsfolk") }
