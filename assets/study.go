package assets

import (
	"embed"
	"io/fs"
)

//go:embed study
var study embed.FS

// Study holds an evaluation's questions, the paper's figures and the report's page.
func Study() fs.FS { return folder(study, "study") }
