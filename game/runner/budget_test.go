package runner

import (
	"reflect"
	"testing"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/save"
)

func TestThinningKeepsBothEndsAndFavoursTheRecentPast(t *testing.T) {
	var all []checkpoint
	for i := range 400 {
		all = append(all, checkpoint{mark{At: clock.Time(i) * clock.Time(checkpointEvery)}, func() ([]byte, error) { return make([]byte, 10), nil }})
	}
	if kept := thinned(all, 4000); len(kept) != len(all) {
		t.Errorf("%d are kept though all fit", len(kept))
	}
	kept := thinned(all, 1000)
	last := len(kept) - 1
	if len(kept) != 100 || kept[0].At != all[0].At || kept[last].At != all[399].At {
		t.Fatalf("%d are kept, from %d to %d", len(kept), kept[0].At, kept[last].At)
	}
	if recent, old := kept[last].At.Sub(kept[last-16].At), kept[1].At.Sub(kept[0].At); recent != 16*checkpointEvery || old > 5*clock.Day {
		t.Errorf("the last 16 stretches span %d s, and the first %d s", recent, old)
	}
}

func TestEmbeddingsComeBackExactly(t *testing.T) {
	var e embeddings
	for i := range chunkSize + 3 {
		e.vectors = append(e.vectors, memory.Embedding{Text: numbered("two\nlines", i), Vector: []float32{float32(i) / 7, -1}})
	}
	records := save.Records{}
	if err := e.put(records); err != nil {
		t.Fatal(err)
	}
	got, err := getVectors(records)
	if err != nil || !reflect.DeepEqual(got, e.vectors) {
		t.Errorf("%d came back: %v", len(got), err)
	}
}
