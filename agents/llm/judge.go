package llm

import (
	"context"

	"ville/agents/llm/internal/form"
)

// Judge ranks answers to one question by how believable they are from the person
// described. It gives a rank for each, 1 for the best; equals share a rank.
func (c *Client) Judge(ctx context.Context, person, question string, answers []string) ([]int, error) {
	return ask(ctx, c, account{}, form.Judge(c.prompts, person, question, answers), nil, c.persistChat)
}
