package towns_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ville/agents/clock"
	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/game/internal/reference"
	"ville/game/internal/towns"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/story"
	"ville/maps/town"
)

const annsFolder = "personas/Ann Lee/bootstrap_memory/"

// hamlet is a simulation and its maze in one folder: a hut with a bed, and a
// sealed vault, on 6 by 3 tiles.
func hamlet() fstest.MapFS {
	vector := strings.ReplaceAll(fmt.Sprint(llmtest.Vector("hens")), " ", ",")
	node := func(n int, kind, description, filling string) string {
		return fmt.Sprintf(`"node_%d": {"node_count": %[1]d, "type": %q, "created": "2023-02-13 07:0%[1]d:00", "subject": "Ann Lee", "object": "Bo Reed",
			"description": %[3]q, "embedding_key": "key %[1]d", "poignancy": %[1]d, "filling": %[4]s}`, n, kind, description, filling)
	}
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"matrix/maze_meta_info.json":                   `{"maze_width": 6, "maze_height": 3}`,
		"matrix/maze/collision_maze.csv":               "0, 0, 0, 0, 9, 0,  0, 0, 0, 0, 9, 9,  0, 0, 0, 0, 0, 0",
		"matrix/maze/sector_maze.csv":                  "1, 1, 1, 0, 0, 2,  1, 1, 1, 0, 0, 0,  0, 0, 0, 0, 0, 0",
		"matrix/maze/arena_maze.csv":                   "3, 3, 3, 0, 0, 0,  3, 3, 3, 0, 0, 0,  0, 0, 0, 0, 0, 77",
		"matrix/maze/game_object_maze.csv":             "4, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0",
		"matrix/special_blocks/sector_blocks.csv":      "1, World, hut \r\n2, World, vault\r\n",
		"matrix/special_blocks/arena_blocks.csv":       "3, World, hut, main room",
		"matrix/special_blocks/game_object_blocks.csv": "4, World, <all>, bed",
		"reverie/meta.json": `{"start_date": "February 13, 2023", "curr_time": "February 13, 2023, 09:00:00", "sec_per_step": 10,
			"persona_names": ["Ann Lee"], "step": 3240}`,
		"environment/0.json":    `{"Ann Lee": {"x": 0, "y": 0}}`,
		"environment/3240.json": `{"Ann Lee": {"x": 4, "y": 2}}`,
		annsFolder + "scratch.json": `{"age": 30, "innate": "shy, kind", "learned": "Ann Lee is a poet", "living_area": "World:hut:main room",
			"f_daily_schedule_hourly_org": [["sleeping", 480], ["feeding her hens", 120], ["sleeping", -5], ["sleeping", 840]]}`,
		annsFolder + "spatial_memory.json":                `{"World": {"hut": {"main room": ["bed"]}}}`,
		annsFolder + "associative_memory/embeddings.json": `{"key 1": ` + vector + `}`,
		annsFolder + "associative_memory/nodes.json": "{" + strings.Join([]string{
			node(5, "thought", "Hens are restful", `["node_4", "node_1", "node_9"]`),
			node(4, "thought", "this is blank", `"node_1"`),
			node(3, "thought", "Ann Lee likes hens", "null"),
			node(2, "chat", "conversing about hens", `[["Ann Lee", "Hens?"], ["Bo Reed", "Hens."]]`),
			node(1, "event", "Ann Lee is counting hens", "[]"),
		}, ",") + "}",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func convert(simulation, maze reference.Folder) (folder towns.Folder, notes string, err error) {
	s, err := reference.ReadSimulation(simulation)
	if err != nil {
		return nil, "", err
	}
	note := func(format string, args ...any) { notes += fmt.Sprintf(format+"\n", args...) }
	im := towns.Import{Simulation: s, Name: "sim", Assets: maze, Note: note}
	if _, own := simulation.FS.(fstest.MapFS); own {
		im.EmbedModel = llmtest.EmbedModel
	}
	folder, err = im.Folder()
	return folder, notes, err
}

func convertHamlet(files fstest.MapFS) (towns.Folder, string, error) {
	return convert(reference.Folder{FS: files}, reference.Folder{FS: files})
}

func TestAnImportKeepsEveryShapeOfMemory(t *testing.T) {
	folder, notes, err := convertHamlet(hamlet())
	sc := opened(t, folder, err)
	sc, err = scenario.FromFiles(sc.Files) // as a save would
	if err != nil {
		t.Fatal(err)
	}
	ann := play(t, sc, 0, runner.Options{}).Person("Ann Lee")
	var got []string
	for _, m := range ann.Memory.Range(0, 7) {
		got = append(got, fmt.Sprint(m.Time.Clock(), " ", m.Kind, " ", m.Importance, m.Evidence, m.Depth, " ", m.Text))
	}
	want := []string{
		"07:01 observation 1 [] 0 Ann Lee is counting hens",
		"07:02 conversation 2 [] 0 conversing about hens",
		"07:03 reflection 3 [] 1 Ann Lee likes hens",
		"07:04 reflection 4 [1] 1 this is blank",
		"07:05 reflection 5 [4 1] 2 Hens are restful",
		"07:02 conversation 2 [2] 0 I said to someone: “Hens?”",
		"07:02 conversation 2 [2] 0 Bo Reed said to me: “Hens.”",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if e, _ := ann.Blocks.At(sc.Start); ann.At != image.Pt(4, 2) || e.Doing != "feeding the hens" || e.End.Clock() != "10:00" {
		t.Errorf("she is at %v, with the plan %+v", ann.At, e)
	}
	if !strings.Contains(notes, `"vault"`) || !strings.Contains(notes, "1 reference to no earlier memory") {
		t.Errorf("what was left out went unsaid: %s", notes)
	}
}

func TestImportedVectorsServeOnlyTheirOwnModel(t *testing.T) {
	for model, wantEmbedded := range map[string]bool{llmtest.EmbedModel: false, "another": true} {
		folder, _, err := convertHamlet(hamlet())
		folder["vectors.json"] = bytes.Replace(folder["vectors.json"], []byte(llmtest.EmbedModel), []byte(model), 1)
		server := llmtest.New(t, llmtest.Options{})
		play(t, opened(t, folder, err), clock.Hour, runner.Options{Model: llm.Config{BaseURL: server.URL, EmbedModel: llmtest.EmbedModel}})
		var embedded []string
		for _, request := range server.Requests() {
			embedded = append(embedded, request.Input...)
		}
		if !slices.Contains(embedded, "Hens are restful") || slices.Contains(embedded, "Ann Lee is counting hens") != wantEmbedded {
			t.Errorf("with vectors by %s, these were embedded: %q", model, embedded)
		}
	}
}

// illustrated is the hamlet with a map and a tileset of its own.
func illustrated() fstest.MapFS {
	files, cells := hamlet(), strings.Repeat("1,", 17)+"1"
	layer := func(name string) string {
		return fmt.Sprintf(`<layer name=%q width="6" height="3"><data encoding="csv">%s</data></layer>`, name, cells)
	}
	files["visuals/world.tmx"] = &fstest.MapFile{Data: []byte(`<map version="1.8" orientation="orthogonal" width="6" height="3" tilewidth="32" tileheight="32">
		<tileset firstgid="1" name="set" tilewidth="32" tileheight="32" tilecount="1" columns="1"><image source="art/set.png" width="32" height="32"/></tileset>` +
		layer("Ground") + layer("Foreground L1") + layer("Collisions") + layer("Arena Blocks") + "</map>")}
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 32, 32))) // writing to memory cannot fail
	files["visuals/art/set.png"] = &fstest.MapFile{Data: picture.Bytes()}
	return files
}

func TestAMazeIsDrawnWithItsOwnTilesetsWhenTheyAreThere(t *testing.T) {
	files := illustrated()
	delete(files, "visuals/art/set.png")
	folder, notes, err := convertHamlet(files)
	ours := opened(t, folder, err).Map
	if !strings.Contains(notes, `"art/set.png" is missing`) {
		t.Errorf("the missing picture went unsaid: %s", notes)
	}

	folder, notes, err = convertHamlet(illustrated())
	theirs := opened(t, folder, err).Map
	if theirs.TileSize.X != 32 || len(theirs.Layers) != 2 || theirs.Layers[0].Above || !theirs.Layers[1].Above || folder["art/set.png"] == nil {
		t.Fatalf("tiles of %v on %d layers; %s", theirs.TileSize, len(theirs.Layers), notes)
	}
	for i := range 18 {
		p := image.Pt(i%6, i/6)
		if a, b := ours.Town.At(p), theirs.Town.At(p); ours.Town.Walkable(p) != theirs.Town.Walkable(p) || (a == nil) != (b == nil) || a != nil && a.Address != b.Address {
			t.Errorf("the two maps differ at %v", p)
		}
	}
}

func TestADamagedSimulationOrPastIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"reverie/meta.json", "February 13, 2023, 09", "Smarch 13, 2023, 09", "is not a time"},
		{"reverie/meta.json", "Ann Lee", "../../Ann", "scratch.json"},
		{annsFolder + "scratch.json", "30", `"thirty"`, `scratch.json:1: "age" cannot be a JSON string`},
		{annsFolder + "scratch.json", "hut:main", "hat:main", `did you mean "hut`},
		{annsFolder + "associative_memory/nodes.json", "null", "7", `"filling" must be`},
		{"matrix/maze/arena_maze.csv", ", 77", "", "there are 17 cells"},
		{"matrix/maze_meta_info.json", "6", "600000", "each side must be"},
	} {
		files := hamlet()
		files[c.file].Data = bytes.Replace(files[c.file].Data, []byte(c.old), []byte(c.new), 1)
		if _, _, err := convertHamlet(files); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: %v", c.file, c.new, err)
		}
	}
	whole, _, _ := convertHamlet(hamlet())
	for _, c := range []struct{ file, old, new, want string }{
		{"pasts/ann-lee.json", `"version": 1`, `"version": 2, "more": 1`, "use a newer Ville"},
		{"pasts/ann-lee.json", `"Y": 2`, `"Y": 1`, "nobody can stand on tile 4,1"},
		{"pasts/ann-lee.json", `"importance": 5`, `"importance": 50`, "memory 5 needs an importance"},
		{"pasts/ann-lee.json", `"id": 3`, `"id": 9`, "number them in order"},
		{"pasts/ann-lee.json", `"name": "Ann Lee"`, `"name": "Anne Lee"`, `did you mean "Ann Lee"?`},
		{"vectors.json", llmtest.EmbedModel, "", `needs a "model"`},
	} {
		folder := maps.Clone(whole)
		folder[c.file] = bytes.Replace(folder[c.file], []byte(c.old), []byte(c.new), 1)
		if _, err := folder.Open("sim"); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: %v", c.file, c.new, err)
		}
	}
}

// FuzzImport replaces one of a simulation's files. What converts must play.
func FuzzImport(f *testing.F) {
	names := slices.Sorted(maps.Keys(illustrated()))
	for i, name := range names {
		f.Add(uint8(i), illustrated()[name].Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		files := illustrated()
		files[names[int(which)%len(names)]].Data = data
		if folder, _, err := convertHamlet(files); err == nil {
			if sc, err := folder.Open("sim"); err == nil {
				play(t, sc, clock.Minute, runner.Options{})
			}
		}
	})
}

// FuzzPast replaces a resident's past, or the vectors. What is accepted must play.
func FuzzPast(f *testing.F) {
	whole, _, err := convertHamlet(illustrated())
	if err != nil {
		f.Fatal(err)
	}
	f.Add(whole["pasts/ann-lee.json"], whole["vectors.json"])
	f.Fuzz(func(t *testing.T, past, vectors []byte) {
		folder := maps.Clone(whole)
		folder["pasts/ann-lee.json"], folder["vectors.json"] = past, vectors
		if sc, err := folder.Open("sim"); err == nil {
			play(t, sc, clock.Minute, runner.Options{})
		}
	})
}

func sharedFolder(t *testing.T, name string) reference.Folder {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	dir := filepath.Join(shared, "reference", filepath.FromSlash(name))
	return reference.Folder{FS: os.DirFS(dir), Name: dir}
}

func TestTheReferencesSimulationsImportAndRunOn(t *testing.T) {
	for name, want := range map[string]struct{ residents, nodes int }{
		"base_the_ville_isabella_maria_klaus":           {3, 0},
		"base_the_ville_n25":                            {25, 0},
		"July1_the_ville_isabella_maria_klaus-step-3-8": {3, 537},
	} {
		t.Run(name, func(t *testing.T) {
			source := sharedFolder(t, "storage/"+name)
			folder, _, err := convert(source, sharedFolder(t, "the_ville"))
			sc := opened(t, folder, err)
			s, _ := reference.ReadSimulation(source)
			vectors, nodes := map[string]bool{}, 0
			for _, e := range sc.Vectors.List {
				vectors[e.Text] = sc.Vectors.Model == "text-embedding-ada-002" && len(e.Vector) == 1536
			}
			w := play(t, sc, 0, runner.Options{})
			for _, theirs := range s.Personas {
				ours, _ := w.Find(theirs.Name)
				if ours.At != *theirs.At || w.Now != s.Now.Time {
					t.Errorf("%s is at %v at %s", theirs.Name, ours.At, w.Now)
				}
				for _, address := range theirs.Places {
					if place := w.Town.Place(town.Address(address)); place == nil || !ours.Places.Knows(place) {
						t.Errorf("%s has forgotten %s", theirs.Name, address)
					}
				}
				for _, n := range theirs.Nodes {
					m := ours.Memory.Get(memory.ID(n.Count))
					cited := strings.ReplaceAll(fmt.Sprint(n.Filling.Evidence), "node_", "")
					if nodes++; !slices.Equal(strings.Fields(m.Text), strings.Fields(n.Description)) || float64(m.Importance) != n.Poignancy ||
						m.Time != n.Created.Time || fmt.Sprint(m.Evidence) != cited || !vectors[m.Text] {
						t.Errorf("%+v became %+v, of importance %d", n, *m.Record, m.Importance)
					}
				}
			}
			if len(sc.Cast) != want.residents || nodes != want.nodes {
				t.Errorf("%d residents with %d nodes", len(sc.Cast), nodes)
			}
			if knew := story.Trace(play(t, sc, clock.Day, runner.Options{}), "party"); len(knew) < 2 {
				t.Errorf("after a day only %v know of the party", knew)
			}
		})
	}
}

func TestPathsOnTheImportedMapAreAsLongAsTheReferences(t *testing.T) {
	folder, _, err := convert(sharedFolder(t, "storage/base_the_ville_n25"), sharedFolder(t, "the_ville"))
	sc := opened(t, folder, err)
	if got := towns.Describe(sc); got != "25 residents, 19 sectors, 63 arenas and 222 objects on 140 by 100 tiles" {
		t.Error(got)
	}
	data, err := os.ReadFile(sharedFolder(t, "shortest_paths.csv").Name)
	rows := strings.Fields(string(data))
	if err != nil || len(rows) < 2 {
		t.Fatal("no paths to compare with: ", err)
	}
	finder := town.NewPathfinder(sc.Map.Town)
	for _, row := range rows[1:] {
		var from, to town.Point
		var steps int
		if _, err := fmt.Sscanf(row, "%d,%d,%d,%d,%d", &from.X, &from.Y, &to.X, &to.Y, &steps); err != nil {
			t.Fatal(err)
		}
		if path, _ := finder.Path(from, to); len(path) != steps {
			var through []town.Address
			for _, p := range path {
				if place := sc.Map.Town.At(p); place != nil {
					through = append(through, place.Address)
				}
			}
			t.Errorf("%s: %d steps, through %q", row, len(path), slices.Compact(through))
		}
	}
}
