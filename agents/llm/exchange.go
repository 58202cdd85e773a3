package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	openai "github.com/sashabaranov/go-openai"
)

// maxBody leaves room for a hundred of the largest embeddings.
const maxBody = 32 << 20

// exchange is one request and its response. It sits under go-openai, to add the
// fields that the library lacks or forbids, and to see the headers and the
// errors that it drops.
type exchange struct {
	http   *http.Client
	fields map[string]any // added to the request's body
	body   []byte         // of the response, unless that is a stream
	sent   bool           // the server may have done work that it will charge for
}

// send runs one request under the timeout, and turns a failure into an Error.
func (c *Client) send(ctx context.Context, e *endpoint, base string, x *exchange, request func(context.Context, *openai.Client) error) error {
	x.http = c.http
	config := openai.DefaultConfig(e.key)
	config.BaseURL, config.HTTPClient = base, x
	config.EmptyMessagesLimit = 1 << 20 // some servers send comments while a call waits
	timed, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	err := request(timed, openai.NewClientWithConfig(config))
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case timed.Err() != nil:
		return e.tooSlow(c.timeout)
	}
	failure := e.diagnose(err, c.keys)
	failure.Problem = c.keys.hide(failure.Problem)
	return failure
}

// Do implements openai.HTTPDoer.
func (x *exchange) Do(req *http.Request) (*http.Response, error) {
	if err := x.addFields(req); err != nil {
		return nil, err
	}
	// llama-server drops a connection after a stream, which would fail the next
	// call to use it. Without TLS a new one costs next to nothing.
	req.Close = req.URL.Scheme == "http"
	resp, err := x.http.Do(req)
	if x.sent = !neverConnected(err); err != nil {
		return nil, err
	}
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxBody)
	if resp.StatusCode == http.StatusOK && strings.Contains(resp.Header.Get("Content-Type"), "event-stream") {
		return resp, nil
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	}
	// A stream under the wrong content type is still a stream.
	if resp.StatusCode != http.StatusOK || !bytes.HasPrefix(body, []byte("data:")) {
		if r := readRefusal(resp.StatusCode, resp.Header, body); r != nil {
			x.sent = false
			return nil, r
		}
		x.body = body
	}
	whole := *resp
	whole.Body = io.NopCloser(bytes.NewReader(body))
	return &whole, nil
}

func (x *exchange) addFields(req *http.Request) error {
	if len(x.fields) == 0 {
		return nil
	}
	var given map[string]json.RawMessage
	if err := json.NewDecoder(req.Body).Decode(&given); err != nil {
		return err
	}
	for name, value := range given {
		x.fields[name] = value
	}
	body, err := json.Marshal(x.fields)
	req.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	req.Body, req.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return err
}
