package ui

import (
	"context"

	"ville/agents/english"
	"ville/agents/llm"
	"ville/game/internal/settings"
)

// probe is the latest question that the form put to a server.
type probe struct {
	cancel  context.CancelFunc
	waiting bool
	result  string
	passed  bool
	models  []string
}

func (p *probe) stop() {
	if p.cancel != nil {
		p.cancel()
	}
}

func (f *modelForm) list(a *App) {
	s, _ := f.typed(a)
	var models []string
	f.ask(a, s, func(ctx context.Context, client *llm.Client) (err error) {
		models, err = client.Models(ctx)
		return err
	}, func() { f.models, f.result = models, a.t("settings.found", len(models)) })
}

func (f *modelForm) test(a *App) {
	s, err := f.read(a)
	if err != nil {
		f.result, f.passed = err.Error(), false
		return
	}
	f.ask(a, s, func(ctx context.Context, client *llm.Client) error {
		if err := client.CheckChat(ctx); err != nil || s.EmbedModel == "" {
			return err
		}
		return client.CheckEmbeddings(ctx)
	}, func() { f.result = a.t("settings.works", s.Model) })
}

// ask puts a question to the server off the frame. A later one replaces it.
func (f *modelForm) ask(a *App, s settings.Settings, question func(context.Context, *llm.Client) error, passed func()) {
	f.stop()
	if s.BaseURL == "" && f.server > len(f.presets) {
		f.probe = probe{result: a.t("settings.need_address")}
		return
	}
	ctx, cancel := context.WithCancel(a.ctx)
	f.probe = probe{cancel: cancel, waiting: true}
	a.background(func() func() {
		client, err := llm.New(serverConfig(s))
		if err == nil {
			err = question(ctx, client)
			client.Close()
		}
		return func() {
			if ctx.Err() != nil {
				return
			}
			if f.waiting, f.passed = false, err == nil; f.passed {
				passed()
			} else {
				f.result = english.Sentence(err.Error())
			}
		}
	})
}
