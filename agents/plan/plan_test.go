package plan_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/agents/plan"
)

func TestSplicingIsPaintingOverATimeline(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p plan.Plan
		var painted [60]string
		for i := range rapid.IntRange(1, 12).Draw(t, "entries") {
			start := rapid.IntRange(1, 59).Draw(t, "start")
			end := rapid.IntRange(start, 60).Draw(t, "end")
			old, copied := p, slices.Clone(p)
			p = p.Splice(plan.Entry{Start: clock.Time(start), End: clock.Time(end), Doing: fmt.Sprint(i)})
			if !reflect.DeepEqual(old, copied) {
				t.Fatal("splicing changed the old plan")
			}
			for at := start; at < end; at++ {
				painted[at] = fmt.Sprint(i)
			}
		}
		for at, want := range painted {
			if e, _ := p.At(clock.Time(at)); e.Doing != want {
				t.Fatalf("at %d the plan has %q, want %q", at, e.Doing, want)
			}
		}
	})
}
