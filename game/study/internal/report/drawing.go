package report

import (
	"fmt"
	"math"
	"strings"
)

// drawing is a chart as plain shapes. The page's template turns it into SVG, so
// that every word in it is escaped in one place. Shapes are styled by class.
type drawing struct {
	Title         string // for a screen reader
	Width, Height int
	Paths         []path
	Dots          []dot
	Labels        []label
}

type path struct{ Class, D string }

type dot struct {
	Class, Tip string
	X, Y, R    float64
}

type label struct {
	Class, Text, Note string // the note follows in a fainter ink
	X, Y, Angle       float64
}

func tenth(v float64) float64 { return math.Round(10*v) / 10 }

// path takes SVG's path data, with a %g for each number.
func (d *drawing) path(class, format string, numbers ...float64) {
	d.Paths = append(d.Paths, path{class, pathData(format, numbers...)})
}

// join adds to the path of that class, which keeps a large network's page small.
func (d *drawing) join(class string, parts []string) {
	if len(parts) > 0 {
		d.Paths = append(d.Paths, path{class, strings.Join(parts, "")})
	}
}

func pathData(format string, numbers ...float64) string {
	args := make([]any, len(numbers))
	for i, n := range numbers {
		args[i] = tenth(n)
	}
	return fmt.Sprintf(format, args...)
}

func (d *drawing) dot(class string, x, y, r float64, tip string) {
	d.Dots = append(d.Dots, dot{class, tip, tenth(x), tenth(y), tenth(r)})
}

func (d *drawing) label(class string, x, y float64, text string) *label {
	d.Labels = append(d.Labels, label{Class: class, Text: text, X: tenth(x), Y: tenth(y)})
	return &d.Labels[len(d.Labels)-1]
}

// diamond is the paper's mark in every chart.
func (d *drawing) diamond(x, y float64) {
	d.path("paper", "M%g %gl7 7l-7 7l-7 -7z", x, y-7)
}

// scale maps values onto pixels.
type scale struct{ low, high, from, to float64 }

func (s scale) at(v float64) float64 {
	if s.high == s.low {
		return s.from
	}
	return s.from + (s.to-s.from)*(v-s.low)/(s.high-s.low)
}

// roundStep is a step of 1, 2 or 5 times a power of ten that cuts a range into at
// most six parts.
func roundStep(extent float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if extent <= 6*step {
				return step
			}
		}
	}
}

// shorten keeps a long name from running over its neighbours.
func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
