package view

import (
	"image"
	"strconv"

	"ville/assets/sprite"
)

// Beyond these a screen cannot be read anyway, and a crowd stays cheap.
const (
	maxSpeeches = 10
	maxLabels   = 160
	maxFaces    = 5 // on one roof
)

// overlay is what is drawn over the lit map, in screen pixels.
type overlay struct {
	cards    *cards
	layout   layout
	labels   []label
	plates   []image.Rectangle // behind the faces on roofs
	brackets []image.Rectangle
	marks    []Mark
	arrows   []Arrow
	inside   map[*roof][]*actor
}

// label is a bubble, a tag or a sign, and whose it is.
type label struct {
	picture cut
	box     image.Rectangle
	owner   *actor
	speech  bool
	head    image.Point // where a speech bubble's tail points
}

func (a *actor) marked() bool { return a.Player || a.Possessed || a.Selected || a.Named }

// arrange gives out the screen in order of importance.
func (v *View) arrange(scene *Scene) {
	o := &v.overlay
	o.layout.reset(image.Rectangle{Max: v.camera.screen}, o.cards.px(4), scene.Covered)
	o.labels, o.plates, o.brackets = o.labels[:0], o.plates[:0], o.brackets[:0]
	o.marks, o.arrows = append(o.marks[:0], scene.Marks...), append(o.arrows[:0], scene.Arrows...)
	if scene.Highlight != nil {
		for _, box := range v.scenery.boxes(scene.Highlight) {
			o.brackets = append(o.brackets, v.camera.lens().box(box))
		}
	}
	v.eachVisible(v.signpost, (*actor).marked)
	v.arrangeSpeech()
	v.eachVisible(v.nameTag, (*actor).wantsName)
	for _, mark := range scene.Marks {
		if mark.Label != "" {
			card := o.cards.get(cardKey{kind: nameCard, name: mark.Label})
			o.offer(card, v.camera.ToScreen(mark.Pos).Sub(image.Pt(0, 6*v.signScale())), nil)
		}
	}
	v.eachVisible(v.emojiBubble, (*actor).marked)
	v.arrangeFaces()
	v.eachVisible(v.emojiBubble, func(a *actor) bool { return !a.marked() })
	if scene.AllNames {
		v.eachVisible(v.nameTag, func(a *actor) bool { return !a.wantsName() })
	}
}

func (a *actor) wantsName() bool { return a.Possessed || a.Selected || a.Named }

// eachVisible goes in the scene's order, which unlike depth does not change as
// people walk, so the same one of two neighbours keeps its bubble.
func (v *View) eachVisible(do func(*actor), which func(*actor) bool) {
	for i := range v.actors {
		if a := &v.actors[i]; a.onScreen && len(v.overlay.labels) < maxLabels && which(a) && v.visible(a) {
			do(a)
		}
	}
}

// offer shows a card above a point, if there is room.
func (o *overlay) offer(card cut, at image.Point, owner *actor) bool {
	box := above(at, card.rect.Size())
	if !o.layout.claim(box) {
		return false
	}
	o.labels = append(o.labels, label{picture: card, box: box, owner: owner})
	return true
}

// signScale enlarges signs with the map, but never lets them vanish.
func (v *View) signScale() int { return max(v.overlay.cards.px(2), round(v.camera.Scale()*v.unit*0.7)) }

// signpost marks the player, the possessed and the selected, each by its own shape.
func (v *View) signpost(a *actor) {
	o := &v.overlay
	if a.Selected {
		o.brackets = append(o.brackets, v.camera.lens().box(a.box))
	}
	if !a.Player && !a.Possessed || a.Speech != "" {
		return
	}
	sign := v.art.arrowhead
	if a.Possessed {
		sign = v.art.diamond
	}
	scale := v.signScale()
	box := above(a.head.Sub(image.Pt(0, scale)), sign.rect.Size().Mul(scale))
	a.head.Y = box.Min.Y - scale
	o.labels = append(o.labels, label{picture: sign, box: box.Sub(image.Pt(0, v.beat(2)%2*scale)), owner: a})
}

func (v *View) arrangeSpeech() {
	o, l := &v.overlay, v.camera.lens()
	var speakers []*actor
	note := func(a *actor) {
		if a.Speech != "" && len(speakers) < maxSpeeches {
			speakers = append(speakers, a)
		} else if !a.marked() {
			return
		}
		o.layout.faces = append(o.layout.faces, l.box(a.box))
	}
	v.eachVisible(note, (*actor).marked)
	v.eachVisible(note, func(a *actor) bool { return !a.marked() })
	for _, a := range speakers {
		card := o.cards.get(cardKey{kind: speechCard, name: a.Name, text: a.Speech})
		if box, ok := o.layout.speech(a.head.Sub(image.Pt(0, o.cards.px(10))), card.rect.Size(), &a.bubble); ok {
			o.labels = append(o.labels, label{picture: card, box: box, owner: a, speech: true, head: a.head})
			a.spoke = true
		}
	}
}

func (v *View) nameTag(a *actor) {
	o := &v.overlay
	if a.spoke || a.Name == "" {
		return
	}
	card := o.cards.get(cardKey{kind: nameCard, name: a.Name})
	body := v.camera.lens().box(a.box)
	o.offer(card, image.Pt(a.head.X, body.Max.Y+card.rect.Dy()+o.cards.px(6)), a)
}

func (v *View) emojiBubble(a *actor) {
	o := &v.overlay
	key := cardKey{kind: emojiCard, text: a.Emoji, size: o.cards.px(11)}
	if zoom := v.camera.Scale() * v.unit / o.cards.scale; zoom > 1 {
		key.size = o.cards.px(min(10+2*zoom, 20))
	}
	switch {
	case a.spoke:
		return
	case a.Speech != "":
		key.text = "💬" // there was no room for the words
	case a.Thinking:
		key = cardKey{kind: dotsCard, size: v.beat(5) % 4}
	case a.Emoji == "":
		return
	}
	o.offer(o.cards.get(key), a.head, a)
}

// arrangeFaces shows on each closed roof who is under it.
func (v *View) arrangeFaces() {
	o, l := &v.overlay, v.camera.lens()
	for r, people := range o.inside {
		o.inside[r] = people[:0]
	}
	for i := range v.actors {
		if a := &v.actors[i]; !v.visible(a) {
			o.inside[a.cover] = append(o.inside[a.cover], a)
		}
	}
	scale := max(o.cards.px(1), min(o.cards.px(2), round(l.scale*v.unit*0.7)))
	head := image.Rect(0, 1, sprite.Width, sprite.Chin+1)
	size := head.Size().Mul(scale)
	for _, r := range v.scenery.roofs {
		people := o.inside[r]
		if len(people) == 0 || len(o.labels) >= maxLabels {
			continue
		}
		var more cut
		if len(people) > maxFaces {
			more = o.cards.get(cardKey{kind: nameCard, name: "+" + strconv.Itoa(len(people)-maxFaces+1)})
			people = people[:maxFaces-1]
		}
		plate := above(l.apply(centre(r.bounds)).point(), image.Pt(len(people)*size.X+more.rect.Dx(), size.Y)).Inset(-2 * scale)
		if !plate.Overlaps(o.layout.screen) || !o.layout.claim(plate) {
			continue
		}
		o.plates = append(o.plates, plate)
		box := image.Rectangle{Max: size}.Add(plate.Inset(2 * scale).Min)
		for _, a := range people {
			face := a.costume.frame(&v.atlas, sprite.Frame{EyesShut: a.Asleep}).crop(head)
			o.labels = append(o.labels, label{picture: face, box: box, owner: a})
			box = box.Add(image.Pt(size.X, 0))
		}
		o.labels = append(o.labels, label{picture: more, box: more.rect.Add(box.Min).Add(image.Pt(0, (size.Y-more.rect.Dy())/2))})
	}
}
