package view

import (
	"cmp"
	"image"
	"slices"
)

// Beyond these a screen cannot be read anyway, and a crowd stays cheap.
const (
	maxSpeeches = 10
	maxLabels   = 160
)

// overlay is what is drawn over the lit map, in screen pixels.
type overlay struct {
	cards    *cards
	layout   layout
	labels   []label
	plates   []image.Rectangle // behind the faces on roofs
	brackets []image.Rectangle
	marks    []Pos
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
	o.marks = append(o.marks[:0], scene.Marks...)
	if scene.Highlight != nil {
		for _, box := range v.scenery.boxes(scene.Highlight) {
			o.brackets = append(o.brackets, v.camera.lens().box(box))
		}
	}
	v.eachVisible(v.signpost, (*actor).marked)
	v.arrangeSpeech()
	v.eachVisible(v.nameTag, (*actor).wantsName)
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
	for _, i := range v.near {
		if a := &v.actors[i]; a.onScreen && len(v.overlay.labels) < maxLabels && which(a) && v.visible(a) {
			do(a)
		}
	}
}

// offer shows a card above a point, if there is room.
func (o *overlay) offer(card cut, at image.Point, owner *actor) {
	box := o.layout.onScreen(above(at, card.rect.Size()))
	if at.In(box.Inset(-box.Dy())) && o.layout.claim(box) {
		o.labels = append(o.labels, label{picture: card, box: box, owner: owner})
	}
}

// signScale enlarges signs with the map, but never lets them vanish.
func (v *View) signScale() int { return max(v.overlay.cards.px(2), round(v.camera.Scale()*v.unit)) }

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
		at, size := a.head.Sub(image.Pt(0, o.cards.px(10))), card.rect.Size()
		if box, ok := o.layout.speech(at, size, lean(a, speakers, size), &a.bubble); ok {
			tip := a.head
			if box.Min.Y > tip.Y { // From below, a tail to the head would cover the face.
				tip.Y = min(l.box(a.box).Max.Y, box.Min.Y-o.cards.px(6))
			}
			o.labels = append(o.labels, label{picture: card, box: box, owner: a, speech: true, head: tip})
			a.spoke = true
		}
	}
}

// lean is -1 or 1 if a bubble should hang left or right of its speaker, to
// leave room for those who speak beside them, and otherwise 0.
func lean(a *actor, speakers []*actor, size image.Point) int {
	near := image.Rectangle{Min: a.head.Sub(size), Max: a.head.Add(size)}
	var away int
	for _, other := range speakers {
		if other.head.In(near) {
			away += cmp.Compare(a.head.X, other.head.X)
		}
	}
	return cmp.Compare(away, 0)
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
	key := cardKey{kind: emojiCard, text: a.Emoji, size: o.cards.px(12)}
	if zoom := v.camera.Scale() * v.unit / o.cards.scale; zoom > 1 {
		key.size = o.cards.px(min(12+3*zoom, 26))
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
	// What someone is doing matters less than the face of a speaker behind them.
	if card := o.cards.get(key); a.marked() || a.Speech != "" || !slices.ContainsFunc(o.layout.faces, above(a.head, card.rect.Size()).Overlaps) {
		o.offer(card, a.head, a)
	}
}
