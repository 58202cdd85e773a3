package reference

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"ville/maps/layout"
	"ville/maps/userfile"
)

// ReadMatrix reads the matrix folder of a maze's assets. The geometry has no
// spawn tile yet. An id that no legend lists is no place, as in the reference.
func ReadMatrix(assets Folder) (layout.Geometry, error) {
	const info = "matrix/maze_meta_info.json"
	r := &reader{Folder: assets}
	var meta struct {
		Width  int `json:"maze_width"`
		Height int `json:"maze_height"`
	}
	if !r.has("matrix") {
		r.fail("", "there is no matrix folder here", "name the folder that holds it, such as static_dirs/assets/the_ville")
	} else if r.json(info, &meta) && (min(meta.Width, meta.Height) < 1 || max(meta.Width, meta.Height) > maxSide) {
		r.fail(info, fmt.Sprintf("the maze is %d by %d tiles", meta.Width, meta.Height), fmt.Sprintf("each side must be from 1 to %d", maxSide))
	}
	if len(r.problems) > 0 {
		return layout.Geometry{}, r.problems.Err()
	}
	g := layout.Geometry{Size: image.Pt(meta.Width, meta.Height), Tiles: make([]layout.Tile, meta.Width*meta.Height)}
	for i, id := range r.cells("collision", g.Size) {
		g.Tiles[i].Blocked = id != "0"
	}
	for layer, field := range map[string]func(*layout.Tile) *string{
		"sector":      func(t *layout.Tile) *string { return &t.Sector },
		"arena":       func(t *layout.Tile) *string { return &t.Arena },
		"game_object": func(t *layout.Tile) *string { return &t.Object },
	} {
		names := r.legend(layer)
		for i, id := range r.cells(layer, g.Size) {
			*field(&g.Tiles[i]) = names[id]
		}
	}
	return g, r.problems.Err()
}

// cells lists a layer's ids, on one line or on many.
func (r *reader) cells(layer string, size image.Point) []string {
	file := "matrix/maze/" + layer + "_maze.csv"
	data, ok := r.text(file)
	if !ok {
		return nil
	}
	var ids []string
	for id := range strings.FieldsFuncSeq(string(data), func(c rune) bool { return c == ',' || c == ';' || c == '"' || unicode.IsSpace(c) }) {
		if ids = append(ids, id); len(ids) > maxSide*maxSide {
			break
		}
	}
	if len(ids) != size.X*size.Y {
		r.fail(file, fmt.Sprintf("there are %d cells, and a maze of %d by %d has %d", len(ids), size.X, size.Y, size.X*size.Y), "export the layer again")
		return nil
	}
	return ids
}

// legend gives each id's name, which is the last column.
func (r *reader) legend(layer string) map[string]string {
	file := "matrix/special_blocks/" + layer + "_blocks.csv"
	data, _ := r.text(file)
	names := map[string]string{}
	for i, line := range strings.Split(string(data), "\n") {
		fields := strings.FieldsFunc(strings.TrimRight(line, ",;\t "), func(c rune) bool { return c == ',' || c == ';' || c == '\t' })
		if len(fields) == 1 && strings.TrimSpace(fields[0]) != "" {
			r.failAt(file, i+1, "the row has only one column", "write an id first and a name last")
			break
		} else if len(fields) > 1 {
			names[strings.Trim(fields[0], `" `)] = userfile.Tidy(strings.Trim(fields[len(fields)-1], `" `))
		}
	}
	return names
}
