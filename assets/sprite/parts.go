package sprite

import (
	"embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

//go:embed parts/*.txt
var partFiles embed.FS

// The views of a part. Facing left is the side view, mirrored.
const (
	front = iota
	side
	back
)

// part is one piece of pixel art, from every side.
type part struct {
	row      int // where its first line goes
	flattens int // for a hat, the row above which no hair shows
	views    [back + 1][][]ink
}

// library holds every part under "file/name". The files are compiled in and
// the tests read them all, so a fault in one is a programming error.
var library = sync.OnceValue(func() map[string]*part {
	parts := map[string]*part{}
	for _, file := range []string{"body", "top", "hair", "beard", "hat", "accessory", "portrait"} {
		text, err := partFiles.ReadFile("parts/" + file + ".txt")
		if err == nil {
			err = parseParts(parts, file, string(text))
		}
		if err != nil {
			panic(fmt.Sprintf("sprite: parts/%s.txt: %v", file, err))
		}
	}
	return parts
})

func parseParts(parts map[string]*part, file, text string) error {
	var current *part
	for n, line := range strings.Split(text, "\n") {
		var err error
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == ";":
		case fields[0] == "=" && len(fields) >= 3:
			current, err = parseHeader(fields[2:])
			parts[file+"/"+fields[1]] = current
		case current == nil || len(fields) > len(current.views):
			err = fmt.Errorf("want a header or up to three views, not %q", line)
		default:
			err = current.addRow(fields)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", n+1, err)
		}
	}
	return nil
}

func parseHeader(numbers []string) (p *part, err error) {
	p = &part{}
	if p.row, err = strconv.Atoi(numbers[0]); err == nil && len(numbers) > 1 {
		p.flattens, err = strconv.Atoi(numbers[1])
	}
	return p, err
}

func (p *part) addRow(views []string) error {
	for view, letters := range views {
		row := make([]ink, len(letters))
		for x, letter := range letters {
			var ok bool
			if row[x], ok = inkOf(letter); !ok {
				return fmt.Errorf("unknown letter %q", letter)
			}
		}
		if rows := p.views[view]; len(rows) > 0 && len(rows[0]) != len(row) {
			return fmt.Errorf("%q is %d wide, not %d", letters, len(row), len(rows[0]))
		}
		p.views[view] = append(p.views[view], row)
	}
	return nil
}

func inkOf(letter rune) (ink, bool) {
	for m, letters := range legend() {
		if t := strings.IndexRune(letters, letter); t >= 0 {
			return ink{material(m), tone(t)}, true
		}
	}
	return ink{}, letter == '.'
}
