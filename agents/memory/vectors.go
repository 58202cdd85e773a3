package memory

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"gonum.org/v1/gonum/blas/gonum"
)

// Embed turns texts into vectors, one each, in order.
type Embed func(ctx context.Context, texts []string) ([][]float32, error)

// Embedding is a text and its unit vector.
type Embedding struct {
	Text   string
	Vector []float32
}

// Vectors is relevance by one embedding model, with a cache that all residents
// share. It is safe for concurrent use.
type Vectors struct {
	embed Embed

	mu     sync.RWMutex
	byText map[string][]float32
	all    []Embedding // in order of arrival; only appended to
}

// NewVectors starts a cache with what the same model gave earlier.
func NewVectors(embed Embed, known []Embedding) *Vectors {
	v := &Vectors{embed: embed, byText: make(map[string][]float32, len(known)), all: slices.Clip(known)}
	for _, e := range known {
		v.byText[e.Text] = e.Vector
	}
	return v
}

// All lists the cache, oldest first.
func (v *Vectors) All() []Embedding {
	v.mu.RLock()
	defer v.mu.RUnlock()
	return slices.Clip(v.all)
}

// Relevance is the cosine between text and every memory. Whatever is not yet
// cached is embedded in one batch with text.
func (v *Vectors) Relevance(ctx context.Context, s Stream, text string) ([]float32, error) {
	rows, missing := v.lookup(s, text)
	if len(missing) > 0 {
		if err := v.fetch(ctx, missing); err != nil {
			return nil, err
		}
		rows, _ = v.lookup(s, text)
	}
	query := rows[s.Len()]
	relevance := make([]float32, s.Len())
	for i := range relevance {
		relevance[i] = gonum.Implementation{}.Sdot(len(query), query, 1, rows[i], 1)
	}
	return relevance, nil
}

// lookup gives the vector of each memory and then of text.
func (v *Vectors) lookup(s Stream, text string) (rows [][]float32, missing []string) {
	v.mu.RLock()
	defer v.mu.RUnlock()
	rows = make([][]float32, s.Len()+1)
	for i := range rows {
		key := text
		if i < s.Len() {
			key = s.records[i].Text
		}
		if rows[i] = v.byText[key]; rows[i] == nil {
			missing = append(missing, key)
		}
	}
	slices.Sort(missing)
	return rows, slices.Compact(missing)
}

func (v *Vectors) fetch(ctx context.Context, texts []string) error {
	vectors, err := v.embed(ctx, texts)
	if err != nil {
		return err
	}
	if len(vectors) != len(texts) {
		return fmt.Errorf("the embedding model gave %d vectors for %d texts", len(vectors), len(texts))
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	var blas gonum.Implementation
	for i, vector := range vectors {
		if len(vector) == 0 || len(v.all) > 0 && len(vector) != len(v.all[0].Vector) {
			return errors.New("the embedding model's vectors changed in size; check that --embed-model names the model that is served")
		}
		if norm := blas.Snrm2(len(vector), vector, 1); norm > 0 {
			blas.Sscal(len(vector), 1/norm, vector, 1)
		}
		if v.byText[texts[i]] == nil {
			v.byText[texts[i]] = vector
			v.all = append(v.all, Embedding{texts[i], vector})
		}
	}
	return nil
}
