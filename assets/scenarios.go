package assets

import (
	"embed"
	"io/fs"
)

//go:embed scenarios
var scenarios embed.FS

// Scenarios holds a folder for each built-in scenario.
func Scenarios() fs.FS { return folder(scenarios, "scenarios") }
