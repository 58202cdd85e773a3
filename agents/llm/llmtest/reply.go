package llmtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// BytesPerToken is the rate at which the server reports usage.
const BytesPerToken = 4

// Reply says how to answer one request. The zero value is the usual answer.
type Reply struct {
	// Body, if set, is sent as it is, with Status (200 if zero) and Header.
	Body   string
	Status int
	Header http.Header

	// Chunks, if not nil, are what the model writes, as the pieces of a stream.
	Chunks    []string
	Reasoning string
	Finish    string // "stop" if empty
	NoUsage   bool
	Drop      bool // the line drops half way
}

// Fail is an error in OpenAI's form.
func Fail(status int, code, message string) *Reply {
	body, _ := json.Marshal(object{"error": object{"message": message, "code": code}})
	return &Reply{Status: status, Body: string(body)}
}

// Say has the model write these pieces.
func Say(chunks ...string) *Reply { return &Reply{Chunks: append([]string{}, chunks...)} }

type object = map[string]any

func (r *Reply) write(w http.ResponseWriter, req Request) {
	w.Header().Set("Content-Type", "application/json")
	for name, values := range r.Header {
		w.Header()[name] = values
	}
	switch {
	case r.Body != "" || r.Status != 0:
		w.WriteHeader(cmp.Or(r.Status, http.StatusOK))
		_, _ = io.WriteString(w, r.Body)
	case req.Path == "/v1/models":
		r.send(w, object{"data": []object{{"id": Model}, {"id": EmbedModel}}})
	case req.Path == "/v1/embeddings":
		data := make([]object, len(req.Input))
		for i, text := range req.Input {
			data[i] = object{"index": i, "embedding": Vector(text)}
		}
		r.send(w, object{"data": data, "usage": r.usage(strings.Join(req.Input, ""), "")})
	case req.Path == "/v1/chat/completions":
		r.chat(w, req)
	default:
		http.Error(w, "404 page not found", http.StatusNotFound)
	}
}

func (r *Reply) chat(w http.ResponseWriter, req Request) {
	chunks := r.Chunks
	if chunks == nil {
		for piece := range slices.Chunk([]rune(invent(req)), BytesPerToken) {
			chunks = append(chunks, string(piece))
		}
	}
	text, finish := strings.Join(chunks, ""), cmp.Or(r.Finish, "stop")
	usage := r.usage(req.Prompt, r.Reasoning+text)
	if !req.Stream {
		message := object{"role": "assistant", "content": text, "reasoning": r.Reasoning}
		r.send(w, object{"choices": []object{{"message": message, "finish_reason": finish}}, "usage": usage})
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	event := func(body object) {
		data, _ := json.Marshal(body)
		fmt.Fprintf(w, "data: %s\n\n", data)
		_ = http.NewResponseController(w).Flush()
	}
	event(object{"choices": []object{{"delta": object{"role": "assistant", "reasoning": r.Reasoning}}}})
	for i, chunk := range chunks {
		if r.Drop && i > len(chunks)/2 {
			break
		}
		event(object{"choices": []object{{"delta": object{"content": chunk}}}})
	}
	if r.Drop {
		return
	}
	event(object{"choices": []object{{"delta": object{}, "finish_reason": finish}}})
	event(object{"choices": []object{}, "usage": usage})
	fmt.Fprint(w, "data: [DONE]\n\n")
}

func (r *Reply) send(w http.ResponseWriter, body object) {
	data, _ := json.Marshal(body)
	if r.Drop {
		w.Header().Set("Content-Length", fmt.Sprint(len(data)))
		data = data[:len(data)/2]
	}
	_, _ = w.Write(data)
}

func (r *Reply) usage(in, out string) object {
	if r.NoUsage {
		return nil
	}
	count := func(text string) int { return (len(text) + BytesPerToken - 1) / BytesPerToken }
	return object{"prompt_tokens": count(in), "completion_tokens": count(out), "total_tokens": count(in) + count(out)}
}
