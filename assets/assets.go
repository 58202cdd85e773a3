// Package assets holds the data that is embedded in the program: scenarios,
// activities, wording, prompts and interface text. Each folder has a function
// that returns it.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed activities
var activities embed.FS

// Activities holds the built-in activities and troubles, as TOML files.
func Activities() fs.FS { return folder(activities, "activities") }

//go:embed english
var english embed.FS

// English is the lexicon that typed English is read with: word classes,
// spellings and phrasings.
func English() fs.FS { return folder(english, "english") }

//go:embed locales
var locales embed.FS

// Locales holds the interface's text, one file for each language.
func Locales() fs.FS { return folder(locales, "locales") }

//go:embed prompts
var prompts embed.FS

// Prompts holds the templates of what is put to a language model.
func Prompts() fs.FS { return folder(prompts, "prompts") }

//go:embed scenarios
var scenarios embed.FS

// Scenarios holds a folder for each built-in scenario.
func Scenarios() fs.FS { return folder(scenarios, "scenarios") }

//go:embed study
var study embed.FS

// Study holds an evaluation's questions, the paper's figures and the report's page.
func Study() fs.FS { return folder(study, "study") }

//go:embed townsfolk
var townsfolk embed.FS

// Townsfolk holds what new towns are made from: names, jobs, characters and a
// Tiled project.
func Townsfolk() fs.FS { return folder(townsfolk, "townsfolk") }

//go:embed wording
var wording embed.FS

// Wording is what the built-in mind says and thinks, as TOML files.
func Wording() fs.FS { return folder(wording, "wording") }

// folder roots an embedded tree at dir.
func folder(files fs.FS, dir string) fs.FS {
	sub, err := fs.Sub(files, dir)
	if err != nil {
		panic(err) // only for a malformed constant
	}
	return sub
}
