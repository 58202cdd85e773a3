package ui

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/game/ui/internal/kit"
	"ville/save"
)

// savesMenu lists the slots, to load one or to save into one.
type savesMenu struct {
	saving  bool
	slots   []*slotEntry
	listed  bool
	name    kit.Field
	scroll  kit.Scroll
	confirm string // the id of the button that needs a second press

	compared string // the first of two slots to compare
}

type slotEntry struct {
	save.Info
	pixels    image.Image
	thumbnail *ebiten.Image // made when first seen
}

func newSavesMenu(a *App, saving bool) *savesMenu {
	m := &savesMenu{saving: saving, name: kit.Field{Limit: 60}}
	m.list(a, func() error { return nil })
	return m
}

// list reads the slots off the frame, after doing first.
func (m *savesMenu) list(a *App, first func() error) {
	a.background(func() func() {
		err := first()
		infos, listErr := a.store.List()
		if err == nil {
			err = listErr
		}
		var slots []*slotEntry
		for _, info := range infos {
			slots = append(slots, &slotEntry{Info: info, pixels: decodeThumbnail(info.Thumbnail)})
		}
		return func() {
			if m.slots, m.listed = slots, true; err != nil {
				a.warn(err)
			}
		}
	})
}

// decodeThumbnail is nil for a picture that is missing, damaged or absurdly large.
func decodeThumbnail(file []byte) image.Image {
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err != nil || max(size.Width, size.Height) > 1024 {
		return nil
	}
	pixels, _ := png.Decode(bytes.NewReader(file))
	return pixels
}

func (m *savesMenu) title(a *App) string {
	if m.saving {
		return a.t("saves.save_title")
	}
	return a.t("saves.load_title")
}

func (m *savesMenu) layout(a *App) {
	room, closed := a.dialog(m.title(a), 700, 560)
	if m.saving {
		m.layoutName(a, &room)
	}
	a.k.Scroll("saves", room, &m.scroll, func(column *kit.Box) {
		if m.listed && len(m.slots) == 0 {
			a.k.Paragraph(column, a.t("saves.none"), kit.Style{Ink: kit.Muted})
			a.k.Prefer("menu.close")
		}
		for _, slot := range m.slots {
			m.layoutSlot(a, column, slot)
		}
	})
	if closed {
		a.pop()
	}
}

func (m *savesMenu) layoutName(a *App, room *kit.Box) {
	const id = "saves.name"
	a.k.Prefer(id)
	typed := strings.TrimSpace(m.name.Text())
	label := a.t("saves.save")
	if slices.ContainsFunc(m.slots, func(s *slotEntry) bool { return strings.EqualFold(s.Name, typed) }) {
		label = a.t("saves.replace")
	}
	name, sent := a.submitRow(room, id, &m.name, a.t("saves.name_hint"), label)
	if err := save.CheckName(name); name != "" && err != nil {
		a.outcome(room, english.Sentence(err.Error()), false)
	} else if sent {
		a.save(name, func() {
			if a.topMenu() == menu(m) {
				a.pop()
			}
		})
	}
}

func (m *savesMenu) layoutSlot(a *App, column *kit.Box, slot *slotEntry) {
	const pad = 6
	row, id := column.Top(thumbnailHeight+2*pad), "slot."+slot.Name
	remove := kit.Button{ID: id + ".delete", Label: a.t("saves.delete"), Size: kit.Small}
	if m.confirm == remove.ID {
		remove.Label, remove.On = a.t("saves.sure"), true
	}
	removeBox := row.Tail(90).Centre(84, kit.Control)
	var historyBox kit.Box
	if !m.saving {
		historyBox = row.Tail(84)
	}
	if a.k.Prefer(id); a.k.Item(id, row, false) {
		m.choose(a, slot)
	}
	m.layoutHistory(a, historyBox, slot)
	if a.k.Button(removeBox, remove) {
		if m.confirm = remove.ID; remove.On {
			m.confirm = ""
			m.list(a, func() error { return a.store.Delete(slot.Name) })
		}
	}
	if a.k.Hidden(row) {
		return
	}
	room := row.Inset(pad, pad)
	picture := room.Lead(thumbnailWidth)
	if a.k.Frame(picture, kit.Shade); slot.pixels != nil {
		if slot.thumbnail == nil {
			slot.thumbnail = ebiten.NewImageFromImage(slot.pixels)
		}
		a.k.Picture(picture, slot.thumbnail)
	} else { // a game in text has no picture
		a.k.Emblem(picture.Inset(20, 10), "logo")
	}
	a.k.Outline(picture, 2, 0x683a30ff)
	room.Left(4)
	a.k.Label(room.Top(27), slot.Name, headingStyle())
	a.k.Label(room.Top(26), caption(slot.Scenario, a.gameTime(slot.Info)), kit.Style{})
	if slot.Problem != "" {
		a.k.Icon(room.Lead(20), "alert", kit.Bad)
		a.k.Label(room, slot.Problem, kit.Style{Size: kit.Small, Ink: kit.Bad})
		return
	}
	minutes := int(slot.PlayTime.Minutes())
	a.k.Label(room, a.t("saves.details", slot.SavedAt.Local().Format("2006-01-02 15:04"), minutes/60, minutes%60), quietStyle())
}

func (m *savesMenu) choose(a *App, slot *slotEntry) {
	switch {
	case m.saving:
		m.name.SetText(slot.Name)
		a.k.Focus("saves.name")
	case slot.Loadable:
		a.load(slot.Name)
	default:
		a.alert(english.Sentence(slot.Problem))
	}
}

func (a *App) gameTime(info save.Info) string {
	var t clock.Time
	if t.UnmarshalText([]byte(info.GameTime)) != nil || t == 0 {
		return ""
	}
	return a.dateTime(t)
}
