package scenario

import (
	"fmt"
	stdmaps "maps"
	"path/filepath"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/maps"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// Lengths of text, in characters.
const (
	maxPhrase    = 120
	maxSentence  = 1000
	maxParagraph = 6000
)

// reader turns files into a scenario. It carries on past mistakes, even with no
// map, to find the rest.
type reader struct {
	files       map[string][]byte
	size        int    // of files, in bytes
	folder      string // as the user named it, for messages
	historyName string // the same
	world       *maps.Map
	problems    userfile.Problems
}

func (r *reader) shown(name string) string { return filepath.Join(r.folder, filepath.FromSlash(name)) }

func (r *reader) fail(file, message, fix string) {
	r.problems = append(r.problems, userfile.Problem{File: file, Message: message, Fix: fix})
}

// report adds an error's problems, whose files are in dir.
func (r *reader) report(err error, dir string) {
	r.problems = append(r.problems, userfile.ProblemsIn("", err).Under(dir)...)
}

func (r *reader) read(name string) (*Scenario, error) {
	s := &Scenario{Name: name, Map: r.world, Files: r.files}
	var err error
	if s.Activities, err = activity.Builtin(); err != nil {
		return nil, err
	}
	if data, ok := r.files[ActivitiesFile]; ok {
		if s.Activities, err = s.Activities.With(ActivitiesFile, data); err != nil {
			r.report(err, r.folder)
		}
	}
	head := form.Parse(r.shown(HeadFile), r.files[HeadFile], &r.problems)
	if head != nil && !head.Version(Version) {
		return nil, r.problems.Err()
	}
	c := newCasting(s)
	r.readResidents(c)
	if head != nil {
		s.readHead(head)
		if base := head.Get("base"); base.OneOf(Builtin()[0]) == "" && base.Text(form.MaxWord) != "" {
			c.unread = true // its residents are missing, which needs saying only once
		}
		c.choose(head.Get("cast"))
		s.Visitor = c.visitor(head.Get("visitor"))
		s.Events = c.events(head.Get("events"))
		s.Goals, s.Votes = c.goals(head)
		head.Finish()
	}
	if len(c.roles) == 0 && len(r.problems) == 0 {
		r.fail(r.shown(ResidentsDir), "nobody lives here", `add a file such as residents/ann.toml, with a "name" and an "about"`)
	}
	if s.Cast = c.complete(); len(s.Cast) > maxCast {
		r.fail(r.folder, fmt.Sprintf("a cast has %d residents at most", maxCast), "")
	}
	r.readPasts(s, c)
	if data, ok := r.files[historyFile]; ok {
		r.whisper(s.Cast, c, data)
	}
	if err := r.problems.Err(); err != nil {
		return nil, err
	}
	return s, nil
}

// readResidents reads the base's residents first, so that the folder's own may
// replace them.
func (r *reader) readResidents(c *casting) {
	for _, key := range slices.Sorted(stdmaps.Keys(r.files)) {
		if dir, _, _ := strings.Cut(key, "/"); dir == baseDir || dir == ResidentsDir {
			if top := form.Parse(r.shown(key), r.files[key], &r.problems); top != nil && top.Version(Version) {
				resident := c.readRole(top)
				resident.borrowed = dir == baseDir
				c.add(resident)
			} else {
				c.unread = true
			}
		}
	}
}
