package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// picture is one named piece of art.
type picture struct {
	name       string
	sheet      string // "things", the name of a tile sheet, or "part" for what is only pasted into others
	properties []property
	frames     []*canvas // more than one is an animation
	on, lit    []*canvas // while in use, and at night
	terrain    bool      // its 16 columns are the corner tiles of a terrain
	// solid says which columns of a block cannot be walked on; nil is none.
	solid func(column int) bool
}

func still(sheet, name string, c *canvas, properties ...property) *picture {
	return &picture{name: name, sheet: sheet, frames: []*canvas{c}, properties: properties}
}

// reader reads .art files, whose format docs/art.md describes.
type reader struct {
	pictures []*picture
	byName   map[string]*picture
}

// read adds the pictures of one file. Blank lines separate them.
func (r *reader) read(file, text string) error {
	line := 1
	for block := range strings.SplitSeq(strings.ReplaceAll(text, "\r", ""), "\n\n") {
		for _, variant := range expand(strings.TrimSpace(block)) {
			if err := r.readPicture(strings.Split(variant, "\n")); err != nil {
				return fmt.Errorf("%s:%d: %w", file, line, err)
			}
		}
		line += strings.Count(block, "\n") + 2
	}
	return nil
}

// expand copies a picture once for each variant in braces, replacing $ with
// the variant's ramp: "{red,moss:sage}" is red in red and moss in sage.
func expand(block string) []string {
	if block == "" || block[0] == '#' {
		return nil
	}
	before, rest, ok := strings.Cut(block, "{")
	if !ok {
		return []string{block}
	}
	variants, after, _ := strings.Cut(rest, "}")
	var copies []string
	for v := range strings.SplitSeq(variants, ",") {
		name, _, _ := strings.Cut(v, ":")
		copies = append(copies, before+name+strings.ReplaceAll(after, "$", v[strings.Index(v, ":")+1:]))
	}
	return copies
}

func (r *reader) readPicture(lines []string) error {
	p, err := parseHeader(lines[0])
	if err != nil {
		return err
	}
	if r.byName[p.name] != nil {
		return fmt.Errorf("%s is drawn twice", p.name)
	}
	base := p.frames[0]
	pen := pen{canvas: base, known: r.byName}
	var frames []*canvas
	looks := map[string]*[]*canvas{"frame": &frames, "on": &p.on, "lit": &p.lit}
	for _, line := range lines[1:] {
		for command := range strings.SplitSeq(line, ";") {
			words := strings.Fields(command)
			if len(words) == 0 {
				continue
			}
			if look := looks[words[0]]; look != nil {
				pen.canvas = base.clone()
				*look = append(*look, pen.canvas)
			} else if err := pen.run(words); err != nil {
				return fmt.Errorf("%s: %q: %w", p.name, strings.TrimSpace(command), err)
			}
		}
	}
	if frames != nil {
		p.frames = frames
	}
	r.byName[p.name] = p
	r.pictures = append(r.pictures, p)
	return nil
}

// parseHeader reads a line such as "things stove 16x28 kind=stove".
func parseHeader(line string) (*picture, error) {
	var sheet, name string
	var w, h int
	if _, err := fmt.Sscanf(line, "%s %s %dx%d", &sheet, &name, &w, &h); err != nil || min(w, h) < 1 {
		return nil, fmt.Errorf("%q should be a tileset, a name and a size such as 16x32", line)
	}
	if !slices.Contains([]string{"ground", "inside", "outside", "things", "part"}, sheet) {
		return nil, fmt.Errorf("unknown tileset %q", sheet)
	}
	p := still(sheet, name, newCanvas(w, h))
	for _, pair := range strings.Fields(line)[3:] {
		key, value, _ := strings.Cut(pair, "=")
		p.properties = append(p.properties, newProperty(key, strings.ReplaceAll(value, "_", " ")))
	}
	if sheet == "things" && !strings.Contains(line, " footprint=") {
		p.properties = append(p.properties, newProperty("footprint", 1))
	}
	return p, nil
}

// pen carries out drawing commands.
type pen struct {
	*canvas
	known map[string]*picture
	// The pixel rows that follow a "grid" command start at gridX, gridY.
	gridX, gridY int
	legend       map[rune]ink
}

var errArguments = errors.New("unknown command, or the wrong arguments for it")

func (p *pen) run(words []string) error {
	command, rest := words[0], words[1:]
	var n []int
	for len(rest) > 0 {
		number, err := strconv.Atoi(rest[0])
		if err != nil {
			break
		}
		n, rest = append(n, number), rest[1:]
	}
	switch {
	case command[0] == '|':
		return p.gridRow(command[1:])
	case command == "grid" && len(n) == 2:
		return p.startGrid(n[0], n[1], rest)
	case command == "use" && len(n) == 2 && len(rest) == 1 && p.known[rest[0]] != nil:
		p.paste(p.known[rest[0]].frames[0], n[0], n[1])
		return nil
	case command == "under" && len(n) == 2 && len(rest) == 1 && p.known[rest[0]] != nil:
		p.under(p.known[rest[0]].frames[0], n[0], n[1])
		return nil
	case len(rest) == 0:
		return p.plain(command, n)
	}
	i, err := parseInk(rest[0])
	if err != nil {
		return err
	}
	return p.inked(command, n, i, rest[1:])
}

// plain runs the commands that take no ink.
func (p *pen) plain(command string, n []int) error {
	switch {
	case command == "outline" && n == nil:
		p.outline()
	case command == "flip" && n == nil:
		*p.canvas = *p.flipped()
	case command == "books" && len(n) == 4:
		p.books(n[0], n[1], n[2], n[3])
	case command == "jars" && len(n) == 4:
		p.jars(n[0], n[1], n[2], n[3])
	default:
		return errArguments
	}
	return nil
}

// inked runs the commands that end in an ink. Shapes and dots repeat for as many numbers as are given.
func (p *pen) inked(command string, n []int, i ink, words []string) error {
	shape := map[string]func(x, y, w, h int, i ink){
		"rect": p.rect, "bevel": p.bevel, "box": p.box, "panel": p.panel, "oval": p.oval, "disc": p.disc, "ball": p.ball,
		"line": p.line, "leaves": p.leaves, "boughs": p.boughs, "speckle": p.speckle, "blooms": p.blooms, "heap": p.heap,
	}[command]
	switch {
	case command == "text" && len(n) == 2:
		p.text(n[0], n[1], strings.Join(words, " "), i)
	case len(words) > 0 || n == nil:
		return errArguments
	case shape != nil && len(n)%4 == 0:
		for ; len(n) > 0; n = n[4:] {
			shape(n[0], n[1], n[2], n[3], i)
		}
	case command == "dots" && len(n)%2 == 0:
		for ; len(n) > 0; n = n[2:] {
			p.set(n[0], n[1], i)
		}
	default:
		return errArguments
	}
	return nil
}

func (p *pen) startGrid(x, y int, legend []string) error {
	p.gridX, p.gridY, p.legend = x, y, map[rune]ink{}
	for _, entry := range legend {
		i, err := parseInk(entry[min(2, len(entry)):])
		if err != nil {
			return err
		}
		p.legend[rune(entry[0])] = i
	}
	return nil
}

func (p *pen) gridRow(row string) error {
	for x, mark := range row {
		if i, ok := p.legend[mark]; ok {
			p.set(p.gridX+x, p.gridY, i)
		} else if mark != '.' {
			return fmt.Errorf("%q is not in the grid's legend", mark)
		}
	}
	p.gridY++
	return nil
}
