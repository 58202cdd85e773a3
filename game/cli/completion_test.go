package cli_test

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// complete gives the kind of paths that would be offered for a line, and then the words.
func complete(t *testing.T, dataDir, line string) (words []string) {
	t.Helper()
	_, stdout, _ := invoke(t, dataDir, "", "completion", "bash", "--line="+line)
	for line := range strings.Lines(stdout) {
		word, _, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		words = append(words, word)
	}
	return words
}

func TestCompletionOffersWhatCanComeNext(t *testing.T) {
	dir, empty := t.TempDir(), t.TempDir()
	invoke(t, dir, "", "console", "--scenario", "trio", "--slot", "my town")
	for line, want := range map[string]string{
		"ville cons":                     "none|console",
		"ville --json saves f":           "none|fork",
		"ville --sce":                    "none|--scenario",
		"ville run --scenario t":         "folders|trio",
		"ville --seed 3 --scenario=t":    "folders|trio",
		"ville run --strict --pace ":     "none|live|lockstep",
		"ville --language j":             "none|ja",
		"ville completion z":             "none|zsh",
		"ville --slot ":                  "none|my town",
		`ville saves delete my\ t`:       "none|my town",
		`ville saves compare x "my t`:    "none|my town",
		"ville saves export 'my town' ":  "files",
		"ville saves delete 'my town' ":  "none",
		"ville run --events ":            "files",
		"ville new-town --out ":          "folders",
		"ville --model saves --parallel": "none|--parallel",

		"ville --data-dir '" + empty + "' --slot ": "none",
	} {
		if got := strings.Join(complete(t, dir, line), "|"); got != want {
			t.Errorf("%q offers %q, want %q", line, got, want)
		}
	}
}

func TestEveryExampleUsesCommandsAndFlagsThatExist(t *testing.T) {
	dir, checked := t.TempDir(), 0
	example := regexp.MustCompile(`(?m)^ +ville((?: \S+)*)`)
	for _, command := range append(complete(t, dir, "ville ")[1:], "") {
		_, help, _ := invoke(t, dir, "", strings.Fields(command+" --help")...)
		for _, match := range example.FindAllStringSubmatch(help, -1) {
			line := "ville "
			for i, word := range strings.Fields(match[1]) {
				if (i == 0 || strings.HasPrefix(word, "--")) && !slices.Contains(complete(t, dir, line+word), word) {
					t.Errorf("ville%s: there is no %s", match[1], word)
				}
				line += word + " "
				checked++
			}
		}
	}
	if checked == 0 {
		t.Error("no example was found")
	}
}

func TestBashQuotesTheWordsThatItIsGiven(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("this needs bash")
	}
	dir := t.TempDir()
	const slot = "my $(town)"
	invoke(t, dir, "", "console", "--scenario", "trio", "--slot", slot)
	_, script, _ := invoke(t, dir, "", "completion", "bash")
	_, answer, _ := invoke(t, dir, "", "completion", "bash", "--line=ville --slot m")
	bash := exec.Command("bash", "-c", script+`
		ville() { [[ $* == "completion bash --line=ville --slot m" ]] && printf %s "$ANSWER"; }
		COMP_LINE="ville --slot m --json" COMP_POINT=14 _ville ville m --slot
		eval "printf '[%s]' ${COMPREPLY[*]}"`)
	bash.Env = append(os.Environ(), "ANSWER="+answer)
	if got, err := bash.CombinedOutput(); err != nil || string(got) != "["+slot+"]" {
		t.Errorf("bash would pass %s (%v)", got, err)
	}
}
