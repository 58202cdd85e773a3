package english_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/maps"
	"ville/maps/town"
)

var residents = []social.Name{
	"Abigail Chen", "Francisco Lopez", "Hailey Johnson", "Latoya Williams", "Rajiv Patel", "Arthur Burton", "Ryan Park",
	"Isabella Rodriguez", "Giorgio Rossi", "Carlos Gomez", "Klaus Mueller", "Maria Lopez", "Ayesha Khan", "Wolfgang Schulz",
	"John Lin", "Mei Lin", "Eddy Lin", "Tom Moreno", "Jane Moreno", "Tamara Taylor", "Carmen Ortiz", "Sam Moore",
	"Jennifer Moore", "Yuriko Yamamoto", "Adam Smith",
}

var loadVille = sync.OnceValues(func() (*english.Parser, error) {
	m, err := maps.Load(maps.Files(), maps.Ville)
	if err != nil {
		return nil, err
	}
	return english.NewParser(m.Town, residents), nil
})

func ville(tb testing.TB) *english.Parser {
	tb.Helper()
	p, err := loadVille()
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// inTheCafe is the setting of every scored line.
func inTheCafe() english.Context {
	return english.Context{
		Speaker:  english.Party{Name: "the visitor"},
		Listener: english.Party{Name: "Isabella Rodriguez", Home: "Isabella Rodriguez's apartment", Work: "Hobbs Cafe"},
		Now:      monday(10, 0),
		Here:     "Hobbs Cafe: cafe",
		Gatherings: []social.Claim{{
			Text:  "Isabella Rodriguez is hosting a Valentine's Day party at Hobbs Cafe on 14 February 2023 from 17:00 to 19:00",
			Frame: social.Gathering, Title: "Valentine's Day party", People: []social.Name{"Isabella Rodriguez"},
			Place: "Hobbs Cafe", Start: monday(24+17, 0), End: monday(24+19, 0),
		}},
	}
}

type label struct {
	Act    social.ActKind `json:"act"`
	Task   social.Task    `json:"task,omitempty"`
	Topic  social.Topic   `json:"topic,omitempty"`
	Person social.Name    `json:"person,omitempty"`
	Place  town.Address   `json:"place,omitempty"`
	Start  clock.Time     `json:"start,omitempty"`
}

type labelledLine struct {
	Text  string  `json:"text"`
	Acts  []label `json:"acts"`
	Offer bool    `json:"offer"`
	Draft string  `json:"draft"`
}

func (l labelledLine) context() english.Context {
	c := inTheCafe()
	meeting := &social.Proposal{Task: social.Meet, Place: "Johnson Park", Start: monday(15, 0)}
	switch {
	case l.Offer:
		c.Offer = meeting
	case l.Draft == "where":
		meeting.Place, c.Draft = "", meeting
	case l.Draft == "when":
		meeting.Start, c.Draft = 0, meeting
	}
	return c
}

// slots flattens an act. Its person is the one asked about or sent to, or else the first resident in its claim.
func slots(act social.Act) label {
	l := label{Act: act.Kind}
	claim := act.Claim
	if p := act.Proposal; p != nil {
		l.Task, l.Person, l.Place, l.Start = p.Task, p.Person, p.Place, p.Start
	}
	if q := act.Question; q != nil {
		l.Topic, l.Person, l.Place, l.Start, claim = q.Topic, q.Person, q.Place, q.Time, q.Claim
	}
	if claim != nil {
		if i := slices.IndexFunc(claim.People, social.Name.Proper); i >= 0 {
			l.Person = cmp.Or(l.Person, claim.People[i])
		}
		l.Place, l.Start = cmp.Or(l.Place, claim.Place), cmp.Or(l.Start, claim.Start)
	}
	l.Place = l.Place.Sector()
	return l
}

func (want label) fits(got label) bool {
	return got == label{
		want.Act, cmp.Or(want.Task, got.Task), cmp.Or(want.Topic, got.Topic), cmp.Or(want.Person, got.Person),
		cmp.Or(want.Place, got.Place), cmp.Or(want.Start, got.Start),
	}
}

func promises(l label) bool {
	return l.Act == social.Invite || l.Act == social.Request || l.Act == social.Accept
}

func consequential(l label) bool {
	return promises(l) || slices.Contains([]social.ActKind{social.Decline, social.Cancel, social.Deny, social.Insult}, l.Act)
}

// judge finds a line right if each label has an act of its own and no act with consequences is left over.
func judge(want, got []label) (right, falsePromise bool) {
	falsePromise = slices.ContainsFunc(got, promises) && !slices.ContainsFunc(want, promises)
	left := slices.Clone(got)
	for _, w := range want {
		i := slices.IndexFunc(left, w.fits)
		if i < 0 {
			return false, falsePromise
		}
		left = slices.Delete(left, i, i+1)
	}
	return !slices.ContainsFunc(left, consequential), falsePromise
}

func readLines(tb testing.TB, file string) []labelledLine {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	var lines []labelledLine
	for text := range strings.Lines(string(data)) {
		var line labelledLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			tb.Fatalf("%s:%d: %v", file, len(lines)+1, err)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestLabelledLinesAreUnderstood(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.jsonl")
	if len(files) == 0 {
		t.Fatal("no labelled lines in testdata")
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".jsonl"), func(t *testing.T) {
			lines := readLines(t, file)
			var rights, falsePromises int
			for _, line := range lines {
				var got []label
				for _, act := range ville(t).Understand(line.Text, line.context()) {
					got = append(got, slots(act))
				}
				right, falsePromise := judge(line.Acts, got)
				if falsePromise {
					falsePromises++
				}
				if right {
					rights++
				} else {
					t.Logf("missed %q\n\twant %s\n\t got %s", line.Text, brief(line.Acts), brief(got))
				}
			}
			t.Logf("score: %d of %d right, %d false promises", rights, len(lines), falsePromises)
			if 100*rights < 85*len(lines) || 100*falsePromises >= 2*len(lines) {
				t.Error("want at least 85% right and under 2% false promises")
			}
		})
	}
}

func brief(labels []label) string { return strings.Join(strings.Fields(fmt.Sprint(labels)), " ") }
