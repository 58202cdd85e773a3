package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"ville/agents/llm"
	"ville/game/internal/settings"
)

type doctorCommand struct {
	Model modelFlags `embed:""`
}

// finding is the outcome of one check.
type finding struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
}

func found(name, fine string, err error) finding {
	if err != nil {
		return finding{Name: name, Detail: err.Error()}
	}
	return finding{Name: name, OK: true, Detail: fine}
}

func (c *doctorCommand) Run(a *app) error {
	display := found("display", "a window can be opened", checkDisplay())
	s, err := c.Model.settings(a, "")
	needed := []finding{found("data folder", a.dataDir+" can be written to", errors.Join(err, checkFolder(a.dataDir)))}
	needed = append(needed, c.checkModels(a, s)...)

	var lines, failed []string
	for _, f := range append([]finding{display}, needed...) {
		mark := "ok"
		if !f.OK {
			mark = "PROBLEM"
		}
		lines = append(lines, fmt.Sprintf("%-8s %-12s %s", mark, f.Name, f.Detail))
	}
	// The game plays in text without a display, so that alone is no failure.
	for _, f := range needed {
		if !f.OK {
			failed = append(failed, f.Name)
		}
	}
	report := map[string]any{"ok": len(failed) == 0, "checks": append([]finding{display}, needed...)}
	if err := a.print(report, strings.Join(lines, "\n")); err != nil || len(failed) == 0 {
		return err
	}
	return fmt.Errorf("these need mending: %s", strings.Join(failed, ", "))
}

func (c *doctorCommand) checkModels(a *app, s settings.Settings) []finding {
	chat := found("chat model", "none is named, so the built-in mind thinks; --model names one", nil)
	embeddings := found("embeddings", "none is named, so retrieval goes by words; --embed-model names one", nil)
	if s.Model == "" && s.EmbedModel == "" {
		return []finding{chat, embeddings}
	}
	client, err := llm.New(c.Model.config(s, nil))
	if err != nil {
		return []finding{found("chat model", "", err)}
	}
	defer client.Close()
	if s.Model != "" {
		chat = found(chat.Name, s.Model+" gives valid answers", client.CheckChat(a.ctx))
	}
	if s.EmbedModel != "" {
		embeddings = found(embeddings.Name, s.EmbedModel+" gives vectors", client.CheckEmbeddings(a.ctx))
	}
	return []finding{chat, embeddings}
}

func checkFolder(dir string) error {
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		var probe *os.File
		if probe, err = os.CreateTemp(dir, "probe"); err == nil {
			_, err = probe.WriteString("probe")
			err = errors.Join(err, probe.Close(), os.Remove(probe.Name()))
		}
	}
	if err != nil {
		return fmt.Errorf("%w; free some space, or name another folder with --data-dir", err)
	}
	return nil
}

func checkDisplay() error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return nil
	}
	if os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display (DISPLAY is not set); start the game from a desktop session for a window")
	}
	return checkX11()
}
