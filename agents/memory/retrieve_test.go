package memory_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/blas/gonum"
	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/agents/memory"
)

var start = clock.Date(2023, 2, 13, 8, 0)

func hours(n int) clock.Time { return start.Add(clock.Span(n) * clock.Hour) }

func ids(recalled []memory.Recalled) (out []memory.ID) {
	for _, m := range recalled {
		out = append(out, m.ID)
	}
	return out
}

// The expected figures come from the paper's formula, evaluated apart from this
// code: 0.995^100 = 0.605770, 0.995^50 = 0.778313, 0.995^10 = 0.951110.
func TestTheScoreIsThePapers(t *testing.T) {
	var s memory.Stream
	for _, m := range []struct{ hour, importance int }{{0, 9}, {50, 1}, {90, 3}, {100, 5}} {
		s.Add(memory.Record{Time: hours(m.hour)}, m.importance)
	}
	relevance := []float32{0.25, 0.75, 0.5, 0.25}
	for _, c := range []struct {
		weights memory.Weights
		order   []memory.ID
		scores  []float64
	}{
		{memory.PaperWeights(), []memory.ID{3, 4, 2, 1}, []float64{1.625986, 1.5, 1.437669, 1}},
		{memory.Weights{Recency: 0.5, Importance: 2, Relevance: 3, Decay: 0.995}, []memory.ID{2, 3, 1, 4}, []float64{3.218835, 2.437993, 2, 1.5}},
	} {
		got := s.Retrieve(memory.Query{Now: hours(100), Weights: c.weights, Limit: 4}, relevance)
		if !slices.Equal(ids(got), c.order) {
			t.Fatalf("the order is %v, want %v", ids(got), c.order)
		}
		for i, m := range got {
			if math.Abs(m.Score-c.scores[i]) > 1e-5 {
				t.Errorf("memory %d scores %f, want %f", m.ID, m.Score, c.scores[i])
			}
		}
	}
}

func TestRecencyCountsFromTheLastAccessButNotInAFrozenView(t *testing.T) {
	var s memory.Stream
	s.Add(memory.Record{Time: hours(0)}, 5)
	s.Add(memory.Record{Time: hours(1)}, 5)
	frozen := s
	s.Touch([]memory.ID{1}, hours(2))
	s.Add(memory.Record{Time: hours(0)}, 5)
	q := memory.Query{Now: hours(3), Weights: memory.PaperWeights(), Limit: 9}
	if got := ids(s.Retrieve(q, make([]float32, 3))); !slices.Equal(got, []memory.ID{1, 2, 3}) {
		t.Errorf("after an access the order is %v", got)
	}
	if got := ids(frozen.Retrieve(q, make([]float32, 2))); !slices.Equal(got, []memory.ID{2, 1}) {
		t.Errorf("in the frozen view the order is %v", got)
	}
}

// chatter adds n memories, one every three minutes, of every importance.
func chatter(s *memory.Stream, n int) clock.Time {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(list string) string {
		items := strings.Split(list, ",")
		return items[random.IntN(len(items))]
	}
	at := start
	for i := range n {
		at = at.Add(3 * clock.Minute)
		text := fmt.Sprintf("%s was %s %s, for the %dth time.", pick("Ann Lee,Bo Chen,Cy Diaz,Di Fox,Ed Gray"),
			pick("reading a book,hiding a smile,looking for a key,cooking soup,painting"), pick("at the cafe,by the pond,in the library,under a tree"), i)
		s.Add(memory.Record{Time: at, Text: text}, 1+random.IntN(10))
	}
	return at
}

func TestOneOldFactIsRecalledAmongFiveThousand(t *testing.T) {
	for fact, question := range map[string]string{
		"Bo Chen told me that the spare key is hidden under the flowerpot.": "where did Bo hide the spare key?",
		"合鍵は植木鉢の下に隠してあると聞いた。":                                               "合鍵はどこにありますか",
		"我听说备用钥匙藏在花盆下面。":                                                    "钥匙在哪里？",
	} {
		var s memory.Stream
		id := s.Add(memory.Record{Time: start, Text: fact}, 3)
		q := memory.Query{Now: chatter(&s, 5000), Weights: memory.PaperWeights(), Limit: 12, Reserve: 6}
		if got := ids(s.Retrieve(q, s.WordRelevance(question))); !slices.Contains(got, id) {
			t.Errorf("%q brought %v", question, got)
		}
	}
}

func TestEachTextIsEmbeddedOnceAndInOneBatch(t *testing.T) {
	var batches [][]string
	vectors := memory.NewVectors(func(_ context.Context, texts []string) (out [][]float32, _ error) {
		batches = append(batches, texts)
		for _, text := range texts {
			out = append(out, map[string][]float32{"north": {0, 5}, "east": {2, 0}, "up": {3, 4}}[text])
		}
		return out, nil
	}, nil)
	var s memory.Stream
	for _, text := range []string{"north", "east", "north"} {
		s.Add(memory.Record{Text: text}, 1)
	}
	for range 2 {
		got, err := vectors.Relevance(t.Context(), s, "up")
		if err != nil || math.Abs(float64(got[0])-0.8) > 1e-6 || math.Abs(float64(got[1])-0.6) > 1e-6 {
			t.Fatalf("the cosines are %v (%v)", got, err)
		}
	}
	if len(batches) != 1 || len(batches[0]) != 3 {
		t.Errorf("the batches were %v", batches)
	}
}

func TestEveryViewOfAStreamIsRankedByItsOwnMemories(t *testing.T) {
	embed := func(_ context.Context, texts []string) (out [][]float32, _ error) {
		for _, text := range texts {
			out = append(out, []float32{float32(len(text)), 3})
		}
		return out, nil
	}
	rapid.Check(t, func(t *rapid.T) {
		shared, views := memory.NewVectors(embed, nil), []memory.Stream{{}}
		for range 20 {
			s := rapid.SampledFrom(views).Draw(t, "view")
			if err := s.Attach(s.Archive()); err != nil { // as a load does, so that it may take another course
				t.Fatal(err)
			}
			for _, text := range rapid.SliceOfN(rapid.StringN(1, 9, -1), 0, 3).Draw(t, "added") {
				s.Add(memory.Record{Text: text}, 1)
			}
			views = append(views, s)
			query := rapid.StringN(1, 9, -1).Draw(t, "query")
			got, _ := shared.Relevance(t.Context(), s, query)
			if want, _ := memory.NewVectors(embed, nil).Relevance(t.Context(), s, query); len(got) != s.Len() || !slices.Equal(got, want) {
				t.Fatalf("the cosines are %v, want %v", got, want)
			}
		}
	})
}

func BenchmarkWordRetrieval10000(b *testing.B) {
	var s memory.Stream
	q := memory.Query{Now: chatter(&s, 10000), Weights: memory.PaperWeights(), Limit: 12, Reserve: 6}
	for b.Loop() {
		s.Retrieve(q, s.WordRelevance("what did Bo Chen say about the key by the pond?"))
	}
}

func BenchmarkVectorRetrieval10000(b *testing.B) {
	const count, size = 10000, 1536
	random := rand.New(rand.NewPCG(3, 4))
	flat := make([]float32, (count+1)*size)
	for i := range flat {
		flat[i] = random.Float32()
	}
	var s memory.Stream
	q := memory.Query{Now: chatter(&s, count), Weights: memory.PaperWeights(), Limit: 12, Reserve: 6}
	known := []memory.Embedding{{Text: "query", Vector: slices.Clone(flat[count*size:])}}
	for i, m := range s.Latest(count) {
		known = append(known, memory.Embedding{Text: m.Text, Vector: slices.Clone(flat[i*size : (i+1)*size])})
	}
	vectors := memory.NewVectors(nil, known)
	b.Run("retrieve", func(b *testing.B) {
		for b.Loop() {
			relevance, err := vectors.Relevance(b.Context(), s, "query")
			if err != nil {
				b.Fatal(err)
			}
			s.Retrieve(q, relevance)
		}
	})
	b.Run("bare Sdot", func(b *testing.B) {
		dots := make([]float32, count)
		for b.Loop() {
			for i := range dots {
				dots[i] = gonum.Implementation{}.Sdot(size, flat[count*size:], 1, flat[i*size:], 1)
			}
		}
	})
}

func TestAShortListIsTheHeadOfTheWholeRankingAfterAnyReload(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s memory.Stream
		now := chatter(&s, rapid.IntRange(1, 300).Draw(t, "saved"))
		s.Touch([]memory.ID{memory.ID(rapid.IntRange(1, s.Len()).Draw(t, "touched"))}, now)
		saved, later := s, s
		chatter(&later, rapid.IntRange(0, 200).Draw(t, "later"))

		var loaded memory.Stream
		data, _ := json.Marshal(saved)
		archive, err := memory.NewArchive(later.Archive().Records())
		if err = errors.Join(err, json.Unmarshal(data, &loaded), loaded.Attach(archive)); err != nil {
			t.Fatal(err)
		}
		const text = "Bo Chen reading by the pond"
		q := memory.Query{Now: now, Weights: memory.PaperWeights(), Limit: saved.Len()}
		whole := ids(saved.Retrieve(q, saved.WordRelevance(text)))
		q.Limit = min(5, q.Limit)
		if head := ids(loaded.Retrieve(q, loaded.WordRelevance(text))); !slices.Equal(head, whole[:q.Limit]) {
			t.Fatalf("the head is %v, want %v", head, whole[:q.Limit])
		}
	})
}
