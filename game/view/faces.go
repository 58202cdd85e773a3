package view

import (
	"image"
	"strconv"

	"ville/assets/sprite"
)

// maxFaces is the most that one roof shows; a number stands for the rest.
const maxFaces = 5

// arrangeFaces shows on each closed roof who is under it.
func (v *View) arrangeFaces() {
	o := &v.overlay
	for r, people := range o.inside {
		o.inside[r] = people[:0]
	}
	for _, i := range v.near {
		if a := &v.actors[i]; !v.visible(a) {
			o.inside[a.cover] = append(o.inside[a.cover], a)
		}
	}
	for _, r := range v.scenery.roofs {
		if people := o.inside[r]; len(people) > 0 && len(o.labels) < maxLabels {
			v.showFaces(v.camera.lens().box(r.bounds), people)
		}
	}
}

// showFaces puts a plate of faces on a roof, sliding it along one that is only
// partly on screen.
func (v *View) showFaces(roof image.Rectangle, people []*actor) {
	o := &v.overlay
	head := image.Rect(0, 1, sprite.Width, sprite.Chin+1)
	scale := max(o.cards.px(1), min(o.cards.px(2), round(v.camera.Scale()*v.unit*0.7)))
	size, pad := head.Size().Mul(scale), 2*o.cards.line()
	var more cut
	if len(people) > maxFaces {
		more = o.cards.get(cardKey{kind: nameCard, name: "+" + strconv.Itoa(len(people)-maxFaces+1)})
		people = people[:maxFaces-1]
	}
	ridge := image.Pt(roof.Min.X+roof.Dx()/2, roof.Min.Y+roof.Dy()/4+size.Y/2)
	plate := o.layout.onScreen(above(ridge, image.Pt(len(people)*size.X+more.rect.Dx(), size.Y)).Inset(-pad))
	if !centre(plate).point().In(roof) || !o.layout.claim(plate) {
		return
	}
	o.plates = append(o.plates, plate)
	box := image.Rectangle{Max: size}.Add(plate.Inset(pad).Min)
	for _, a := range people {
		face := a.costume.frame(&v.atlas, sprite.Frame{EyesShut: a.Asleep}).crop(head)
		o.labels = append(o.labels, label{picture: face, box: box, owner: a})
		box = box.Add(image.Pt(size.X, 0))
	}
	o.labels = append(o.labels, label{picture: more, box: more.rect.Add(box.Min).Add(image.Pt(0, (size.Y-more.rect.Dy())/2))})
}
