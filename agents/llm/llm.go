// Package llm is the mind that thinks with a language model, on any server that
// speaks OpenAI's protocol. It takes a typed question to the wire and a checked
// answer back. What to ask, when, and what to do on failure is for its caller.
package llm

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"ville/agents/llm/internal/prompt"
	"ville/assets"
)

// defaultTimeout is long, because a local server answers its queue one call at
// a time. A server that cannot be reached is noticed within seconds regardless.
const defaultTimeout = 5 * time.Minute

const dialTimeout = 4 * time.Second

// Config names the servers and sets the limits. Either model may be left out.
type Config struct {
	BaseURL    string // with or without /v1; empty is OpenAI
	Key        string
	Model      string
	EmbedURL   string // empty is BaseURL
	EmbedModel string
	// EmbedKey is for an EmbedURL at another provider, who is not shown Key
	// unless BaseURL is on this machine.
	EmbedKey string
	Language string // a code such as "ja", or a name; empty is English

	// MaxCalls caps the requests for chat and embeddings together, retries and
	// those in flight included. Zero is no cap.
	MaxCalls int
	// MaxSpend caps the cost in USD, and needs the prices. Zero is no cap.
	MaxSpend float64
	// The prices are in USD per million tokens. Embeddings are counted at
	// InputPrice, which errs high, unless a server of their own runs locally.
	InputPrice, OutputPrice float64
	// Within, if set, is a client whose caps and meter take in these calls too,
	// so that several games can share one budget.
	Within *Client

	Timeout time.Duration // of one attempt; zero is five minutes
	Log     io.Writer     // if set, takes each prompt and answer as a line of JSON
	// OnTrouble, if set, is told of each attempt that the server fails, at once
	// and from the caller's goroutine, while retries go on.
	OnTrouble func(error)
}

// Client is a mind.Mind and a source of embeddings. It is safe for concurrent
// use, and starts no goroutines of its own.
type Client struct {
	chat, embed *endpoint
	http        *http.Client
	prompts     *prompt.Library
	dialect     atomic.Pointer[dialect] // the last that worked
	meter       *meter
	log         *callLog
	keys        keys
	timeout     time.Duration
	backoff     time.Duration // before the first retry
	onTrouble   func(error)
}

// New checks the settings. It contacts nothing.
func New(config Config) (*Client, error) {
	config.Key, config.EmbedKey = strings.TrimSpace(config.Key), strings.TrimSpace(config.EmbedKey)
	if err := config.check(); err != nil {
		return nil, err
	}
	chat, embed, err := endpoints(config)
	if err != nil {
		return nil, err
	}
	prompts, err := prompt.Load(assets.Prompts(), config.Language)
	if err != nil {
		return nil, err
	}
	secrets := keys{config.Key, config.EmbedKey}
	c := &Client{
		chat: chat, embed: embed, http: newHTTPClient(), prompts: prompts, keys: secrets,
		meter:     newMeter(config.MaxCalls, config.MaxSpend),
		log:       &callLog{to: config.Log, keys: secrets},
		timeout:   cmp.Or(config.Timeout, defaultTimeout),
		backoff:   500 * time.Millisecond,
		onTrouble: config.OnTrouble,
	}
	if config.Within != nil {
		c.meter.outer = config.Within.meter
	}
	c.dialect.Store(&dialect{})
	return c, nil
}

// Close drops idle connections. Calls in flight end with their contexts.
func (c *Client) Close() { c.http.CloseIdleConnections() }

func (c Config) check() error {
	for _, amount := range []float64{c.MaxSpend, c.InputPrice, c.OutputPrice} {
		if !(amount >= 0 && amount < 1e12) { // so written to catch NaN
			return fmt.Errorf("%v is not an amount of money; give a price or a cap of 0 or more", amount)
		}
	}
	switch {
	case c.MaxCalls < 0 || c.Timeout < 0:
		return errors.New("the cap on calls and the timeout cannot be negative; leave them out to have the defaults")
	case c.MaxSpend > 0 && (c.InputPrice == 0 || c.OutputPrice == 0 && c.Model != ""):
		return errors.New("a cap on spending needs the model's prices; give --input-price and --output-price in USD per million tokens, or use --max-calls")
	case strings.ContainsFunc(c.Key+c.EmbedKey, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII-1 }):
		return errors.New("the key has a space or an unusual character in it; copy it again")
	}
	return nil
}

func newHTTPClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         (&net.Dialer{Timeout: dialTimeout}).DialContext,
			TLSHandshakeTimeout: 10 * time.Second,
			ForceAttemptHTTP2:   true,
			MaxIdleConnsPerHost: 32,
			IdleConnTimeout:     time.Minute,
		},
		// Prompts and the key go only where the user said.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func (c *Client) report(err error) {
	if c.onTrouble != nil {
		c.onTrouble(err)
	}
}
