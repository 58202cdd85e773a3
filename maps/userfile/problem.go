// Package userfile helps to read files that people wrote: it decodes text
// however it was saved, compares names forgivingly, and reports mistakes with
// their place and their fix.
package userfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// Problem is one mistake in a file.
type Problem struct {
	File    string
	Line    int          // from 1; 0 if no line is to blame
	Tile    *image.Point // where on the map, if anywhere
	Message string       // what is wrong, without a full stop
	Fix     string       // what to do about it; may be empty
}

// Error is one line, as in `town.tmx:12: tile 3,4: what is wrong; the fix`.
// Control characters are blanked, as the text comes partly from the file.
func (p Problem) Error() string {
	var b strings.Builder
	switch {
	case p.File != "" && p.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", p.File, p.Line)
	case p.File != "":
		b.WriteString(p.File + ": ")
	case p.Line > 0:
		fmt.Fprintf(&b, "line %d: ", p.Line)
	}
	if p.Tile != nil {
		fmt.Fprintf(&b, "tile %d,%d: ", p.Tile.X, p.Tile.Y)
	}
	b.WriteString(p.Message)
	if p.Fix != "" {
		b.WriteString("; " + p.Fix)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, b.String())
}

// TooNew is the message and the fix for a file of a version that is yet to come.
func TooNew(version, newest int) (message, fix string) {
	return fmt.Sprintf("this file is version %d, and this Ville reads up to version %d", version, newest), "use a newer Ville"
}

// JSONProblem words an error from decoding data, with its line if it has one.
func JSONProblem(file string, data []byte, err error) Problem {
	p := Problem{File: file, Message: strings.TrimPrefix(err.Error(), "json: ")}
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		p.Line, p.Message, p.Fix = line(syntax.Offset), "this is not JSON: "+p.Message, "the file may have been cut short"
	} else if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		p.Line, p.Message = line(kind.Offset), fmt.Sprintf("%q cannot be a JSON %s", kind.Field, kind.Value)
	}
	return p
}

// Problems is every mistake that was found.
type Problems []Problem

// ProblemsIn is the problems that err holds. Any other error but nil becomes
// one problem with file.
func ProblemsIn(file string, err error) Problems {
	problems, ok := errors.AsType[Problems](err)
	if !ok && err != nil {
		return Problems{{File: file, Message: err.Error()}}
	}
	return problems
}

// Under is the problems as seen from outside dir, the folder of their files.
func (ps Problems) Under(dir string) Problems {
	moved := slices.Clone(ps)
	for i := range moved {
		moved[i].File = filepath.Join(dir, moved[i].File)
	}
	return moved
}

// Error has one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err is nil if there are no problems, and otherwise the problems in order of
// file and line, without repeats.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	seen := make(map[string]bool, len(ps))
	var unique Problems
	for _, p := range ps {
		if text := p.Error(); !seen[text] {
			seen[text] = true
			unique = append(unique, p)
		}
	}
	slices.SortStableFunc(unique, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return unique
}
