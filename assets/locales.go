package assets

import (
	"embed"
	"io/fs"
)

//go:embed locales
var locales embed.FS

// Locales holds the interface's text, one file for each language.
func Locales() fs.FS { return folder(locales, "locales") }
