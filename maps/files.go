package maps

import (
	"embed"
	"io/fs"
)

// Ville is the name of the built-in map in [Files].
const Ville = "ville.tmx"

//go:embed ville.tmx tilesets
var files embed.FS

// Files holds the built-in map and its tilesets.
func Files() fs.FS { return files }
