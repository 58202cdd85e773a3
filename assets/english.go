package assets

import (
	"embed"
	"io/fs"
)

//go:embed english
var english embed.FS

// English is the lexicon that typed English is read with: word classes,
// spellings and phrasings.
func English() fs.FS { return folder(english, "english") }
