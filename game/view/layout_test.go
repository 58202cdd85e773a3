package view

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestBubblesStayOnScreenAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		screen, panel := image.Rect(0, 0, 1024, 600), image.Rect(700, 0, 1024, 400)
		var l layout
		l.reset(screen, 4, []image.Rectangle{panel})
		taken := []image.Rectangle{panel}
		for range maxSpeeches {
			size := point(t, "size", image.Rect(40, 40, 250, 140))
			last := perch{offset: point(t, "last", image.Rect(-200, -200, 200, 200)), valid: true}
			box, ok := l.speech(point(t, "head", screen), size, rapid.IntRange(-1, 1).Draw(t, "lean"), &last)
			if !ok {
				continue
			}
			if box.Size() != size || !box.In(screen) || slices.ContainsFunc(taken, box.Overlaps) {
				t.Fatalf("%v was placed among %v", box, taken)
			}
			taken = append(taken, box)
		}
	})
}

func TestEveryoneInAHuddleIsHeardAndSeen(t *testing.T) {
	var l layout
	l.reset(image.Rect(0, 0, 1280, 720), 4, nil)
	for i := range 6 {
		l.faces = append(l.faces, image.Rect(0, 0, 42, 80).Add(image.Pt(570+i%3*48, 340+i/3*48)))
	}
	for _, face := range l.faces {
		box, ok := l.speech(image.Pt(face.Min.X+21, face.Min.Y-10), image.Pt(240, 80), 0, &perch{})
		if !ok || slices.ContainsFunc(l.faces, box.Overlaps) {
			t.Errorf("the speaker at %v got %v, %v", face, box, ok)
		}
	}
}

func TestALoneBubbleSitsOverItsSpeaker(t *testing.T) {
	var l layout
	l.reset(image.Rect(0, 0, 1280, 720), 4, nil)
	last := perch{offset: image.Pt(0, -90), valid: true}
	if box, _ := l.speech(image.Pt(600, 300), image.Pt(200, 60), 0, &last); box != image.Rect(500, 240, 700, 300) {
		t.Errorf("it is at %v", box)
	}
}
