package study

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/study/internal/report"
)

const (
	seedSentence = "I am hosting a Valentine's Day party at Hobbs Cafe on 14 February 2023 from 17:00 to 19:00."
	pastTheParty = 36 * clock.Hour
)

func newConfig(t *testing.T, scenario string, span clock.Span, edits ...string) Config {
	t.Helper()
	sc := playtest.Scenario(t, scenario, edits...)
	return Config{
		Dir: t.TempDir(), Version: "test", Scenario: sc, Settings: sc.Settings, Seed: 1, Seeds: 1, Span: span, Subjects: 1,
		Options: runner.Options{Strict: true},
	}
}

func attempt(ctx context.Context, config Config) (r report.Report, err error) {
	s, err := Open(config)
	if err != nil {
		return r, err
	}
	outcome, err := s.Run(ctx)
	if err = errors.Join(err, s.Close()); err == nil {
		err = json.Unmarshal(outcome.JSON, &r)
	}
	return r, err
}

func finish(t *testing.T, config Config) report.Report {
	t.Helper()
	r, err := attempt(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func contents(t *testing.T, config Config, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(config.Dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func rowsOf(t *testing.T, config Config, name string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(contents(t, config, name))).ReadAll()
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return rows
}

func TestNewsSpreadsAndGuestsCome(t *testing.T) {
	config := newConfig(t, "trio", pastTheParty)
	config.Seeds, config.Subjects = 2, 3
	r := finish(t, config)
	for i, run := range r.Runs {
		if run.Seed != uint64(i+1) || run.Topics[0].KnewStart != 1 || run.Knew["party"] < 2 || run.Attended == 0 || run.Attended > run.Accepted || run.FalseClaims != 0 {
			t.Errorf("seed %d: knew %v, %d accepted, %d came, %d false", run.Seed, run.Knew, run.Accepted, run.Attended, run.FalseClaims)
		}
	}
	if len(r.Runs) != 2 || r.Runs[0].Hash == r.Runs[1].Hash {
		t.Fatal("want two different runs")
	}
	right := map[string]int{}
	for _, s := range r.Runs[0].Scores {
		right[s.Check+", "+string(s.Condition)] = s.Right
	}
	if right["Remembers the gathering, full"] == 0 || right["Remembers the gathering, no memory"] != 0 ||
		right["States their real plan, no reflection"] <= right["States their real plan, no reflection or planning"] {
		t.Errorf("the conditions do not withhold what they should: %v", right)
	}
	if page := contents(t, config, "report.html"); !strings.Contains(page, "do not replicate the paper") || !strings.Contains(page, config.Scenario.Digest()) {
		t.Error("the page lacks its caveat or the scenario's digest")
	}
}

func TestWithNoSeedSentenceNobodyKnowsOfTheParty(t *testing.T) {
	run := finish(t, newConfig(t, "trio", pastTheParty, seedSentence, "I like the mornings.")).Runs[0]
	if knew, tracked := run.Knew["party"]; !tracked || knew != 0 || run.Attended != 0 || run.Gathering != nil || run.Conversations == 0 {
		t.Errorf("knew %v and %d came, after %d conversations", run.Knew, run.Attended, run.Conversations)
	}
}

func TestWithConversationOffOnlyTheHostKnows(t *testing.T) {
	config := newConfig(t, "ville", pastTheParty)
	config.Settings.Off.Conversation = true
	run := finish(t, config).Runs[0]
	if run.Knew["party"] != 1 || run.Knew["candidacy"] != 1 || run.Invited != 0 || run.Attended != 0 || run.DensityEnd != run.DensityStart {
		t.Errorf("knew %v, %d came, density %v to %v", run.Knew, run.Attended, run.DensityStart, run.DensityEnd)
	}
}

func TestWithPlanningOffThoseWhoAcceptedAreAbsentWithAReason(t *testing.T) {
	config := newConfig(t, "ville", pastTheParty)
	config.Settings.Off.Planning, config.Pairs = true, 1
	run := finish(t, config).Runs[0]
	if run.Attended >= run.Accepted {
		t.Fatalf("%d of %d came", run.Attended, run.Accepted)
	}
	for _, g := range run.Gathering.Guests {
		if absent := !g.Present; absent != (g.Reason != "") || absent != (g.Excuse != "") {
			t.Errorf("%+v", g)
		}
	}
}

func TestAnInterruptedStudyEndsAsAnUnbrokenOneDoes(t *testing.T) {
	whole := newConfig(t, "trio", pastTheParty)
	broken := whole
	broken.Dir = t.TempDir()
	for _, hours := range []clock.Span{3, 34} { // the second is during the party
		ctx, interrupt := context.WithCancel(t.Context())
		broken.Options.OnEvent = func(e sim.Event) {
			if e.Time >= whole.Scenario.Start.Add(hours*clock.Hour) {
				interrupt()
			}
		}
		if _, err := attempt(ctx, broken); !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d hours: %v", hours, err)
		}
		interrupt()
	}
	broken.Options.OnEvent = func(e sim.Event) {
		if e.Time < whole.Scenario.Start.Add(34*clock.Hour) {
			t.Errorf("%s is run again", e.Time)
		}
	}
	want, got := finish(t, whole).Runs[0], finish(t, broken).Runs[0]
	if want.Seconds, got.Seconds = 0, 0; shown(got) != shown(want) || contents(t, broken, "interviews.csv") != contents(t, whole, "interviews.csv") {
		t.Errorf("the runs differ: %s", differ("", want, got))
	}
}

func TestAFolderIsNeverMixedOrOverwritten(t *testing.T) {
	config := newConfig(t, "trio", clock.Minute)
	first := finish(t, config)
	config.Seeds = 2
	if more := finish(t, config); len(more.Runs) != 2 || more.Runs[0].Seconds != first.Runs[0].Seconds {
		t.Error("a second seed must leave the first as it was")
	}
	refused := func(c Config, want string) {
		t.Helper()
		if _, err := attempt(t.Context(), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	other := config
	other.Settings.Off.Reflection = true
	refused(other, "settings off")
	held, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	refused(config, "another study is running")
	_ = held.Close()
	for text, want := range map[string]string{`{"format":2}`: "newer version", `{"format":1,"ru`: "damaged"} {
		_ = os.WriteFile(filepath.Join(config.Dir, recordFile(1)), []byte(text), 0o600)
		refused(config, want)
	}
	config.Dir = t.TempDir()
	_ = os.WriteFile(filepath.Join(config.Dir, "report.html"), []byte("mine"), 0o600)
	refused(config, "no study made")
}

func TestFilledSheetsBecomeRatings(t *testing.T) {
	config := newConfig(t, "trio", clock.Hour)
	finish(t, config)
	sheet := "id,rank\n"
	for i, row := range rowsOf(t, config, report.SheetFile)[1:] {
		sheet += fmt.Sprintf("%s,%d\n", row[0], i%4+1)
	}
	path := filepath.Join(config.Dir, report.SheetFile)
	_ = os.WriteFile(path, []byte(sheet), 0o600)
	if _, err := Rank(config.Dir, []string{path, path}); err != nil {
		t.Fatal(err)
	}
	panels := finish(t, config).Panels
	if len(panels) != 1 || panels[0].Rankings != 50 || panels[0].Ratings[0].Sigma > 2 || contents(t, config, report.SheetFile) != sheet {
		t.Errorf("running again must keep the ratings and the filled sheet; got %+v", panels)
	}
}

func TestTextStaysTextInThePageAndInSpreadsheets(t *testing.T) {
	const hostile = "=1+1;@SUM(1)</text><script>alert(1)</script>"
	config := newConfig(t, "trio", clock.Hour, "The Trio", hostile, `name = "party"`, `name = "`+hostile+`"`, "Did you know", hostile)
	sayEverything(t, &config, hostile)
	config.Options.Strict = false
	finish(t, config)
	page := contents(t, config, "report.html")
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(page, "ZgotmplZ") {
		t.Error("markup is not shown as text")
	}
	if link := regexp.MustCompile(`(?:src|href)="[^#]|url\(|@import`).FindString(page); link != "" {
		t.Errorf("the page reaches outside itself: %s", link)
	}
	runs, guarded := regexp.MustCompile(`(^|;)\s*[=+@-]`), 0
	for _, name := range slices.DeleteFunc(report.Names(), func(name string) bool { return filepath.Ext(name) != ".csv" }) {
		for _, cell := range slices.Concat(rowsOf(t, config, name)...) {
			if guarded += strings.Count(cell, "'=1+1;'@SUM"); runs.MatchString(cell) {
				t.Fatalf("%s has the formula %q", name, cell)
			}
		}
	}
	if guarded < 200 {
		t.Errorf("the text reached only %d cells", guarded)
	}
}
