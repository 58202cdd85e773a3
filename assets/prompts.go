package assets

import (
	"embed"
	"io/fs"
)

//go:embed prompts
var prompts embed.FS

// Prompts holds the templates of what is put to a language model.
func Prompts() fs.FS { return folder(prompts, "prompts") }
