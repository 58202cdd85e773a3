package llm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
)

const (
	embedBatch = 100 // Gemini's limit
	// embedTokens suits the smallest models in use, which read 512 at most.
	embedTokens = 480
)

// Embed returns a vector for each text, in order. Its failures do not hold up chat.
func (c *Client) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if err := c.embed.needModel(); err != nil {
		return nil, err
	}
	vectors := make([][]float32, 0, len(texts))
	for batch := range slices.Chunk(texts, embedBatch) {
		err := c.persist(ctx, c.embed, func(ctx context.Context, base string) (err error) {
			vectors, err = c.appendVectors(ctx, base, vectors, batch)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return vectors, nil
}

// appendVectors returns vectors unchanged if it fails.
func (c *Client) appendVectors(ctx context.Context, base string, vectors [][]float32, batch []string) ([][]float32, error) {
	input := make([]string, len(batch))
	for i, text := range batch {
		input[i] = cmp.Or(prompt.Cut(prose.Line(text), embedTokens), ".") // servers refuse an empty text
	}
	all := strings.Join(input, "[][]") // with room for each text's start and end marks
	hold, err := c.meter.reserve(ctx, account{embedding: true}, c.embed.prices, tokens{input: prompt.Tokens(all) + 4})
	if err != nil {
		return vectors, err
	}
	var resp openai.EmbeddingResponse
	x := &exchange{}
	err = c.send(ctx, c.embed, base, x, func(ctx context.Context, api *openai.Client) (err error) {
		resp, err = api.CreateEmbeddings(ctx, openai.EmbeddingRequestStrings{Input: input, Model: openai.EmbeddingModel(c.embed.model)})
		return err
	})
	hold.settle(&resp.Usage, x.sent, tokens{input: guess(all)})
	if err != nil {
		return vectors, err
	}
	fresh, problem := inOrder(resp.Data, len(batch))
	if problem == "" && len(vectors) > 0 && len(vectors[0]) != len(fresh[0]) {
		problem = "changed the length of its vectors"
	}
	if problem != "" {
		return vectors, c.embed.failure(ErrInvalid, problem, "check that --embed-model is a model for embeddings")
	}
	return append(vectors, fresh...), nil
}

// inOrder sorts vectors by their indexes, or says what the server did wrong.
func inOrder(data []openai.Embedding, want int) (vectors [][]float32, problem string) {
	if len(data) != want {
		return nil, fmt.Sprintf("gave %d vectors for %d texts", len(data), want)
	}
	numbered := slices.ContainsFunc(data, func(e openai.Embedding) bool { return e.Index != 0 })
	vectors = make([][]float32, want)
	for i, e := range data {
		if numbered {
			i = e.Index
		}
		switch {
		case i < 0 || i >= want || vectors[i] != nil:
			return nil, "numbered its vectors wrongly"
		case len(e.Embedding) == 0 || len(e.Embedding) != len(data[0].Embedding):
			return nil, "gave vectors that are empty or of different lengths"
		}
		vectors[i] = e.Embedding
	}
	return vectors, ""
}
