package ui

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"ville/agents/english"
	"ville/agents/llm"
	"ville/game/internal/settings"
	"ville/game/ui/internal/kit"
)

// modelForm is the two tabs of the settings that concern a language model.
type modelForm struct {
	// server is an index into the choices: the built-in mind, each preset, and any other server.
	server  int
	presets []llm.Preset
	keys    map[int]string // by server, so that no provider is shown another's key
	other   string         // the address of the server that is no preset

	address, key, model     kit.Field
	embedURL, embedModel    kit.Field
	parallel, names         kit.Field
	maxCalls, maxSpend      kit.Field
	inputPrice, outputPrice kit.Field
	thinkers                int // everyone, the player's partners, or names

	probe
}

const (
	thinkersEveryone = iota
	thinkersPlayer
	thinkersNamed
)

func newModelForm(s settings.Settings) *modelForm {
	f := &modelForm{presets: llm.Presets(), key: kit.Field{Masked: true}, names: kit.Field{Limit: 4000}, keys: map[int]string{}}
	f.address.SetText(s.BaseURL)
	f.key.SetText(s.Key)
	f.model.SetText(s.Model)
	f.embedURL.SetText(s.EmbedURL)
	f.embedModel.SetText(s.EmbedModel)
	for field, value := range map[*kit.Field]float64{
		&f.parallel: float64(s.Parallel), &f.maxCalls: float64(s.MaxCalls),
		&f.maxSpend: s.MaxSpend, &f.inputPrice: s.InputPrice, &f.outputPrice: s.OutputPrice,
	} {
		if value != 0 {
			field.SetText(strconv.FormatFloat(value, 'f', -1, 64))
		}
	}
	if f.keys[f.serverAt(s.BaseURL)] = s.Key; s.Model != "" {
		f.server = f.serverAt(s.BaseURL)
	}
	switch s.Thinkers {
	case settings.Everyone, "":
	case settings.Player:
		f.thinkers = thinkersPlayer
	default:
		f.thinkers = thinkersNamed
		f.names.SetText(s.Thinkers)
	}
	return f
}

// serverAt is the choice that has an address. None at all means OpenAI, as it does to the client.
func (f *modelForm) serverAt(address string) int {
	i := slices.IndexFunc(f.presets, func(p llm.Preset) bool { return p.BaseURL == address || address == "" && p.Name == "OpenAI" })
	if i < 0 {
		i = len(f.presets)
	}
	return i + 1
}

// choose switches to another server.
func (f *modelForm) choose(server int) {
	if f.server != 0 {
		f.keys[f.server] = f.key.Text()
	}
	if f.serverAt(f.address.Text()) > len(f.presets) {
		f.other = f.address.Text()
	}
	f.server = server
	f.stop()
	f.probe = probe{}
	if server == 0 {
		return
	}
	f.key.SetText(f.keys[server])
	if server <= len(f.presets) {
		f.address.SetText(f.presets[server-1].BaseURL)
	} else {
		f.address.SetText(f.other)
	}
}

func (f *modelForm) layoutServer(a *App, form *kit.Box) {
	names := []string{a.t("settings.builtin")}
	for _, p := range f.presets {
		names = append(names, p.Name)
	}
	names = append(names, a.t("settings.other_server"))
	a.section(form, a.t("settings.mind"))
	const columns = 5
	var row kit.Box
	for i, name := range names {
		if i%columns == 0 {
			row = form.Row(kit.Control)
		}
		button := kit.Button{ID: "server" + strconv.Itoa(i), Label: name, Size: kit.Small, On: i == f.server}
		if a.k.Button(row.Column(i%columns, columns), button) && !button.On {
			f.choose(i)
		}
	}
	form.Top(kit.Gap)
	if f.server == 0 {
		a.k.Paragraph(form, a.t("settings.builtin_note"), kit.Style{Ink: kit.Muted})
		return
	}
	a.k.Field("address", a.labelled(form, a.t("settings.address")), &f.address, "http://localhost:8080/v1")
	hint := a.t("settings.key_optional")
	if f.server <= len(f.presets) && f.presets[f.server-1].NeedsKey {
		hint = a.t("settings.key_needed")
	}
	a.k.Field("key", a.labelled(form, a.t("settings.key")), &f.key, hint)
	f.layoutModel(a, form)

	choices := [...]string{a.t("settings.everyone"), a.t("settings.partners"), a.t("settings.named")}
	f.thinkers = cycle(f.thinkers, a.k.Choice("thinkers", a.labelled(form, a.t("settings.thinkers")), choices[f.thinkers]), len(choices))
	if f.thinkers == thinkersNamed {
		a.k.Field("names", a.labelled(form, ""), &f.names, a.t("settings.names_hint"))
	}
	a.section(form, a.t("settings.advanced"))
	a.k.Field("parallel", a.labelled(form, a.t("settings.parallel")), &f.parallel, a.t("settings.scale_auto"))
	a.k.Field("embed model", a.labelled(form, a.t("settings.embed_model")), &f.embedModel, a.t("settings.embed_hint"))
	a.k.Field("embed address", a.labelled(form, a.t("settings.embed_address")), &f.embedURL, a.t("settings.same_server"))
}

func (f *modelForm) layoutModel(a *App, form *kit.Box) {
	row := a.labelled(form, a.t("settings.model"))
	test := kit.Button{Label: a.t("settings.test"), Primary: true}
	list := kit.Button{Label: a.t("settings.list")}
	testBox, listBox := row.Tail(a.k.ButtonWidth(test)), row.Tail(a.k.ButtonWidth(list))
	entered := a.k.Field("model", row, &f.model, a.t("settings.model_hint"))
	if a.k.Button(listBox, list) {
		f.model.SetText("")
		f.list(a)
	}
	if a.k.Button(testBox, test) || entered {
		f.test(a)
	}
	under := *form
	under.Lead(row.X - form.X - kit.Gap)
	switch {
	case f.waiting:
		a.note(&under, a.t("settings.asking"))
	case f.result != "":
		a.outcome(&under, f.result, f.passed)
	}
	f.layoutModelList(a, &under)
	form.Top(under.Y - form.Y)
}

// layoutModelList offers the server's models whose names hold what was typed.
func (f *modelForm) layoutModelList(a *App, column *kit.Box) {
	const most = 40
	shown := 0
	for _, name := range f.models {
		if !strings.Contains(strings.ToLower(name), strings.ToLower(f.model.Text())) {
			continue
		}
		if shown++; shown > most {
			a.note(column, a.t("settings.more_models"))
			return
		}
		row := column.Top(kit.Control - 4)
		if a.k.Item("model."+name, row, false) {
			f.model.SetText(name)
			f.probe = probe{}
			a.k.Focus("model")
		}
		a.k.Label(row.Inset(8, 0), name, kit.Style{Ink: kit.Blue})
	}
}

func (f *modelForm) layoutBudget(a *App, form *kit.Box) {
	a.k.Paragraph(form, a.t("settings.budget_note"), kit.Style{Ink: kit.Muted})
	form.Top(kit.Gap)
	a.k.Field("max calls", a.labelled(form, a.t("settings.max_calls")), &f.maxCalls, a.t("settings.no_cap"))
	a.k.Field("max spend", a.labelled(form, a.t("settings.max_spend")), &f.maxSpend, a.t("settings.no_cap"))
	a.section(form, a.t("settings.prices"))
	a.k.Field("input price", a.labelled(form, a.t("settings.input_price")), &f.inputPrice, a.t("settings.unknown"))
	a.k.Field("output price", a.labelled(form, a.t("settings.output_price")), &f.outputPrice, a.t("settings.unknown"))
}

// typed is the settings with the form's contents, and the first number that cannot be read.
func (f *modelForm) typed(a *App) (settings.Settings, error) {
	var problem error
	number := func(field *kit.Field, label string, most float64) float64 {
		text := strings.TrimSpace(field.Text())
		n, err := strconv.ParseFloat(strings.TrimPrefix(text, "$"), 64)
		if text != "" && (err != nil || n < 0 || n > most || math.IsNaN(n)) {
			problem, n = errors.New(a.t("settings.bad_number", label, most)), 0
		}
		return n
	}
	text := func(field *kit.Field) string { return strings.TrimSpace(field.Text()) }
	s := a.settings.Clone()
	s.BaseURL, s.Key, s.Model = text(&f.address), text(&f.key), text(&f.model)
	s.EmbedURL, s.EmbedModel = text(&f.embedURL), text(&f.embedModel)
	s.Thinkers = [...]string{settings.Everyone, settings.Player, text(&f.names)}[f.thinkers]
	s.Parallel = int(math.Ceil(number(&f.parallel, a.t("settings.parallel"), settings.MostParallel)))
	s.MaxCalls = int(math.Ceil(number(&f.maxCalls, a.t("settings.max_calls"), 1e9)))
	s.MaxSpend = number(&f.maxSpend, a.t("settings.max_spend"), 1e6)
	s.InputPrice = number(&f.inputPrice, a.t("settings.input_price"), 1e6)
	s.OutputPrice = number(&f.outputPrice, a.t("settings.output_price"), 1e6)
	return s, problem
}

// read is the settings with the form's contents, if a game could run with them.
func (f *modelForm) read(a *App) (settings.Settings, error) {
	s, err := f.typed(a)
	switch {
	case err != nil:
		return s, err
	case f.server == 0:
		if a.settings.Model != "" {
			s.EmbedModel = ""
		}
		s.Model, s.BaseURL, s.Key = "", a.settings.BaseURL, a.settings.Key
		return s, nil
	case s.BaseURL == "" && f.server > len(f.presets):
		return s, errors.New(a.t("settings.need_address"))
	case s.Model == "":
		return s, errors.New(a.t("settings.need_model"))
	case s.Thinkers == "":
		return s, errors.New(a.t("settings.need_names"))
	case s.MaxSpend > 0 && s.InputPrice+s.OutputPrice == 0:
		return s, errors.New(a.t("settings.need_prices"))
	}
	client, err := llm.New(serverConfig(s))
	if err != nil {
		return s, errors.New(english.Sentence(err.Error()))
	}
	client.Close()
	return s, nil
}

func serverConfig(s settings.Settings) llm.Config {
	return llm.Config{BaseURL: s.BaseURL, Key: s.Key, Model: s.Model, EmbedURL: s.EmbedURL, EmbedModel: s.EmbedModel}
}
