package main

import (
	"os"
	"testing"
)

func TestTheCommittedIconIsWhatIsPainted(t *testing.T) {
	files, err := paintIcon()
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for name, want := range files {
		if got, err := os.ReadFile("../../icon/" + name); err != nil || !sameContent(name, got, want) {
			t.Errorf("icon/%s is out of date (%v): run go run ./assets/internal/paint", name, err)
		}
	}
}
