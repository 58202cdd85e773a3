package settings_test

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"ville/game/internal/settings"
)

func everythingChanged() settings.Settings {
	return settings.Settings{
		BaseURL: "http://127.0.0.1:1", Model: "m", Key: "sk-secret", EmbedURL: "http://127.0.0.1:2", EmbedModel: "e",
		Parallel: 3, Thinkers: "Ann, Bo", MaxCalls: 9, MaxSpend: 1.5, InputPrice: 0.1, OutputPrice: 0.4,
		Language: "ja", Scale: 1.5, FullScreen: true, Volume: 0.25, Keys: map[string]string{"talk": "Q"},
	}
}

func TestSettingsComeBackAndTheKeyIsPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if got, err := settings.Load(dir); err != nil || !cmp.Equal(got, settings.Default()) {
		t.Fatalf("with no file: %+v, %v", got, err)
	}
	want := everythingChanged()
	if err := want.Save(dir); err != nil {
		t.Fatal(err)
	}
	if got, err := settings.Load(dir); err != nil || !cmp.Equal(got, want) {
		t.Fatalf("%v\n%s", err, cmp.Diff(want, got))
	}
	if text, _ := os.ReadFile(filepath.Join(dir, "settings.toml")); strings.Contains(string(text), want.Key) {
		t.Error("the key is in settings.toml")
	}
	if info, err := os.Stat(filepath.Join(dir, "key")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("key file: %v, %v", info, err)
	}
	want.Key = ""
	if err := want.Save(dir); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("with no key, the folder holds %v", left)
	}
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"model = \n":                       "line 1",
		"version = 1\ncolour_scheme = 'x'": `line 2: there is no setting "colour_scheme"`,
		"version = 99\nfuture = 1":         "newer version",
		"volume = 7.0":                     "volume is 7",
		"max_spend = nan":                  "max_spend",
		"parallel = 'many'\n\n\n\n":        "line 1",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "settings.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := settings.Load(dir); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%q: got %v, want %q and the path", text, err, want)
		}
		err := settings.Default().Save(dir)
		if after, _ := os.ReadFile(path); err == nil || string(after) != text {
			t.Errorf("%q: Save gave %v and left %q", text, err, after)
		}
	}
}

func TestEditsAreCarriedButOverridesAreNot(t *testing.T) {
	saved, overridden := settings.Default(), everythingChanged()
	fields := reflect.ValueOf(overridden)
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			t.Fatalf("this test must set %s", fields.Type().Field(i).Name)
		}
	}
	if got := saved.Edited(overridden, overridden.Clone()); !cmp.Equal(got, saved) {
		t.Errorf("overrides leaked:\n%s", cmp.Diff(saved, got))
	}
	if got := saved.Edited(saved, overridden); !cmp.Equal(got, overridden) {
		t.Errorf("edits were lost:\n%s", cmp.Diff(overridden, got))
	}
}

func TestAKeyIsSavedOnlyBesideItsOwnServer(t *testing.T) {
	at := func(server, key string) settings.Settings { return settings.Settings{BaseURL: server, Key: key} }
	saved := at("saved", "saved key")
	for name, c := range map[string]struct{ before, after, want settings.Settings }{
		"a key typed for a flag's server":   {at("flag", ""), at("flag", "typed"), at("flag", "typed")},
		"from a flag's server to a third":   {at("flag", ""), at("third", ""), at("third", "")},
		"from a flag's server to the saved": {at("flag", ""), at("saved", ""), saved},
		"with the environment's key":        {at("saved", "env"), at("third", "env"), at("third", "")},
		"the address mended beside its key": {saved, at("mended", "saved key"), at("mended", "saved key")},
	} {
		if got := saved.Edited(c.before, c.after); !cmp.Equal(got, c.want) {
			t.Errorf("%s: saved %q with %q", name, got.BaseURL, got.Key)
		}
	}
}
