// Package reference reads the files of the paper's reference implementation:
// simulations, the matrices of their map, and recorded days. It reads nothing
// outside the folder that it is given, and its errors are [userfile.Problems].
package reference

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"ville/agents/clock"
	"ville/maps/userfile"
)

// Limits, well above real use.
const (
	maxFile     = 1 << 30 // bytes; a long run's embeddings.json has tens of megabytes
	maxPersonas = 2000
	maxSteps    = 10_000_000
	maxSide     = 1024 // tiles
)

// Folder is a folder to read, and what to call it in messages.
type Folder struct {
	FS   fs.FS
	Name string
}

// reader collects the problems of one folder.
type reader struct {
	Folder
	problems userfile.Problems
}

func (r *reader) shown(file string) string { return filepath.Join(r.Name, filepath.FromSlash(file)) }

func (r *reader) fail(file, message, fix string) { r.failAt(file, 0, message, fix) }

func (r *reader) failAt(file string, line int, message, fix string) {
	r.problems = append(r.problems, userfile.Problem{File: r.shown(file), Line: line, Message: message, Fix: fix})
}

func (r *reader) has(file string) bool {
	_, err := fs.Stat(r.FS, file)
	return err == nil
}

func (r *reader) text(file string) ([]byte, bool) {
	data, err := userfile.Read(r.FS, file, maxFile)
	if err == nil {
		data, err = userfile.Text(data)
	}
	if errors.Is(err, fs.ErrNotExist) {
		r.fail(file, "the file is missing", "")
	} else if err != nil {
		r.fail(file, err.Error(), "")
	}
	return data, err == nil
}

func (r *reader) json(file string, into any) bool {
	data, ok := r.text(file)
	if !ok {
		return false
	}
	err := json.Unmarshal(data, into)
	if err != nil {
		r.problems = append(r.problems, userfile.JSONProblem(r.shown(file), data, err))
	}
	return err == nil
}

// Time is a moment as the reference writes it. Null is zero.
type Time struct{ clock.Time }

// UnmarshalText reads any of the reference's three layouts.
func (t *Time) UnmarshalText(text []byte) error {
	for _, layout := range []string{"January 2, 2006, 15:04:05", time.DateTime, "January 2, 2006"} {
		if at, err := time.Parse(layout, userfile.Tidy(string(text))); err == nil && at.Year() > 1970 && at.Year() < 9000 {
			t.Time = clock.Time(at.Unix())
			return nil
		}
	}
	return fmt.Errorf(`%.40q is not a time like "February 13, 2023, 17:00:00"`, text)
}

// Meta is meta.json.
type Meta struct {
	StartDate  Time     `json:"start_date"`
	Now        Time     `json:"curr_time"`
	SecPerStep int      `json:"sec_per_step"`
	Maze       string   `json:"maze_name"`
	Names      []string `json:"persona_names"`
	Step       int      `json:"step"`
}

func (r *reader) meta(file string) (m Meta, ok bool) {
	switch {
	case !r.json(file, &m):
	case m.Now.Time == 0 || m.StartDate.Time == 0:
		r.fail(file, `"start_date" or "curr_time" is missing`, "")
	case len(m.Names) == 0 || len(m.Names) > maxPersonas:
		r.fail(file, fmt.Sprintf(`"persona_names" has %d names`, len(m.Names)), fmt.Sprintf("list from 1 to %d", maxPersonas))
	case m.SecPerStep < 1 || m.SecPerStep > 3600:
		r.fail(file, `"sec_per_step" must be from 1 to 3600`, "")
	default:
		return m, true
	}
	return m, false
}

// Address turns "world:sector:arena:object" into "sector: arena: object". It
// drops the parts that are no place, such as "<random>".
func Address(theirs string) string {
	var parts []string
	for _, part := range strings.Split(theirs, ":")[1:] {
		if part = userfile.Tidy(part); part == "" || strings.HasPrefix(part, "<") {
			break
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ": ")
}

// FindAssets looks for a maze's folder around a simulation's, where a checkout
// of the reference keeps it.
func FindAssets(simulation, maze string) (string, bool) {
	dir, err := filepath.Abs(simulation)
	if err != nil || !filepath.IsLocal(maze) || strings.ContainsAny(maze, `/\`) {
		return "", false
	}
	for range 3 { // the simulation, its storage folder, and the server's
		for _, under := range []string{"static_dirs/assets", "assets", "."} {
			found := filepath.Join(dir, filepath.FromSlash(under), maze)
			if _, err := os.Stat(filepath.Join(found, "matrix")); err == nil {
				return found, true
			}
		}
		dir = filepath.Dir(dir)
	}
	return "", false
}
