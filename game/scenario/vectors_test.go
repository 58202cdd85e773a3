package scenario_test

import (
	"fmt"
	"testing"

	"ville/agents/memory"
	"ville/game/scenario"
	"ville/save"
)

func TestNoMoreVectorsAreWrittenThanASaveCanCarry(t *testing.T) {
	v, vector := scenario.Vectors{Model: "m"}, make([]float32, 1<<18) // a MiB
	for i := range 50 {
		v.List = append(v.List, memory.Embedding{Text: fmt.Sprint(i), Vector: vector})
	}
	data, kept, err := v.Encode()
	if err != nil || kept < 45 || kept == len(v.List) {
		t.Fatalf("%d vectors were kept: %v", kept, err)
	}
	slot, err := save.NewStore(t.TempDir()).Open("a")
	if err != nil {
		t.Fatal(err)
	}
	defer slot.Close()
	if err := slot.Write(save.Info{}, save.Records{scenario.VectorsFile: data}); err != nil {
		t.Error(err)
	}
}
