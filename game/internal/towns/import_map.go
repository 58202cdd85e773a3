package towns

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	stdmaps "maps"
	"path"
	"slices"
	"strings"

	"ville/agents/social"
	"ville/assets"
	"ville/game/internal/reference"
	"ville/maps"
	"ville/maps/layout"
	"ville/maps/userfile"
)

// Stage is the map that a recorded day was played on.
func Stage(maze reference.Folder, recording *reference.Recording, note func(string, ...any)) (*maps.Map, error) {
	var anchors []image.Point
	for _, track := range recording.Tracks {
		anchors = append(anchors, track.Frames[0].At)
	}
	f, err := convertMap(maze, anchors, nil, note)
	if err != nil {
		return nil, err
	}
	return maps.Load(f.fs(), mapFile)
}

// convertMap makes a Tiled map of a maze. Anchors are tiles where people stand,
// and homes has each one's room.
func convertMap(maze reference.Folder, anchors []image.Point, homes map[string]string, note func(string, ...any)) (Folder, error) {
	g, err := reference.ReadMatrix(maze)
	if err != nil {
		return nil, err
	}
	g.Places = ownership(g, homes)
	if lost := keepReachable(&g, anchors); len(lost) > 0 {
		note("left out %s that nobody can walk to, such as %q", counted(len(lost), "place"), lost[0])
	}
	kit, err := layout.ReadKit(maps.Files())
	if err != nil {
		return nil, err
	}
	f, err := withOwnArt(maze.FS, kit, g)
	if err == nil {
		return f, nil
	} else if !errors.Is(err, fs.ErrNotExist) {
		first, _, _ := strings.Cut(err.Error(), "\n")
		first, _, _ = strings.Cut(first, "; ")
		note("the map is drawn with Ville's art, as its own cannot be used: visuals/%s", first)
	}
	tmx, err := kit.Dress(1, g)
	if err != nil {
		return nil, err
	}
	f = Folder{}
	return f, f.includeMap(tmx)
}

// withOwnArt lays the geometry over the Tiled map in visuals/, if all its
// tilesets are there.
func withOwnArt(maze fs.FS, kit *layout.Kit, g layout.Geometry) (Folder, error) {
	visuals, err := fs.Sub(maze, "visuals")
	if err != nil {
		return nil, err
	}
	names, _ := fs.Glob(visuals, "*.tmx") // the pattern is well formed
	if len(names) == 0 {
		return nil, fs.ErrNotExist
	}
	name := slices.MinFunc(names, func(a, b string) int { return cmp.Compare(len(a), len(b)) }) // not a dated copy
	scenery, err := maps.LoadScenery(visuals, name)
	if err != nil {
		return nil, err
	}
	f := Folder{}
	for _, source := range scenery.Sources {
		if err := f.include(visuals, source); err != nil {
			return nil, err
		}
	}
	theirs, err := userfile.Text(f[name])
	if err != nil {
		return nil, err
	}
	delete(f, name)
	f[mapFile], err = kit.Trace(theirs, g, func(layer string) (keep, above bool) {
		layer = userfile.Fold(layer)
		return !strings.Contains(layer, "blocks") && !strings.HasPrefix(layer, "collision"), strings.HasPrefix(layer, "foreground")
	})
	if err == nil {
		_, err = maps.Load(f.fs(), mapFile)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Base(name), err)
	}
	return f, f.include(assets.Townsfolk(), projectFile)
}

// ownership makes a home of each building that somebody lives in, and gives them
// the rooms that bear their name. As in the reference, any walk takes the shortest
// way, even through a home.
func ownership(g layout.Geometry, homes map[string]string) map[string]layout.Place {
	places := map[string]layout.Place{}
	own := func(address, kind, name string) {
		if p := places[address]; !slices.Contains(p.Owners, name) {
			p.Kind, p.Owners = kind, append(p.Owners, name)
			places[address] = p
		}
	}
	for _, t := range g.Tiles {
		places[t.Sector] = layout.Place{Shortcut: true}
	}
	for _, name := range slices.Sorted(stdmaps.Keys(homes)) {
		sector, _, _ := strings.Cut(homes[name], ": ")
		own(sector, "home", name)
		for _, t := range g.Tiles {
			if t.Sector == sector && strings.Contains(t.Arena, "'s ") && slices.Contains(strings.FieldsFunc(t.Arena, isBreak), social.Name(name).First()) {
				own(sector+": "+t.Arena, "", name)
			}
		}
	}
	return places
}

func isBreak(r rune) bool { return r == ' ' || r == '\'' }

// keepReachable sets the spawn, on the street nearest the middle of town. It
// takes out, and lists, the places that cannot be walked to from there.
func keepReachable(g *layout.Geometry, anchors []image.Point) (lost []string) {
	reached := heartland(g, anchors)
	if len(reached) == 0 {
		return nil // the layout refuses it, and says why
	}
	tile := func(p image.Point) layout.Tile { return g.Tiles[p.Y*g.Size.X+p.X] }
	var middle image.Point
	within := map[layout.Tile]bool{{}: true}
	for _, p := range reached {
		t := tile(p)
		middle = middle.Add(p)
		within[t], within[layout.Tile{Sector: t.Sector}], within[layout.Tile{Sector: t.Sector, Arena: t.Arena}] = true, true, true
	}
	middle = middle.Div(len(reached))
	remoteness := func(p image.Point) int {
		d := p.Sub(middle)
		return d.X*d.X + d.Y*d.Y + min(1, len(tile(p).Sector))<<24
	}
	g.Spawn = slices.MinFunc(reached, func(a, b image.Point) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	for i, t := range g.Tiles {
		kept := layout.Tile{}
		for _, deeper := range []layout.Tile{{Sector: t.Sector}, {Sector: t.Sector, Arena: t.Arena}, {Sector: t.Sector, Arena: t.Arena, Object: t.Object}} {
			if within[deeper] {
				kept = deeper
			} else if t.Sector != "" && (t.Arena != "" || deeper.Object == "") {
				lost = append(lost, reference.Address(":"+deeper.Sector+":"+deeper.Arena+":"+deeper.Object))
			}
		}
		kept.Blocked = t.Blocked
		g.Tiles[i] = kept
	}
	return slices.Compact(slices.Sorted(slices.Values(lost)))
}

// heartland is the stretch of free ground with most people on it, and among
// equals most objects. The largest is often the woods around the town.
func heartland(g *layout.Geometry, anchors []image.Point) (best []image.Point) {
	seen, people, most := make([]bool, len(g.Tiles)), map[image.Point]int{}, -1
	for _, p := range anchors {
		people[p]++
	}
	for i := range g.Tiles {
		tiles, score := flood(g, image.Pt(i%g.Size.X, i/g.Size.X), seen), 0
		for _, p := range tiles {
			score += people[p]*len(g.Tiles) + min(1, len(g.Tiles[p.Y*g.Size.X+p.X].Object))
		}
		if len(tiles) > 0 && score > most {
			best, most = tiles, score
		}
	}
	return best
}

// flood lists the unseen tiles that can be walked to from one.
func flood(g *layout.Geometry, from image.Point, seen []bool) (tiles []image.Point) {
	visit := func(p image.Point) {
		if i := p.Y*g.Size.X + p.X; p.In(image.Rectangle{Max: g.Size}) && !seen[i] && !g.Tiles[i].Blocked {
			seen[i], tiles = true, append(tiles, p)
		}
	}
	visit(from)
	for i := 0; i < len(tiles); i++ {
		for _, step := range []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			visit(tiles[i].Add(step))
		}
	}
	return tiles
}
