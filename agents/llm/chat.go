package llm

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
)

// maxReply is in bytes, and far beyond any token cap: it stops a server that
// ignores the cap.
const maxReply = 64 << 10

// call is one prompt on its way to the model.
type call struct {
	account account
	prompt  prompt.Prompt
	watch   func(soFar string) // if set, the answer is streamed to it
}

// reply is what the model wrote.
type reply struct {
	text    string
	finish  string
	thought bool
	usage   *openai.Usage
}

// chunk is a whole response or a piece of a stream. go-openai's types lack
// "reasoning", in which Ollama and OpenRouter put a model's thoughts.
type chunk struct {
	Choices []struct {
		Message, Delta part
		FinishReason   string `json:"finish_reason"`
	}
	Usage *openai.Usage
}

type part struct {
	Content          string
	Reasoning        string
	ReasoningContent string `json:"reasoning_content"`
}

// complete gets one reply, in whatever dialect the server turns out to take. A
// dialect is remembered only once it has worked, so that a request refused for
// some other reason costs later ones nothing.
func (c *Client) complete(ctx context.Context, base string, k call) (reply, error) {
	known := c.dialect.Load()
	for d := *known; ; {
		stream := k.watch != nil && !d.noStream
		r, err := c.completeOnce(ctx, base, k, d, stream)
		if err == nil {
			if r.thought {
				d = d.hushed()
			}
			if d != *known {
				c.dialect.Store(&d)
			}
			return r, nil
		}
		var failure *Error
		if !errors.As(err, &failure) || d.after(failure, stream) == d {
			return reply{}, err
		}
		d = d.after(failure, stream)
	}
}

func (c *Client) completeOnce(ctx context.Context, base string, k call, d dialect, stream bool) (r reply, err error) {
	// Some providers charge for the schema as input.
	most := tokens{k.prompt.Tokens() + prompt.Tokens(k.prompt.Schema.JSON(true)), d.tokenCap(k.prompt)}
	hold, err := c.meter.reserve(ctx, k.account, c.chat.prices, most)
	if err != nil {
		return r, err
	}
	req, fields := d.request(c.chat.model, k.prompt, stream)
	x, began := &exchange{fields: fields}, time.Now()
	err = c.send(ctx, c.chat, base, x, func(ctx context.Context, api *openai.Client) error {
		if stream {
			return r.stream(ctx, api, req, x, func(text string) { k.watch(c.keys.hide(text)) })
		}
		if _, err := api.CreateChatCompletion(ctx, req); err != nil {
			return err
		}
		return r.whole(x.body)
	})
	r.text = c.keys.hide(r.text)
	used := hold.settle(r.usage, x.sent, tokens{guess(k.prompt.Text()), guess(r.text)})
	answer := prose.WithoutThoughts(r.text)
	r.thought = r.thought || len(answer) != len(r.text)
	if err == nil && r.finish == "length" && (r.thought || prose.Line(answer) == "") {
		err = c.chat.failure(ErrThinking, "spent the whole answer on reasoning, even when asked not to",
			"turn thinking off on the server, or choose a model that does not think")
	}
	c.log.call(k.account, req.Messages, r, used, time.Since(began), err)
	return r, err
}

func (r *reply) whole(body []byte) error {
	if err := r.add(body); err != nil {
		return err
	}
	if r.text == "" && r.finish == "" {
		return errors.New("it has no choices")
	}
	return nil
}

func (r *reply) stream(ctx context.Context, api *openai.Client, req openai.ChatCompletionRequest, x *exchange, watch func(string)) error {
	stream, err := api.CreateChatCompletionStream(ctx, req)
	if err != nil {
		return err
	}
	defer stream.Close()
	if x.body != nil { // the server chose not to stream
		return r.whole(x.body)
	}
	for {
		data, err := stream.RecvRaw()
		switch {
		case errors.Is(err, io.EOF) && r.finish == "":
			return errors.New("the stream ended early")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		if refused := readRefusal(http.StatusOK, nil, data); refused != nil {
			return refused
		}
		before := len(r.text)
		if err := r.add(data); err != nil {
			return err
		}
		if len(r.text) > before {
			watch(r.text)
		}
	}
}

func (r *reply) add(data []byte) error {
	var piece chunk
	if err := json.Unmarshal(data, &piece); err != nil {
		return err
	}
	if u := piece.Usage; u != nil && u.PromptTokens > 0 {
		r.usage = u
		r.thought = r.thought || u.CompletionTokensDetails != nil && u.CompletionTokensDetails.ReasoningTokens > 0
	}
	if len(piece.Choices) == 0 {
		return nil
	}
	choice := piece.Choices[0]
	for _, p := range []part{choice.Message, choice.Delta} {
		r.text += p.Content
		r.thought = r.thought || p.Reasoning != "" || p.ReasoningContent != ""
	}
	if choice.FinishReason != "" {
		r.finish = choice.FinishReason
	}
	switch {
	case r.finish == "error":
		return errors.New("it finished with an error")
	case len(r.text) > maxReply:
		r.text = ""
		return errors.New("it does not end")
	}
	return nil
}
