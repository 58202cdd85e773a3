package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ville/agents/llm/llmtest"
)

// succeed runs a command that must neither fail nor warn.
func succeed(t *testing.T, input string, args ...string) string {
	t.Helper()
	status, stdout, stderr := invoke(t, t.TempDir(), input, args...)
	if status != 0 || strings.Contains(stderr, "ville: ") {
		t.Fatalf("ville %s: status %d\n%s%s", strings.Join(args, " "), status, stdout, stderr)
	}
	return stdout
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

// answer is one line of the JSON console.
type answer struct {
	OK       bool
	Error    string
	Reply    string
	Memories []struct{ Text string }
	People   []struct{ Name, Place, Doing string }
	Plan     []struct{ Start, End, Doing, Place string }
}

func answers(t *testing.T, input string, args ...string) (all []answer) {
	t.Helper()
	for line := range strings.Lines(succeed(t, input, append([]string{"console", "--json"}, args...)...)) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil || !a.OK {
			t.Fatalf("%s: %v", line, err)
		}
		all = append(all, a)
	}
	return all
}

func TestNewTownNeverOverwrites(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "scenario.toml")
	writeFile(t, mine, "mine")
	for _, out := range []string{dir, mine} {
		status, _, stderr := invoke(t, t.TempDir(), "", "new-town", "--out", out)
		entries, _ := os.ReadDir(dir)
		if data, _ := os.ReadFile(mine); status != 1 || len(entries) != 1 || string(data) != "mine" || !strings.Contains(stderr, out) {
			t.Errorf("status %d, %d files, %q: %s", status, len(entries), data, stderr)
		}
	}
	for _, flags := range []string{"--residents=0", "--residents=1001", "--seed=3"} {
		if status, _, stderr := invoke(t, t.TempDir(), "", "new-town", "--out", filepath.Join(dir, "new"), flags); status != 2 {
			t.Errorf("%s: status %d: %s", flags, status, stderr)
		}
	}
}

func TestCheckListsEveryProblemAsTheGameDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "", "new-town", "--out", "town", "--residents", "3")
	writeFile(t, "town/residents/a.toml", "name = \"Ann Lee\"\nabout = \"Ann sings.\"\nhome = \"Nowhere\"\naeg = 3\n")
	writeFile(t, "town/residents/b.toml", "name = \"ann lee\"\nabout = \"Ann dances.\"\n")
	status, text, _ := invoke(t, t.TempDir(), "", "check", "town")
	wantText(t, text, `a.toml:3: there is no place called "Nowhere"`, "a.toml:4: ", `did you mean "age"?`, "b.toml:1: Ann Lee is also the name in")
	if _, _, game := invoke(t, t.TempDir(), "", "run", "--scenario", "town"); status != 1 || game != "ville: "+text {
		t.Errorf("check gave status %d and\n%s\nbut the game says\n%s", status, text, game)
	}

	tmx, _ := os.ReadFile("town/town.tmx")
	writeFile(t, "town/town.tmx", strings.Replace(string(tmx), `name="Places">`, `name="Places"><object id="99999" name="shed" type="arena" x="32" y="48" width="16" height="16"/>`, 1))
	status, text, _ = invoke(t, t.TempDir(), "", "check", "--json", "town/town.tmx")
	var report struct {
		OK       bool
		Problems []struct {
			File, Message, Fix string
			Line               int
			Tile               [2]int
		}
	}
	if err := json.Unmarshal([]byte(text), &report); err != nil || status != 1 || report.OK || len(report.Problems) == 0 {
		t.Fatalf("status %d, %v: %s", status, err, text)
	}
	if p := report.Problems[0]; p.File != filepath.Join("town", "town.tmx") || p.Line == 0 || p.Tile != [2]int{2, 3} || p.Fix == "" || !strings.Contains(p.Message, "shed") {
		t.Errorf("got %+v", p)
	}
}

func TestCheckTakesEachKindOfFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "h.csv", "Name,Whisper\nMaria Lopes,You like geese; You owe Klaus, in cash\n")
	writeFile(t, "ann.toml", "name = \"Ann Lee\"\nabout = \"Ann is a poet.\"\n")
	writeFile(t, "notes.docx", "")
	for args, want := range map[string]string{
		"h.csv":                 "2 whispers for 1 resident",
		"h.csv --scenario trio": `h.csv:2: nobody in the cast is called "Maria Lopes"; did you mean "Maria Lopez"?`,
		"ann.toml":              "occupation poet",
		"trio":                  "3 residents",
		"notes.docx":            "no kind of file",
		"gone.tmx":              "no such file",
	} {
		status, stdout, _ := invoke(t, t.TempDir(), "", strings.Fields("check "+args)...)
		if !strings.Contains(stdout, want) || (status == 0) != strings.Contains(stdout, "is fine") {
			t.Errorf("%s: status %d: %s", args, status, stdout)
		}
	}
}

func TestCastAddsAndEditsResidentsWithoutLosingMemories(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "ann.toml", "name = \"Ann Lee\"\nabout = \"Ann is a poet. She loves birds.\"\n")
	writeFile(t, "bo.toml", "name = \"Bo Reed\"\nabout = \"Bo is a painter. His sister Ann Lee visits him.\"\n")
	writeFile(t, "maria.toml", "name = \"maria lopez\"\nabout = \"Maria is a gardener. She keeps bees.\"\n")
	got := answers(t, "run 4h\nmemories Maria\ncast maria.toml\ncast ann.toml\ncast bo.toml\nrun 1h\nsave s\nload s\nmemories Maria\n"+
		"interview Maria: What is your job?\nmemories Bo\nuntil tomorrow 3am\nwhere\n", "--scenario", "trio")
	before, after := got[1].Memories, got[8].Memories
	if len(before) < 20 || len(after) <= len(before) || !slices.Equal(before, after[:len(before)]) {
		t.Errorf("%d memories became %d, or changed", len(before), len(after))
	}
	wantText(t, got[9].Reply, "gardener")
	if !slices.ContainsFunc(got[10].Memories, func(m struct{ Text string }) bool { return m.Text == "Ann Lee is my sister." }) {
		t.Errorf("a newcomer does not know the one who came before: %v", got[10].Memories)
	}
	beds := map[string]bool{}
	for _, p := range got[12].People {
		beds[p.Place] = true
		wantText(t, p.Place, ": bed")
	}
	if len(beds) != 5 {
		t.Errorf("five people should sleep in five beds: %v", got[12].People)
	}
}

func TestANameAndAParagraphLiveADayWithEitherMind(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "one/scenario.toml", "start = \"2023-02-13 05:00\"\n")
	writeFile(t, "one/residents/ann.toml", "name = \"Ann Lee\"\nabout = \"Ann is a shy barista who works at Hobbs Cafe. She loves birds.\"\n")

	got := answers(t, "where\nuntil 10:00\nwhere\nuntil tomorrow 2am\nwhere\nplan Ann\n", "--scenario", "one", "--strict")
	var day strings.Builder
	for _, e := range got[5].Plan {
		day.WriteString(e.Doing + "\n")
	}
	wantText(t, got[0].People[0].Place, ": bed")
	wantText(t, got[2].People[0].Place, "Hobbs Cafe")
	wantText(t, got[4].People[0].Place, got[0].People[0].Place)
	wantText(t, day.String(), "breakfast", "lunch", "dinner")

	// The mock shows only that a model is told what was derived, and that its answers are lived out.
	server := llmtest.New(t, llmtest.Options{})
	var run struct {
		Memories, Fallbacks int
		Answers             map[string]int
	}
	out := succeed(t, "", "run", "--json", "--strict", "--scenario", "one", "--base-url", server.URL, "--model", llmtest.Model, "--model-log", "log")
	if err := json.Unmarshal([]byte(out), &run); err != nil || run.Answers["model"] == 0 || run.Answers["builtin"]+run.Fallbacks > 0 || run.Memories < 10 {
		t.Errorf("%v: %s", err, out)
	}
	prompts, _ := os.ReadFile("log")
	wantText(t, string(prompts), "shy barista", "serving at the cafe counter")
}

func TestTheReferencesFilesImportAndReplayFromTheCommandLine(t *testing.T) {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	out, run := filepath.Join(t.TempDir(), "town"), "July1_the_ville_isabella_maria_klaus-step-3-"
	if status, _, stderr := invoke(t, t.TempDir(), "", "import", filepath.Join(shared, "reference", "storage", run+"8"), "--out", out); status != 0 {
		t.Fatal(stderr)
	}
	wantText(t, succeed(t, "promises Isabella\n", "console", "--scenario", out), "Valentine's Day party")
	status, day, stderr := invoke(t, t.TempDir(), "", "replay", filepath.Join(shared, "reference", "compressed_storage", run+"20"), "--at", "11:00")
	if status != 0 || strings.Contains(day, "06:00 ") {
		t.Errorf("status %d, or it began too early: %s", status, stderr)
	}
	wantText(t, day, "Isabella Rodriguez: “Hi Klaus!", "sleeping")
}
