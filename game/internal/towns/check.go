package towns

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/game/internal/reference"
	"ville/game/scenario"
	"ville/maps"
	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// Check reads a scenario, a map, a resident's file, an activities file or a
// history as the game would, and sums it up. A resident or a history is checked
// against the scenario named by against; if that is empty, a resident goes by
// the folder that it is in or else the Ville, and a history's names go unchecked.
// The error is a [userfile.Problems].
func Check(path, against string) (summary string, err error) {
	info, statErr := os.Stat(path)
	name := strings.ToLower(filepath.Base(path))
	switch extension := filepath.Ext(name); {
	case statErr == nil && info.IsDir():
		summary, err = checkFolder(path)
	case name == scenario.HeadFile || statErr != nil && extension == "":
		summary, err = checkScenario(scenario.Source{Scenario: path})
	case statErr != nil:
		err = userfile.Problems{{File: path, Message: "there is no such file"}}
	case extension == ".tmx" || extension == ".tmj" || extension == ".json":
		summary, err = checkMap(path, against)
	case name == scenario.ActivitiesFile:
		summary, err = checkActivities(path)
	case extension == ".toml":
		summary, err = checkResident(path, against)
	case slices.Contains([]string{".csv", ".tsv", ".txt"}, extension):
		summary, err = checkHistory(path, against)
	default:
		err = userfile.Problems{{
			File: path, Message: "this is no kind of file that a town is made of",
			Fix: "name a scenario's folder, a .tmx or .tmj map, a resident's .toml or a history's .csv",
		}}
	}
	return summary, userfile.ProblemsIn(path, err).Err()
}

func checkFolder(dir string) (string, error) {
	if _, err := os.Stat(filepath.Join(dir, "reverie", "meta.json")); err == nil {
		return "", userfile.Problems{{File: dir, Message: "this is a simulation of the reference implementation", Fix: "convert it with ville import"}}
	} else if reference.IsRecording(reference.Folder{FS: os.DirFS(dir)}) {
		return "", userfile.Problems{{File: dir, Message: "this is a recorded day", Fix: "watch it with ville replay"}}
	}
	if slices.Contains(scenario.Builtin(), strings.ToLower(dir)) {
		dir = "." + string(filepath.Separator) + dir // the folder, not the built-in scenario of that name
	}
	return checkScenario(scenario.Source{Scenario: dir})
}

func checkScenario(source scenario.Source) (string, error) {
	sc, err := scenario.Open(source)
	if err != nil {
		return "", err
	}
	return Describe(sc), nil
}

func checkMap(path, against string) (string, error) {
	if against != "" {
		return checkScenario(scenario.Source{Scenario: against, Map: path})
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	defer root.Close()
	m, err := maps.Load(root.FS(), filepath.Base(path))
	if err != nil {
		return "", userfile.ProblemsIn(filepath.Base(path), err).Under(filepath.Dir(path))
	}
	return describeTown(m.Town), nil
}

func checkActivities(path string) (string, error) {
	data, err := userfile.ReadNamed(path, form.MaxSize)
	if err != nil {
		return "", err
	}
	builtin, err := activity.Builtin()
	if err != nil {
		return "", err
	}
	all, err := builtin.With(path, data)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("activities, %d of them new", len(all.All())-len(builtin.All())), nil
}

func checkResident(path, against string) (string, error) {
	data, err := userfile.ReadNamed(path, form.MaxSize)
	if err != nil {
		return "", err
	}
	if folder := filepath.Join(filepath.Dir(path), ".."); against == "" {
		whole, _ := filepath.Abs(path) // without it, the Ville stands in
		if _, err := os.Stat(filepath.Join(folder, scenario.HeadFile)); err == nil && strings.EqualFold(filepath.Base(filepath.Dir(whole)), scenario.ResidentsDir) {
			against = filepath.Join(folder, scenario.HeadFile)
		}
	}
	sc, err := scenario.Open(scenario.Source{Scenario: against})
	if err != nil {
		return "", err
	}
	m, err := sc.ReadMember(path, data)
	if err != nil {
		return "", err
	}
	return describeMember(m), nil
}

// describeMember shows what was derived, which is what an author cannot see in the file.
func describeMember(m scenario.Member) string {
	p := m.Persona
	lines := []string{string(p.Name)}
	add := func(label, text string) {
		if text != "" && text != "0" {
			lines = append(lines, fmt.Sprintf("  %-11s%s", label, text))
		}
	}
	add("age", fmt.Sprint(p.Age))
	add("pronoun", string(p.Pronoun))
	add("occupation", p.Occupation)
	add("home", string(p.Home))
	add("work", string(p.Work))
	add("traits", strings.Join(p.Traits, ", "))
	add("voice", string(p.Voice))
	add("interests", strings.Join(p.Interests, ", "))
	add("dislikes", strings.Join(p.Dislikes, ", "))
	add("project", p.Project)
	add("awake", hours(p.Routine.Wake, p.Routine.Sleep))
	for _, h := range p.Routine.Habits {
		add("habit", hours(h.From, h.To)+" "+h.Doing)
	}
	for _, t := range p.Ties {
		add("knows", fmt.Sprintf("%s (%s)", t.Name, t.Relation))
	}
	for _, text := range p.Memories {
		add("memory", text)
	}
	for _, text := range p.Secrets {
		add("secret", text)
	}
	return strings.Join(lines, "\n")
}

func hours(from, to clock.Span) string { return from.Clock() + "-" + to.Clock() }

func checkHistory(path, against string) (string, error) {
	if against != "" {
		if _, err := scenario.Open(scenario.Source{Scenario: against, History: path}); err != nil {
			return "", err
		}
	}
	rows, err := scenario.ReadHistory(path)
	whispers, names := 0, map[string]bool{}
	for _, row := range rows {
		whispers, names[userfile.Fold(row.Name)] = whispers+len(row.Whispers), true
	}
	return counted(whispers, "whisper") + " for " + counted(len(names), "resident"), err
}

// Describe sums a scenario up in a phrase.
func Describe(sc *scenario.Scenario) string {
	return counted(len(sc.Cast), "resident") + ", " + describeTown(sc.Map.Town)
}

func describeTown(t *town.Town) string {
	var count [town.Object + 1]int
	for _, place := range t.Places() {
		count[place.Level]++
	}
	return fmt.Sprintf("%s, %s and %s on %d by %d tiles",
		counted(count[town.Sector], "sector"), counted(count[town.Arena], "arena"), counted(count[town.Object], "object"), t.Size().X, t.Size().Y)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
