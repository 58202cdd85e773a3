package assets

import (
	"embed"
	"io/fs"
)

//go:embed activities
var activities embed.FS

// Activities holds the built-in activities and troubles, as TOML files.
func Activities() fs.FS { return folder(activities, "activities") }
