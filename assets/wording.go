package assets

import (
	"embed"
	"io/fs"
)

//go:embed wording
var wording embed.FS

// Wording is what the built-in mind says and thinks, as TOML files.
func Wording() fs.FS { return folder(wording, "wording") }
