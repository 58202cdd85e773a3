// Package llmtest is a model server for tests, on loopback. It answers any
// request that carries a schema with nonsense that fits it, the same for the
// same prompt. It proves plumbing, and says nothing of a real model.
package llmtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// The models that the server lists. It answers to any name.
const (
	Model      = "mock-chat"
	EmbedModel = "mock-embed"
)

// Options set a server's behaviour. The zero value answers everything at once.
type Options struct {
	Latency time.Duration // before each answer
	Hang    bool          // start as if Hang had been called
	// Rule, if set, sees each request and may return a Reply in place of the
	// usual one. It is called for one request at a time.
	Rule func(Request) *Reply
}

// Request is one that the server received.
type Request struct {
	N      int    // counted from 1
	Path   string // "/v1/chat/completions"
	Key    string
	Model  string
	Name   string   // of the schema: the name of the prompt's template
	Prompt string   // all the messages, joined by newlines
	Input  []string // the texts to embed
	Stream bool
	Format string                     // the type of response_format, if any
	Fields map[string]json.RawMessage // the whole body

	schema json.RawMessage
}

// Chat reports whether the request is for a chat completion.
func (r Request) Chat() bool { return strings.HasSuffix(r.Path, "/chat/completions") }

// Embedding reports whether the request is for embeddings.
func (r Request) Embedding() bool { return strings.HasSuffix(r.Path, "/embeddings") }

// Server is a running mock.
type Server struct {
	URL string // with no /v1, though its routes are under that

	options  Options
	mu       sync.Mutex
	requests []Request
	gate     chan struct{} // set while hanging
	open     int
	peak     int
}

// New starts a server, which stops when the test ends.
func New(t testing.TB, options Options) *Server {
	s := &Server{options: options}
	if options.Hang {
		s.Hang()
	}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	s.URL = server.URL
	t.Cleanup(func() {
		s.Release()
		server.CloseClientConnections()
		server.Close()
	})
	return s
}

// Hang makes requests wait, once recorded, until Release or their cancellation.
func (s *Server) Hang() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.gate == nil {
		s.gate = make(chan struct{})
	}
}

// Release answers the waiting requests, and later ones too.
func (s *Server) Release() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.gate != nil {
		close(s.gate)
		s.gate = nil
	}
}

// Requests lists what has been received, in order.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// InFlight is how many requests are unanswered now, and the most there have been.
func (s *Server) InFlight() (now, peak int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.open, s.peak
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	req, reply, gate := s.admit(read(r))
	wanted := s.wait(r, gate)
	s.mu.Lock()
	s.open--
	s.mu.Unlock()
	if wanted {
		reply.write(w, req)
	}
}

func (s *Server) admit(req Request) (Request, *Reply, chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	req.N = len(s.requests) + 1
	s.requests = append(s.requests, req)
	s.open++
	s.peak = max(s.peak, s.open)
	if s.options.Rule != nil {
		if reply := s.options.Rule(req); reply != nil {
			return req, reply, s.gate
		}
	}
	return req, &Reply{}, s.gate
}

// wait reports whether the client is still there.
func (s *Server) wait(r *http.Request, gate chan struct{}) bool {
	if gate != nil {
		select {
		case <-gate:
		case <-r.Context().Done():
		}
	}
	select {
	case <-time.After(s.options.Latency):
	case <-r.Context().Done():
	}
	return r.Context().Err() == nil
}

func read(r *http.Request) Request {
	var body struct {
		Model    string
		Stream   bool
		Input    []string
		Messages []struct{ Content string }
		Format   struct {
			Type   string
			Schema struct {
				Name   string
				Schema json.RawMessage
			} `json:"json_schema"`
		} `json:"response_format"`
	}
	data, _ := io.ReadAll(r.Body)
	_ = json.Unmarshal(data, &body) // a GET has none
	req := Request{
		Path: r.URL.Path, Key: strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "),
		Model: body.Model, Name: body.Format.Schema.Name, Input: body.Input, Stream: body.Stream,
		Format: body.Format.Type, schema: body.Format.Schema.Schema,
	}
	_ = json.Unmarshal(data, &req.Fields)
	for _, message := range body.Messages {
		req.Prompt += message.Content + "\n"
	}
	return req
}
