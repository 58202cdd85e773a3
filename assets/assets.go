// Package assets holds the data that is embedded in the program: scenarios,
// activities, wording, prompts and interface text. Each folder has a function
// that returns it.
package assets

import "io/fs"

// folder roots an embedded tree at dir.
func folder(files fs.FS, dir string) fs.FS {
	sub, err := fs.Sub(files, dir)
	if err != nil {
		panic(err) // only for a malformed constant
	}
	return sub
}
