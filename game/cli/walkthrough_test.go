package cli_test

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// editor changes a .tmx file as Tiled's tools would.
type editor struct {
	*testing.T
	tmx string
}

func (e *editor) tile(text string) (p image.Point) {
	if _, err := fmt.Sscanf(text, "%d,%d", &p.X, &p.Y); err != nil {
		e.Fatalf("%q is no tile: %v", text, err)
	}
	return p
}

func (e *editor) area(from, to string) image.Rectangle {
	return image.Rectangle{Min: e.tile(from), Max: e.tile(to).Add(image.Pt(1, 1))}
}

func (e *editor) find(text, pattern string) []string {
	m := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if m == nil {
		e.Fatalf("nothing matches %s", pattern)
	}
	return m
}

// picture is the global id of the tile with that art property, and its image's size attributes if it has its own.
func (e *editor) picture(tileset, art string) (gid int, size string) {
	data, err := os.ReadFile("my-town/tilesets/" + tileset + ".tsx")
	if err != nil {
		e.Fatal(err)
	}
	first, _ := strconv.Atoi(e.find(e.tmx, `firstgid="(\d+)" source="tilesets/`+tileset)[1])
	m := e.find(string(data), `(?s)<tile id="(\d+)">\s*<properties>\s*<property name="art" value="`+art+`">(.*?)</tile>`)
	id, _ := strconv.Atoi(m[1])
	return first + id, regexp.MustCompile(`width="\d+" height="\d+"`).FindString(m[2])
}

func (e *editor) paint(layer, tool string, area image.Rectangle, art string) {
	if tool == "Delete the objects" {
		e.tmx = regexp.MustCompile(`<object id="\d+" gid="\d+" x="\d+" y="\d+"[^>]*></object>`).ReplaceAllStringFunc(e.tmx, func(object string) string {
			if at := e.find(object, `x="(\d+)" y="(\d+)"`); e.tile(at[1] + "," + at[2]).Sub(image.Pt(0, 1)).Div(16).In(area) {
				return ""
			}
			return object
		})
		return
	}
	gid := 0
	if tool != "Erase" {
		gid, _ = e.picture("inside", art)
	}
	m := e.find(e.tmx, `(?s)(name="`+layer+`" width="(\d+)".*?<data encoding="csv">)(.*?)</data>`)
	width, _ := strconv.Atoi(m[2])
	cells := strings.Split(m[3], ",")
	for i := range cells {
		if p := image.Pt(i%width, i/width); p.In(area) && (tool != "Outline" || !p.In(area.Inset(1))) {
			cells[i] = strconv.Itoa(gid)
		}
	}
	e.tmx = strings.Replace(e.tmx, m[0], m[1]+strings.Join(cells, ",")+"</data>", 1)
}

func (e *editor) insert(layer, attributes, properties string) {
	id := e.find(e.tmx, `nextobjectid="(\d+)"`)
	n, _ := strconv.Atoi(id[1])
	properties = regexp.MustCompile(`(\w+) = ([^,]+),?`).ReplaceAllString(properties, `<property name="$1" value="$2"/>`)
	group := e.find(e.tmx, `<objectgroup id="\d+" name="`+layer+`">`)[0]
	e.tmx = strings.NewReplacer(id[0], fmt.Sprintf(`nextobjectid="%d"`, n+1),
		group, fmt.Sprintf(`%s<object id="%d" %s><properties>%s</properties></object>`, group, n, attributes, properties)).Replace(e.tmx)
}

// follow does what a row of one of the manual's tables says.
func (e *editor) follow(heading string, cells []string) {
	switch heading {
	case "Do":
		e.paint(cells[0], cells[1], e.area(cells[2], cells[3]), cells[4])
	case "Type":
		r := e.area(cells[2], cells[3])
		e.insert("Places", fmt.Sprintf(`name=%q type=%q x="%d" y="%d" width="%d" height="%d"`, cells[0], cells[1], r.Min.X*16, r.Min.Y*16, r.Dx()*16, r.Dy()*16), cells[4])
	case "Picture":
		gid, size := e.picture("things", cells[1])
		at := e.tile(cells[2])
		e.insert("Things", fmt.Sprintf(`name=%q gid="%d" x="%d" y="%d" %s`, cells[0], gid, at.X*16, at.Y*16+16, size), cells[3])
	}
}

// editMap follows the tables, and has Tiled itself save the result where it is installed.
func editMap(t *testing.T, manual string) {
	const file = "my-town/town.tmx"
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	e, heading := &editor{t, string(data)}, ""
	for line := range strings.Lines(strings.ReplaceAll(manual, "`", "")) {
		cells := regexp.MustCompile(`\s*\|\s*`).Split(line, -1)
		switch {
		case !strings.HasPrefix(line, "|"):
			heading = ""
		case heading != "" && !strings.HasPrefix(line, "|-"):
			e.follow(heading, cells[1:])
		default:
			heading = cmp.Or(heading, cells[2])
		}
	}
	writeFile(t, file, e.tmx)
	if tiled, err := exec.LookPath("tiled"); err == nil {
		save := exec.CommandContext(t.Context(), tiled, "--export-map", "tmx", file, file)
		save.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+t.TempDir())
		if out, err := save.CombinedOutput(); err != nil {
			t.Fatalf("Tiled could not save the map: %v\n%s", err, out)
		}
	}
}

func TestTheWalkThroughWorksAsWritten(t *testing.T) {
	page, err := os.ReadFile("../../docs/own-town.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	manual, _, _ := strings.Cut(string(page), "## Changing the cast")
	var seen strings.Builder
	for i, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(manual, -1) {
		if block[1] == "toml" {
			writeFile(t, strings.Fields(block[2])[1], block[2])
			continue
		}
		commands, typed, _ := strings.Cut(block[2], "> ")
		for command := range strings.Lines(commands) {
			seen.WriteString(succeed(t, strings.ReplaceAll(typed, "\n> ", "\n"), strings.Fields(command)[1:]...))
		}
		if i == 0 {
			editMap(t, manual)
		}
	}
	wantText(t, seen.String(), "my-town is fine: 26 residents", "Corner Bakery: bakehouse")
	for _, answer := range []string{`(?m)^Nora Bell: .*baker`, `(?m)^Nora Bell: .*brother`} {
		if !regexp.MustCompile(answer).MatchString(seen.String()) {
			t.Errorf("nothing matches %s in:\n%s", answer, seen.String())
		}
	}

	t.Run("the new room, objects and activity are used", func(t *testing.T) {
		day := succeed(t, "until 15:00\nmemories Nora\n", "console", "--scenario", "my-town")
		wantText(t, day, "grinding flour", "baking loaves", "selling bread")
		states := succeed(t, strings.Repeat("run 5m\nobject flour mill\nobject Corner Bakery: oven\n", 36), "console", "--scenario", "my-town")
		wantText(t, states, "rumbling", "hot")
	})
}
