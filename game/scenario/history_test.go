package scenario_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/game/scenario"
)

func historyFile(t testing.TB, text string) string {
	return filepath.Join(folder(t, "h.csv", text), "h.csv")
}

func TestAHistoryReadsTheSameHoweverItWasSaved(t *testing.T) {
	const tidy = "Name,Whisper\nRenée Roy,\"You like tea, not coffee; You're shy\"\n李明,You paint\n"
	variants := asSaved(tidy)
	variants["tidy"] = tidy
	variants["unquoted comma"] = strings.ReplaceAll(tidy, `"`, "")
	variants["semicolons"] = "sep=;\nName;Whisper\nRenée Roy;You like tea, not coffee; You're shy\n李明;You paint;;"
	variants["tabs, swapped"] = "Whisper\tName\nYou like tea, not coffee; You're shy\tRenée Roy\nYou paint\t李明"
	variants["title and gaps"] = "My \"town,,\n,,\n NAME , whispers ,\n\n,,\n Renée Roy , \"You like tea, not coffee;; You're shy;\",\nName,Whisper\n李明,You paint,"
	variants["more columns"] = "#,Name,Whisper,Note\n1,Renée Roy,\"You like tea, not coffee;\nYou're shy\",x\n2,李明,You paint"
	variants["curly quotes"] = "Name,Whisper\nRenée Roy,“You like tea, not coffee; You're shy”\n李明,You paint"
	for name, text := range variants {
		rows, err := scenario.ReadHistory(historyFile(t, text))
		got := ""
		for _, row := range rows {
			got += fmt.Sprintf("%s%q", row.Name, row.Whispers)
		}
		if err != nil || got != `Renée Roy["You like tea, not coffee" "You're shy"]李明["You paint"]` {
			t.Errorf("%s: %s, %v", name, got, err)
		}
	}
}

func TestAHistoryNeverLosesAnEntrySilently(t *testing.T) {
	for want, text := range map[string]string{
		"h.csv:1: there is no header":          "Maria Lopez,You paint",
		"h.csv:2: a quoted cell does not end":  "Name,Whisper\nMaria Lopez,\"You paint\nKlaus Mueller,You sing",
		"h.csv:3: the row has a whisper but":   "Name,Whisper\nMaria Lopez,You paint\n,You sing",
		"h.csv:2: the row has a name but no":   "Name,Whisper\nMaria Lopez;You paint",
		"h.csv:2: the row has more cells":      "Name,Whisper,Note\nMaria Lopez,You paint, and sing,x",
		`"Maria Lopes"; did you mean "Maria L`: "Name,Whisper\nMaria Lopes,You paint",
		"this is not a text file":              "PK\x03\x04\x00\x00\x00\x00",
	} {
		_, err := scenario.Open(scenario.Source{Scenario: "trio", History: historyFile(t, text)})
		wantProblems(t, err, want)
	}
}

func TestTheReferenceHistoriesLoadWhole(t *testing.T) {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	for name, want := range map[string]int{"n3": 15, "n25": 248} { // n25 also has an empty one
		file := filepath.Join(shared, "reference", "the_ville", "agent_history_init_"+name+".csv")
		var entries []string
		for _, m := range open(t, scenario.Source{History: file}).Cast {
			entries = append(entries, m.History...)
		}
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		// Every comma but the one after each name belongs to an entry.
		commas := strings.Count(string(data), ",") - strings.Count(strings.TrimSpace(string(data)), "\n") - 1
		if got := strings.Count(strings.Join(entries, ""), ","); len(entries) != want || got != commas {
			t.Errorf("%s: %d entries with %d commas, want %d with %d", name, len(entries), got, want, commas)
		}
	}
}

func FuzzReadHistory(f *testing.F) {
	f.Add([]byte("title\nName;Whisper;\nA;\"b;c\";\nB;d;e"))
	f.Add([]byte("Whisper,Name\na, b,C"))
	file := historyFile(f, "")
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(file, data, 0o644); err != nil {
			t.Fatal(err)
		}
		rows, _ := scenario.ReadHistory(file)
		for _, row := range rows {
			if row.Name == "" || row.Line < 2 || strings.ContainsAny(strings.Join(row.Whispers, ""), ";\n") {
				t.Errorf("%+v", row)
			}
		}
	})
}
