package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"ville/agents/english"
	"ville/agents/llm"
	"ville/agents/stamp"
	"ville/game/ui/internal/kit"
)

// mindState is the toolbar's word and sign for which mind is thinking, and how it is doing.
func (g *session) mindState(a *App) (string, kit.Skin) {
	const longest = 14
	status := g.run.Status()
	model := []rune(status.Model)
	if len(model) > longest {
		model = append(model[:longest-1], '…')
	}
	switch {
	case status.Model == "":
		return a.t("meter.builtin"), "mind"
	case status.Trouble != "":
		return caption(string(model), a.t("meter.failing")), "alert"
	case status.Calling > 0:
		return caption(string(model), a.t("meter.thinking")), "mind"
	}
	return caption(string(model), a.t("meter.ready")), "mind"
}

// meterPanel shows which mind is thinking, and what the model has been used for.
type meterPanel struct{ scroll kit.Scroll }

func (*meterPanel) title(a *App) string { return a.t("action.meter") }
func (*meterPanel) entry() string       { return "meter.settings" }

func (m *meterPanel) layout(a *App, room kit.Box) bool {
	closed := a.header(&room, "side.close", m.title(a))
	if a.k.Button(room.Foot(kit.Control), kit.Button{ID: m.entry(), Label: a.t("meter.choose")}) {
		a.push(newSettingsMenu(a))
	}
	a.k.Scroll("meter", room, &m.scroll, func(column *kit.Box) {
		layoutMind(a, column)
		layoutStamps(a, column)
		usage, stats := a.game.run.Usage(), a.game.run.Stats()
		if stats.Calls == 0 {
			return
		}
		a.section(column, a.t("meter.use"))
		tableRow(a, column, quietStyle(), "", a.t("meter.calls"), a.t("meter.tokens"), "USD")
		tallyRow(a, column, a.t("meter.whole_game"), llm.Tally{Calls: stats.Calls, InputTokens: stats.InputTokens, OutputTokens: stats.OutputTokens, Spend: stats.Spend}, stats.Spend > 0)
		tallyRow(a, column, a.t("meter.chat"), usage.Tally, usage.Priced)
		if usage.Embeddings.Calls > 0 {
			tallyRow(a, column, a.t("meter.embeddings"), usage.Embeddings, usage.Priced)
		}
		a.section(column, a.t("meter.by_question"))
		for _, kind := range byCalls(usage.ByQuestion) {
			tallyRow(a, column, a.t("question."+string(kind)), usage.ByQuestion[kind], usage.Priced)
		}
		a.section(column, a.t("meter.by_resident"))
		for _, name := range byCalls(usage.ByResident) {
			tallyRow(a, column, string(name), usage.ByResident[name], usage.Priced)
		}
	})
	return closed
}

func layoutMind(a *App, column *kit.Box) {
	status := a.game.run.Status()
	if status.Model == "" {
		a.k.Paragraph(column, a.t("meter.builtin"), kit.Style{Bold: true})
		a.note(column, a.t("meter.builtin_note"))
		return
	}
	a.k.Paragraph(column, status.Model, kit.Style{Bold: true})
	a.note(column, a.t("meter.load", status.Calling, status.Queued))
	if status.Trouble != "" {
		a.outcome(column, english.Sentence(status.Trouble), false)
	}
	usage, limits := a.game.run.Usage(), a.settings
	if usage.FirstWord.Lines > 0 {
		a.note(column, a.t("meter.first_word", usage.FirstWord.Median.Seconds()))
	}
	if calls := usage.Calls + usage.Embeddings.Calls; limits.MaxCalls > 0 {
		a.k.Paragraph(column, a.t("meter.call_cap", calls, limits.MaxCalls), quietStyle())
		a.k.Meter(column.Row(6), float64(calls)/float64(limits.MaxCalls), kit.Accent)
	}
	if spend := usage.Spend + usage.Embeddings.Spend; limits.MaxSpend > 0 {
		a.k.Paragraph(column, a.t("meter.spend_cap", spend, limits.MaxSpend), quietStyle())
		a.k.Meter(column.Row(6), spend/limits.MaxSpend, kit.Accent)
	}
}

func layoutStamps(a *App, column *kit.Box) {
	a.section(column, a.t("meter.answers"))
	for _, by := range [...]stamp.Source{stamp.Model, stamp.Builtin, stamp.Covered, stamp.Fallback} {
		tableRow(a, column, kit.Style{Size: kit.Small}, a.stamp(by), strconv.Itoa(a.game.world().Stamps[by]))
	}
}

func byCalls[Key ~string](tallies map[Key]llm.Tally) []Key {
	return slices.SortedFunc(maps.Keys(tallies), func(x, y Key) int {
		return cmp.Or(cmp.Compare(tallies[y].Calls, tallies[x].Calls), cmp.Compare(x, y))
	})
}

func tallyRow(a *App, column *kit.Box, name string, t llm.Tally, priced bool) {
	spend, tokens := "–", t.InputTokens+t.OutputTokens
	if priced {
		spend = fmt.Sprintf("%.3f", t.Spend)
	}
	count := strconv.Itoa(tokens)
	if tokens >= 10_000 {
		count = strconv.Itoa(tokens/1000) + "k"
	}
	tableRow(a, column, kit.Style{Size: kit.Small}, name, strconv.Itoa(t.Calls), count, spend)
}

// tableRow writes a name, and figures in columns at the right.
func tableRow(a *App, column *kit.Box, style kit.Style, name string, figures ...string) {
	row, right := column.Top(a.k.Line(style)+2), style
	right.Align = kit.End
	for _, figure := range slices.Backward(figures) {
		a.k.Label(row.Right(68), figure, right)
	}
	a.k.Label(row, name, style)
}
