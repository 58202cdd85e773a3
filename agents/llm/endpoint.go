package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
)

// endpoint is one model on one server.
type endpoint struct {
	service, urlFlag, modelFlag string // for messages

	url        *url.URL
	key, model string
	prices     prices
	bases      [2]string    // the address with and without /v1, the likelier first
	base       atomic.Int32 // which of them last worked
	breaker    breaker
}

func endpoints(config Config) (chat, embed *endpoint, err error) {
	chat = &endpoint{
		service: "chat", urlFlag: "--base-url", modelFlag: "--model",
		key: config.Key, model: strings.TrimSpace(config.Model),
		prices: prices{config.InputPrice, config.OutputPrice},
	}
	embed = &endpoint{
		service: "embeddings", urlFlag: "--embed-url", modelFlag: "--embed-model",
		key: config.EmbedKey, model: strings.TrimSpace(config.EmbedModel),
		prices: prices{input: config.InputPrice},
	}
	if err := chat.locate(cmp.Or(config.BaseURL, openAIURL)); err != nil {
		return nil, nil, err
	}
	if err := embed.locate(cmp.Or(config.EmbedURL, config.BaseURL, openAIURL)); err != nil {
		return nil, nil, err
	}
	if embed.url.Hostname() == chat.url.Hostname() || chat.local() || chat.model == "" {
		embed.key = cmp.Or(embed.key, chat.key)
	}
	if embed.local() && embed.url.Host != chat.url.Host {
		embed.prices = prices{}
	}
	return chat, embed, nil
}

// locate reads an address as people type it. Its errors do not repeat the
// address, which may be a key pasted into the wrong field.
func (e *endpoint) locate(address string) error {
	address = strings.TrimSpace(address)
	bare := !strings.Contains(address, "://")
	if bare {
		address = "https://" + address
	}
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https",
		bare && !strings.ContainsAny(u.Host, ".:") && u.Host != "localhost":
		return fmt.Errorf("%s is not a server's address; write it like http://localhost:11434/v1", e.urlFlag)
	case u.User != nil || u.RawQuery != "" || u.Fragment != "":
		return errors.New(e.urlFlag + " has a password or a query in it; take that out, and give the key in OPENAI_API_KEY")
	}
	if e.url = u; bare && (e.local() || u.Port() != "" && u.Port() != "443") {
		u.Scheme = "http"
	}
	base := strings.TrimRight(u.String(), "/")
	for _, route := range []string{"/chat/completions", "/embeddings", "/models"} {
		base = strings.TrimSuffix(base, route)
	}
	root := strings.TrimSuffix(base, "/v1")
	e.bases = [2]string{root + "/v1", root}
	if root == base && strings.Contains(strings.TrimPrefix(root, u.Scheme+"://"+u.Host), "/v1") {
		e.bases = [2]string{root, root + "/v1"} // the version is further up the path
	}
	for _, preset := range Presets() {
		if preset.NeedsKey && strings.HasPrefix(preset.BaseURL+"/", root+"/") {
			e.bases = [2]string{preset.BaseURL, root}
		}
	}
	return nil
}

func (e *endpoint) local() bool {
	ip, err := netip.ParseAddr(e.url.Hostname())
	return e.url.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}

// name is how messages speak of it.
func (e *endpoint) name() string { return fmt.Sprintf("the %s server at %s", e.service, e.url.Host) }

func (e *endpoint) needModel() error {
	if e.model == "" {
		return &Error{Cause: ErrModel, Problem: "no model is named for " + e.service, Fix: "name one with " + e.modelFlag}
	}
	return nil
}
