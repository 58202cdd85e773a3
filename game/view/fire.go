package view

import (
	"image"
	"math"
)

const (
	// maxFlames is how many flames stand side by side on one picture.
	maxFlames = 6
	// Smoke rises smokeHeight pixels in smokeSeconds.
	smokeHeight, smokeSeconds, smokePuffs = 60, 3.2, 9
)

// fire is one flame on a burning object.
type fire struct {
	foot  vec
	cover *roof
}

// findFires stands flames along everything that burns.
func (v *View) findFires() {
	v.fires = v.fires[:0]
	for _, place := range v.now.burning {
		for _, box := range v.scenery.boxes(place) {
			cover := v.scenery.cover(v.scenery.footOf(box))
			count := min(max(round(float64(box.Dx())/(13*v.unit)), 1), maxFlames)
			for i := range count {
				x := float64(box.Min.X) + float64(box.Dx())*(float64(i)+0.5)/float64(count)
				y := centre(box).y + float64(2+i%2*3)*v.unit
				v.fires = append(v.fires, fire{vecOf(vec{x, y}.point()), cover})
			}
		}
	}
}

// drawFires goes over everything else, so that smoke gives away a fire under a
// closed roof.
func (v *View) drawFires(seen image.Rectangle) {
	for n, f := range v.fires {
		if !f.foot.point().In(seen.Inset(-round(2 * smokeHeight * v.unit))) {
			continue
		}
		for i := range smokePuffs {
			_, age := math.Modf(v.elapsed.Seconds()/smokeSeconds + float64(i)/smokePuffs + float64(n)*0.37)
			drift := vec{age*age*16 + 4*age*math.Sin(age*7+float64(i*i)), -8 - age*smokeHeight}
			puff := v.art.puffs[int(age*float64(len(v.art.puffs)))]
			v.batch.stand(puff, f.foot.add(vecOf(drift.point()).mul(v.unit)), v.unit, plain().fade(float32(min(0.85, 1.7*(1-age)))))
		}
		v.batch.stand(v.art.flames[(v.beat(11)+3*n)%flameFrames], f.foot, v.unit, plain().fade(v.now.openness(f.cover)))
	}
}
