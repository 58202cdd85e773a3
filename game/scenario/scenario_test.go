package scenario_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/game/scenario"
	"ville/maps"
)

func open(t testing.TB, source scenario.Source) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Open(source)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// folder writes files, given as name and content by turns.
func folder(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		name := filepath.Join(dir, pair[0])
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(pair[1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func member(t testing.TB, s *scenario.Scenario, name social.Name) scenario.Member {
	t.Helper()
	i := slices.IndexFunc(s.Cast, func(m scenario.Member) bool { return m.Persona.Name == name })
	if i < 0 {
		t.Fatalf("%s is not in the cast", name)
	}
	return s.Cast[i]
}

func wantProblems(t *testing.T, err error, wants ...string) {
	t.Helper()
	if err == nil {
		t.Fatal("there was no error")
	}
	for _, want := range wants {
		if !strings.Contains(filepath.ToSlash(err.Error()), want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
	if got := strings.Count(err.Error(), "\n") + 1; got != len(wants) {
		t.Errorf("%d problems, want %d:\n%v", got, len(wants), err)
	}
}

func TestTheVilleHasTwentyFiveDistinctPeople(t *testing.T) {
	s := open(t, scenario.Source{})
	if len(s.Cast) != 25 || s.Start != clock.Date(2023, 2, 13, 8, 0) || len(s.Topics) != 2 {
		t.Fatalf("%d residents from %s, topics %v", len(s.Cast), s.Start, s.Topics)
	}
	looks, ties := map[string]bool{}, 0
	for _, m := range s.Cast {
		p := m.Persona
		looks[m.Look.Hair+m.Look.HairColor+m.Look.TopColor] = true
		if len(p.Remarks) < 8 || len(p.Memories) < 6 || len(p.Routine.Habits) == 0 || p.Project == "" || p.Routine.Asleep(s.Start) {
			t.Errorf("%s is incomplete, or asleep at the start", p.Name)
		}
		for _, tie := range p.Ties {
			ties++
			if tie.View == "" || !slices.ContainsFunc(member(t, s, tie.Name).Persona.Ties, func(back mind.Tie) bool { return back.Name == p.Name }) {
				t.Errorf("%s's tie to %s has no view, or is not returned", p.Name, tie.Name)
			}
		}
	}
	if density := float64(ties) / (25 * 24); len(looks) != 25 || density < 0.17 || density > 0.23 {
		t.Errorf("%d looks, density %.2f", len(looks), density)
	}
}

func TestEachPieceOfNewsStartsAsOneSentence(t *testing.T) {
	news := regexp.MustCompile(`(?im)^.*\b(party|valentine|mayor|election|campaign|candida).*$`)
	var found []string
	for name, data := range open(t, scenario.Source{}).Files {
		if strings.HasPrefix(name, "residents/") {
			for _, line := range news.FindAllString(string(data), -1) {
				found = append(found, name+line)
			}
		}
	}
	slices.Sort(found)
	if want := []string{
		`residents/isabella-rodriguez.toml  "I am hosting a Valentine's Day party at Hobbs Cafe on 14 February 2023 from 17:00 to 19:00.",`,
		`residents/sam-moore.toml  "I am running for mayor.",`,
	}; !slices.Equal(found, want) {
		t.Errorf("%q", found)
	}
}

func TestTheTrioKnowsNobodyElse(t *testing.T) {
	s := open(t, scenario.Source{Scenario: "trio"})
	p := member(t, s, "Isabella Rodriguez").Persona
	if len(s.Cast) != 3 || len(p.Ties) != 2 || strings.Contains(strings.Join(p.Memories, " "), "Arthur") {
		t.Errorf("%d residents; %v; %v", len(s.Cast), p.Ties, p.Memories)
	}
}

func TestAScenarioOutlivesItsFolder(t *testing.T) {
	dir := folder(t, "scenario.toml", `base = "ville"
start = 2024-05-01T06:30:00
[settings]
sight = 5
off = "reflection"
[[events]]
at = "tomorrow 9am"
command = "whisper john lin: you miss the sea"
[[events]]
at = "7am"
command = "set Isabella's apartment: stove is burning"`,
		"activities.toml", "[activity.knit]\npurpose = 'leisure'\ndoing = 'knitting'",
		"h.csv", "Name,Whisper\nSam Moore,You like kites")
	if err := os.CopyFS(filepath.Join(dir, "own"), maps.Files()); err != nil {
		t.Fatal(err)
	}
	s := open(t, scenario.Source{Scenario: dir, Map: filepath.Join(dir, "own", maps.Ville), History: filepath.Join(dir, "h.csv")})
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	events := []scenario.Event{
		{At: clock.Date(2024, 5, 1, 7, 0), Command: "set Isabella Rodriguez's apartment: kitchen: stove is burning"},
		{At: clock.Date(2024, 5, 2, 9, 0), Command: "whisper John Lin: you miss the sea"},
	}
	if !slices.Equal(s.Events, events) || s.Settings.Sight != 5 || !s.Settings.Off.Reflection || len(member(t, s, "Sam Moore").History) != 1 {
		t.Errorf("%v %+v", s.Events, s.Settings)
	}
	again, err := scenario.FromFiles(s.Files)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := s.Map.Sprites[0].Tile.Image.Decode(); err != nil {
		t.Error(err)
	}
	s.Map, again.Map = nil, nil
	if !reflect.DeepEqual(s, again) || s.Digest() != again.Digest() || s.Digest() == open(t, scenario.Source{}).Digest() {
		t.Error("the scenario is not the same again")
	}
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	_, err := scenario.Open(scenario.Source{Scenario: folder(t,
		"scenario.toml", "titel = 'x'\nstart = '13/02/2023'\n[[events]]\nat = '9am'\ncommand = 'quit'",
		"residents/a.toml", `name = "Ann Lee"
about = "Ann."
home = "Adam Smiths huose"
age = 300
[routine]
habits = [
  { at = "03:00-03:30", doing = "dancing", place = "Hobbs Cafe", days = "Funday" },
  { at = "9am to 5pm", activity = "reed" },
]
[ties]
"Bob Grene" = { relation = "friend" }
"Someone Who Left" = { relation = "friend" }
[look]
hair = "bunn"
voice = "warm"`,
		"residents/b.toml", "name = 'Bob Green'\nabout = 'Bob.'",
		"residents/c.toml", "name = 'bob  green'\nabout = 'Bob.'",
		"residents/d.toml", "name = 'Di'\nage = 3\nage = 4",
	)})
	wantProblems(t, err,
		`scenario.toml:1: unknown key "titel"; did you mean "title"?`, `scenario.toml:2: "13/02/2023" is not a time`, `scenario.toml:5: an event cannot do "quit"`,
		`a.toml:3: there is no place called "Adam Smiths huose"; did you mean "Adam Smith's house"?`, `a.toml:4: age cannot be "300"`,
		`a.toml:7: "Hobbs Cafe" is closed`, `a.toml:7: "funday" is not a day`, `a.toml:8: there is no activity called "reed"; did you mean "read"?`,
		`a.toml:11: nobody in the cast is called "Bob Grene"; did you mean "Bob Green"?`, `a.toml:14: hair cannot be "bunn"; did you mean "bun"?`,
		`a.toml:15: "voice" does not belong under "look"`, `c.toml:1: Bob Green is also the name in`,
		`d.toml: "about" is missing`, `d.toml:3: "age" is already given on line 2`,
	)
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	const head = "base = 'ville'\n"
	for want, source := range map[string]string{
		`did you mean "trio"?`:                  "troi",
		"scenario.toml: the file is missing":    folder(t),
		"nobody lives here":                     folder(t, "scenario.toml", ""),
		"reads up to version 1":                 folder(t, "scenario.toml", "version = 2\nnovelty = true"),
		"scenario.toml:2: this is not valid":    folder(t, "scenario.toml", head+"title = \"x\n\n"),
		"is outside the scenario's folder":      folder(t, "scenario.toml", head+`map = "..\town.tmx"`),
		"larger than the limit":                 folder(t, "scenario.toml", head, "residents/a.toml", strings.Repeat("#", 2<<20)),
		"longer than the limit of 240 bytes":    folder(t, "scenario.toml", head, "residents/"+strings.Repeat("a", 240)+".toml", ""),
		"give a number from 1 to 2147483647":    folder(t, "scenario.toml", "version = 0\n"+head),
		"rename it to end in .toml":             folder(t, "scenario.toml", head, "residents/a.toml.txt", ""),
		"b.toml: there is no free bed for Bo B": folder(t, "scenario.toml", head, "residents/a.toml", "name='Al A'\nabout='.'", "residents/b.toml", "name='Bo B'\nabout='.'"),
	} {
		_, err := scenario.Open(scenario.Source{Scenario: source})
		wantProblems(t, err, want)
	}
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	outside := folder(t, "a.toml", "name = 'Ann Lee'\nabout = 'Ann.'")
	dir := folder(t, "scenario.toml", "base = 'ville'")
	if err := os.Symlink(outside, filepath.Join(dir, "residents")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	_, err := scenario.Open(scenario.Source{Scenario: dir})
	wantProblems(t, err, "residents: path escapes")
}

func TestTheManualsExamplesAreAScenario(t *testing.T) {
	page, err := fs.ReadFile(os.DirFS("../../docs"), "scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	var files []string
	for _, m := range regexp.MustCompile("(?s)```toml\n# (\\S+)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		files = append(files, m[1], m[2])
	}
	s := open(t, scenario.Source{Scenario: folder(t, files...)})
	if member(t, s, "Nora Bell").Persona.Occupation != "baker" || member(t, s, "Omar Reed").Persona.Routine.Habits[1].Activity != "feed the ducks" {
		t.Error("the examples do not do as the page says")
	}
}
