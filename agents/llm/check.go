package llm

import (
	"context"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/llm/internal/form"
	"ville/agents/llm/internal/prose"
)

// Models lists the chat server's models by name. It works with no model
// configured, and does not count as a call.
func (c *Client) Models(ctx context.Context) ([]string, error) {
	var list openai.ModelsList
	err := c.chat.reach(ctx, func(ctx context.Context, base string) error {
		return c.send(ctx, c.chat, base, &exchange{}, func(ctx context.Context, api *openai.Client) (err error) {
			list, err = api.ListModels(ctx)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	var names []string
	for _, model := range list.Models {
		// Gemini lists its models with a prefix that it does not need.
		names = append(names, prose.Clip(c.keys.hide(strings.TrimPrefix(model.ID, "models/")), 200))
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// CheckChat asks the model a small question in the way that residents do. Like
// CheckEmbeddings it goes past the breaker and does not retry, so that it tells
// at once how things stand now.
func (c *Client) CheckChat(ctx context.Context) error {
	_, err := ask(ctx, c, account{}, form.Probe(c.prompts), nil, c.chat.reach)
	return err
}

// CheckEmbeddings asks for two vectors.
func (c *Client) CheckEmbeddings(ctx context.Context) error {
	if err := c.embed.needModel(); err != nil {
		return err
	}
	return c.embed.reach(ctx, func(ctx context.Context, base string) error {
		_, err := c.appendVectors(ctx, base, nil, []string{"a cup of tea", "a walk in the park"})
		return err
	})
}
