package view

import (
	"math"
	"testing"
)

func TestTheSkyChangesSmoothlyAroundTheClock(t *testing.T) {
	for minute := -10.0; minute < 2*minutesPerDay; minute++ {
		now, next := skyAt(minute), skyAt(minute+1)
		for channel := range now.ambient {
			if step := math.Abs(float64(now.ambient[channel] - next.ambient[channel])); step > 0.01 {
				t.Fatalf("the light jumps by %v at minute %v", step, minute)
			}
		}
	}
}

func TestNoonIsClearDuskWarmAndNightBlue(t *testing.T) {
	const red, blue = 0, 2
	if noon := skyAt(12 * 60); noon.ambient != plain() || noon.night != 0 {
		t.Errorf("noon is %+v", noon)
	}
	if dusk := skyAt(18 * 60); dusk.ambient[red] <= dusk.ambient[blue] {
		t.Errorf("dusk is %+v", dusk)
	}
	if night := skyAt(60); night.ambient[red] >= night.ambient[blue] || night.night != 1 {
		t.Errorf("night is %+v", night)
	}
}
