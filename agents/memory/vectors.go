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

	mu     sync.Mutex
	byText map[string][]float32
	all    []Embedding       // in order of arrival; only appended to
	tables map[*Record]table // by each stream's first memory
}

// table is the vectors of a stream's first memories, in order. Finding each by
// its text for every query would take almost as long as the arithmetic.
type table struct {
	records []*Record
	rows    [][]float32 // only appended to
}

// NewVectors starts a cache with what the same model gave earlier.
func NewVectors(embed Embed, known []Embedding) *Vectors {
	v := &Vectors{embed: embed, byText: make(map[string][]float32, len(known)), all: slices.Clip(known), tables: map[*Record]table{}}
	for _, e := range known {
		v.byText[e.Text] = e.Vector
	}
	return v
}

// All lists the cache, oldest first.
func (v *Vectors) All() []Embedding {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Clip(v.all)
}

// Relevance is the cosine between text and every memory. Whatever is not yet
// cached is embedded in one batch with text.
func (v *Vectors) Relevance(ctx context.Context, s Stream, text string) ([]float32, error) {
	query, rows, missing := v.lookup(s, text)
	if len(missing) > 0 {
		if err := v.fetch(ctx, missing); err != nil {
			return nil, err
		}
		query, rows, _ = v.lookup(s, text)
	}
	relevance := make([]float32, len(rows))
	for i, row := range rows {
		relevance[i] = gonum.Implementation{}.Sdot(len(query), query, 1, row, 1)
	}
	return relevance, nil
}

// lookup gives the vectors of text and of each memory, or else the texts that have none.
func (v *Vectors) lookup(s Stream, text string) (query []float32, rows [][]float32, missing []string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if query = v.byText[text]; query == nil {
		missing = append(missing, text)
	}
	if s.Len() == 0 {
		return query, nil, missing
	}
	t := v.tables[s.records[0]]
	if n := min(len(t.rows), s.Len()); n > 0 && t.records[n-1] != s.records[n-1] {
		t = table{} // this stream has taken another course since a copy was made
	}
	for _, r := range s.records[min(len(t.rows), s.Len()):] {
		if row := v.byText[r.Text]; row == nil {
			missing = append(missing, r.Text)
		} else if len(missing) == 0 {
			t.records, t.rows = s.records, append(t.rows, row)
		}
	}
	v.tables[s.records[0]] = t
	slices.Sort(missing)
	return query, t.rows[:min(len(t.rows), s.Len())], slices.Compact(missing)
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
