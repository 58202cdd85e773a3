package scenario_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"ville/agents/mind"
	"ville/agents/social"
	"ville/game/scenario"
)

func TestANameAndAParagraphAreEnough(t *testing.T) {
	s := open(t, scenario.Source{Scenario: folder(t, "scenario.toml", "base = 'ville'", "residents/nora.toml", `name = "Nora Bell"
about = """Nora is a cheerful 34-year-old baker who works at Hobbs Cafe. She loves birds, jazz and long walks but hates queues.
She is writing her own book about bread. Her brother Ryan Park worries about her; she dislikes Carlos.
She gets up at 5:30 and spends most evenings at the pub. She secretly wants to sail away."""`)})
	m := member(t, s, "Nora Bell")
	p := m.Persona
	for what, pair := range map[string][2]any{
		"age": {p.Age, 34}, "pronoun": {p.Pronoun, "she"}, "job": {p.Occupation, "baker"}, "voice": {p.Voice, "warm"},
		"interests": {strings.Join(p.Interests, "/"), "birds/jazz/long walks"}, "dislikes": {p.Dislikes, "[queues]"},
		"project": {p.Project, "writing a book about bread"}, "work": {p.Work, "Hobbs Cafe: cafe"},
		"home": {p.Home, "Moreno family's house: empty bedroom"}, "wake": {p.Routine.Wake.Clock(), "05:30"},
		"job habit": {p.Routine.Habits[0].Activity, "bake for sale"}, "haunt": {p.Routine.Habits[1].Place, "The Rose and Crown Pub"},
		"memory": {p.Memories[0], "I am a cheerful 34-year-old baker who works at Hobbs Cafe."}, "secrets": {p.Secrets, "[I secretly want to sail away.]"},
		"another": {p.Memories[3], "My brother Ryan Park worries about me."},
		"look":    {m.Look.Hair != "", true}, "sociable": {p.Temperament.Sociable > 5, true},
	} {
		if fmt.Sprint(pair[0]) != fmt.Sprint(pair[1]) {
			t.Errorf("%s is %v, want %v", what, pair[0], pair[1])
		}
	}
	for _, want := range [][3]string{
		{"Nora Bell", "Ryan Park", "brother"}, {"Ryan Park", "Nora Bell", "sister"}, {"Nora Bell", "Carlos Gomez", "rival"},
		{"Nora Bell", "Tom Moreno", "housemate"}, {"Jane Moreno", "Nora Bell", "housemate"},
	} {
		ties := member(t, s, social.Name(want[0])).Persona.Ties
		if !slices.ContainsFunc(ties, func(tie mind.Tie) bool { return string(tie.Name) == want[1] && tie.Relation == want[2] }) {
			t.Errorf("no tie %v in %v", want, ties)
		}
	}
}

func TestOccupationsAreFoundInOrdinarySentences(t *testing.T) {
	s := open(t, scenario.Source{Scenario: "trio"})
	for about, want := range map[string]string{
		"Ann runs the little bakery.": "baker", "Ann, 50, works as a night nurse.": "night nurse", "I am a teacher.": "teacher",
		"Ann is a shy, quiet plumber from Leeds.": "plumber", "Ann is the sister of Klaus. She is a poet.": "poet",
		"Ann is a kind woman who likes cats.": "", "Ann is a retired teacher.": "retired teacher", "安是一名面包师。": "",
	} {
		m, err := s.ReadMember("a.toml", fmt.Appendf(nil, "name = 'Ann Lee'\nabout = %q", about))
		if err != nil {
			t.Fatal(err)
		}
		works := len(m.Persona.Routine.Habits) > 0
		if m.Persona.Occupation != want || works != (want != "" && !strings.HasPrefix(want, "retired")) || len(m.Persona.Memories) == 0 {
			t.Errorf("%q gives %+v", about, m.Persona)
		}
	}
}

func TestACoupleSharesAHomeAndStrangersDoNot(t *testing.T) {
	s := open(t, scenario.Source{Scenario: folder(t, "scenario.toml", "",
		"residents/a.toml", "name = 'Ann Lee'\nabout = 'Ann is married to Bo Lee.'",
		"residents/b.toml", "name = 'Bo Lee'\nabout = 'He is shy.'\nhome = 'Moore house'",
		"residents/c.toml", "name = '李明'\nabout = '李明喜欢下棋。'")})
	ann, bo, li := member(t, s, "Ann Lee").Persona, member(t, s, "Bo Lee").Persona, member(t, s, "李明").Persona
	if ann.Home != bo.Home || li.Home.Sector() == bo.Home.Sector() || ann.Ties[0].Relation != "husband" {
		t.Errorf("%s, %s, %s; %v", ann.Home, bo.Home, li.Home, ann.Ties)
	}
}

func TestEditingAMemberKeepsTheirHomeAndLeavesTheScenarioAlone(t *testing.T) {
	s := open(t, scenario.Source{})
	before := member(t, s, "Eddy Lin").Persona
	ties := len(member(t, s, "Sam Moore").Persona.Ties)
	m, err := s.ReadMember("e.toml", []byte("name = 'eddy lin'\nabout = 'Eddy is a gardener, and a friend of Sam Moore.'"))
	if err != nil {
		t.Fatal(err)
	}
	if p := m.Persona; p.Name != before.Name || p.Home != before.Home || p.Occupation != "gardener" || len(member(t, s, "Sam Moore").Persona.Ties) != ties {
		t.Errorf("%+v", p)
	}
}

// asSaved is text in the encodings and line ends that editors write.
func asSaved(text string) map[string]string {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	return map[string]string{
		"code fence": "```text\n" + text + "```\n",
		"BOM":        "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": string(wide),
		"Windows-1252": strings.ReplaceAll(text, "é", "\xe9"), "curly apostrophe": strings.ReplaceAll(text, "'", "’"),
	}
}

const tidyResident = `name = "Renée Roy"
about = "Renée is a poet."
home = "Adam Smith's house"
age = 40
interests = ["tea", "maps"]
[routine]
sleep = "23:00"
habits = [{ at = "09:00-17:00", days = "Mon-Fri", activity = "write" }]
`

func TestAResidentReadsTheSameHoweverItWasTyped(t *testing.T) {
	s := open(t, scenario.Source{Scenario: "trio"})
	want, err := s.ReadMember("r.toml", []byte(tidyResident))
	if err != nil {
		t.Fatal(err)
	}
	variants := asSaved(tidyResident)
	for name, swaps := range map[string][]string{
		"letter case":  {"name", "Name", "[routine]", "[Routine]", "write", "Write", "Adam Smith's", "adam smith's"},
		"spaces":       {`"Renée Roy"`, `"  Renée   Roy "`, "age = ", "age\u00a0= "},
		"clock":        {"23:00", "11 PM", "09:00-17:00", "9am – 5pm", "Mon-Fri", "weekdays"},
		"curly quotes": {`= "`, "= “", `["`, "[“", `, "`, ", “", `"`, "”"},
		"no quotes":    {`"Renée Roy"`, "Renée Roy", `"23:00"`, "11pm", `"Renée is a poet."`, "Renée is a poet."},
		"all text":     {"40", `"40"`, `["tea", "maps"]`, `"Tea, maps"`},
		"long tables":  {`habits = [{ `, "[[routine.habits]]\n", `", d`, "\"\nd", `", a`, "\"\na", " }]", ""},
	} {
		variants[name] = strings.NewReplacer(swaps...).Replace(tidyResident)
	}
	for name, text := range variants {
		if got, err := s.ReadMember("r.toml", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v, %+v", name, err, got.Persona)
		}
	}
}

func FuzzReadMember(f *testing.F) {
	s := open(f, scenario.Source{Scenario: "trio"})
	f.Add([]byte(tidyResident))
	f.Add(s.Files["base/klaus-mueller.toml"])
	f.Add([]byte("name=Al\nabout=Al, 3, is a shy baker; his wife Maria loves tea. He spends evenings at the pub and gets up at 5."))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := s.ReadMember("r.toml", data)
		if err != nil {
			return
		}
		if p := m.Persona; p.Name == "" || s.Map.Town.Place(p.Home) == nil || p.Routine.Wake >= p.Routine.Sleep || m.Look != m.Look.Filled("") {
			t.Errorf("%+v was accepted", p)
		}
	})
}
