package cli

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"time"

	"ville/game/internal/replay"
	"ville/game/sim"
)

type savesCommand struct {
	List    savesList    `cmd:"" default:"1" help:"List saved games, newest first."`
	Fork    savesFork    `cmd:"" help:"Copy a save, as it is or as it was at an earlier time."`
	Compare savesCompare `cmd:"" help:"Show how two saves differ: who knows what, who came, and relationships."`
	Export  savesExport  `cmd:"" help:"Write a save as one portable file."`
	Import  savesImport  `cmd:"" help:"Verify such a file and make a save of it."`
	Delete  savesDelete  `cmd:"" help:"Delete a save for good."`
}

type savesList struct{}

func (savesList) Run(a *app) error {
	type row struct {
		Name        string    `json:"name"`
		Scenario    string    `json:"scenario"`
		Time        string    `json:"time"`
		PlaySeconds int       `json:"play_seconds"`
		SavedAt     time.Time `json:"saved_at"`
		Bytes       int64     `json:"bytes"`
		Problem     string    `json:"problem,omitempty"`
	}
	infos, err := a.store.List()
	if err != nil {
		return err
	}
	rows := []row{}
	var lines []string
	for _, i := range infos {
		rows = append(rows, row{i.Name, i.Scenario, i.GameTime, int(i.PlayTime.Seconds()), i.SavedAt, i.Size, i.Problem})
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%-20s %-10s %s  played %-8s %5.1f MB  %s",
			i.Name, i.Scenario, i.GameTime, i.PlayTime.Round(time.Second), float64(i.Size)/1e6, i.Problem)))
	}
	if len(lines) == 0 {
		lines = []string{"There are no saves in " + a.dataDir + "."}
	}
	return a.print(map[string]any{"ok": true, "saves": rows}, strings.Join(lines, "\n"))
}

type savesExport struct {
	Slot string `arg:""`
	File string `arg:""`
}

func (c *savesExport) Run(a *app) error {
	var exported bytes.Buffer // so that a failure leaves any file of that name alone
	if err := a.store.Export(c.Slot, &exported); err != nil {
		return err
	}
	infos, _ := a.store.List()
	for _, info := range infos {
		if strings.EqualFold(info.Name, c.Slot) && info.Problem != "" {
			a.warn("%s", info.Problem)
		}
	}
	if err := os.WriteFile(c.File, exported.Bytes(), 0o644); err != nil {
		return fmt.Errorf("cannot export %q: %w", c.Slot, err)
	}
	return a.done("Exported %s to %s.", c.Slot, c.File)
}

type savesImport struct {
	File string `arg:""`
	Slot string `arg:""`
}

func (c *savesImport) Run(a *app) error {
	file, err := os.Open(c.File)
	if err != nil {
		return fmt.Errorf("cannot import %q: %w", c.Slot, err)
	}
	defer file.Close()
	if err := a.store.Import(file, c.Slot); err != nil {
		return err
	}
	return a.done("Imported %s as %s.", c.File, c.Slot)
}

type savesDelete struct {
	Slot string `arg:""`
}

func (c *savesDelete) Run(a *app) error {
	if err := a.store.Delete(c.Slot); err != nil {
		return err
	}
	return a.done("Deleted %s.", c.Slot)
}

type savesFork struct {
	From string `arg:""`
	To   string `arg:""`
	At   string `placeholder:"TIME" help:"The moment to fork at, such as 2023-02-13T17:00:00. Without it, the end."`
}

func (c *savesFork) Run(a *app) error {
	h, err := a.history(c.From)
	if err != nil {
		return err
	}
	at, err := momentOf(h, c.At, h.End())
	if err != nil {
		return err
	}
	cursor, err := h.Seek(a.ctx, at)
	if err != nil {
		return err
	}
	now := cursor.World().Now
	if d := cursor.Diverged(); d != nil && now != at {
		return fmt.Errorf("this release cannot reproduce %s (%w). The nearest checkpoint is exact: use --at %s", at, d, now)
	}
	if err := cursor.Fork().SaveAs(a.store, c.To, nil); err != nil {
		return err
	}
	return a.print(map[string]any{"ok": true, "time": now}, fmt.Sprintf("Forked %s at %s as %s.", c.From, now, c.To))
}

type savesCompare struct {
	A string `arg:""`
	B string `arg:""`
}

func (c *savesCompare) Run(a *app) error {
	var worlds [2]*sim.World
	for i, slot := range []string{c.A, c.B} {
		h, err := a.history(slot)
		if err == nil {
			worlds[i], err = h.Final()
		}
		if err != nil {
			return err
		}
	}
	comparison := replay.Compare(worlds[0], worlds[1])
	return a.print(struct {
		OK bool   `json:"ok"`
		A  string `json:"a"`
		B  string `json:"b"`
		replay.Comparison
	}{true, c.A, c.B, comparison}, comparison.Report(c.A, c.B))
}
