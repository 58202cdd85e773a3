package speech

import (
	"cmp"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/maps/town"
)

// business is the shop, cafe or pub where the speaker works, or nil.
func (t *turn) business() *town.Place {
	if place := t.Places.Place(t.Persona.Work.Sector()); t.caters(place) || place != nil && isKind(place, t.w.Cue.Shop) {
		return place
	}
	return nil
}

func (t *turn) serving() bool { return t.business() != nil && t.At.Within(t.business().Address) }

// supplier is the nearest known place that sells what the words name, or nil.
func (t *turn) supplier(text string) *town.Place {
	cue := &t.w.Cue
	stocking := func(goods wording.Cues) *town.Place {
		return t.nearest(func(p *town.Place) bool { return isKind(p, cue.Shop) && stocks(p, goods.In) })
	}
	switch {
	case cue.Medicine.In(text):
		return stocking(cue.Medicine)
	case cue.Hardware.In(text):
		return stocking(cue.Hardware)
	case cue.Groceries.In(text):
		return stocking(cue.Groceries)
	case cue.Food.In(text):
		return t.nearestOf(cue.Eatery)
	case cue.Drink.In(text):
		return t.nearestOf(cue.Pub)
	}
	return nil
}

// stocks reports whether a place, or anything in it, has a name that matches.
func stocks(p *town.Place, matches func(string) bool) bool {
	for _, child := range p.Children {
		if stocks(child, matches) {
			return true
		}
	}
	return matches(p.Name)
}

// recommend points to the nearest place to eat, drink or shop.
func (t *turn) recommend(text string) bool {
	place := t.supplier(text)
	if place == nil && t.w.Cue.Buy.In(text) {
		place = t.nearestOf(t.w.Cue.Shop)
	}
	if place == nil || t.w.Cue.You.In(text) && !t.w.Cue.Advice.In(text) {
		return false
	}
	return t.pointTo(place)
}

func (t *turn) pointTo(place *town.Place) bool {
	if t.At.Within(place.Address) {
		return t.say(t.w.Everyday.RightHere)
	}
	return t.say(t.w.Everyday.Try, t.placeName(place), t.landmark(place))
}

// favour answers a request that is no task. It carries no act, so no promise is filed.
func (t *turn) favour() {
	w, text := &t.w.Counter, t.last.Text
	place := t.supplier(text)
	switch {
	case t.w.Idiom.Loan.In(text):
		t.say(w.NoLoan)
	case t.w.Cue.Help.In(text):
		t.say(t.w.Everyday.Help)
	case t.w.Cue.Joke.In(text):
		t.say(t.w.Everyday.Joke)
		t.remark()
	case !t.w.Idiom.Order.In(text) && place == nil:
		t.say(w.Cannot)
	case t.serving() && (place == nil || place == t.business() || t.w.Cue.Food.In(text) && !isKind(t.business(), t.w.Cue.Shop)):
		t.say(w.Order)
	case place != nil && place == t.business():
		t.say(w.ComeBy, t.placeName(place))
	case place != nil && t.At.Within(place.Address):
		t.say(w.Browse)
	default:
		t.say(w.NotMine)
		if place == nil || !t.pointTo(place) {
			t.recommend(text)
		}
	}
}

// wares says what the speaker's business deals in, by its kind and the names of its shelves.
func (t *turn) wares() bool {
	w, cue, place := &t.w.Counter, &t.w.Cue, t.business()
	wanted := t.last.Text
	if c := t.lastClaim(); c != nil && cue.Ailment.In(c.Text) {
		wanted += " " + c.Text
	}
	if other := t.supplier(wanted); other != nil && other != place && (place == nil || !cue.Food.In(t.last.Text) || !isKind(place, cue.Pub)) {
		return (t.At.Within(other.Address) || t.say(w.NotMine)) && t.pointTo(other)
	} else if other != nil && t.serving() {
		return t.say(w.Order)
	}
	if place == nil {
		return false
	}
	var goods []string
	for _, line := range []struct {
		cue  wording.Cues
		name wording.Phrase
	}{{cue.Groceries, t.w.Word.Groceries}, {cue.Medicine, t.w.Word.Medicine}, {cue.Hardware, t.w.Word.Hardware}} {
		if stocks(place, line.cue.In) {
			goods = append(goods, t.pick.Words(line.name))
		}
	}
	switch {
	case isKind(place, cue.Eatery):
		return t.say(w.Cafe)
	case isKind(place, cue.Pub):
		return t.say(w.Pub)
	}
	return t.say(w.Wares, list(goods))
}

// caters reports whether the place is a cafe or a pub. It may be nil.
func (t *turn) caters(place *town.Place) bool {
	return place != nil && (isKind(place, t.w.Cue.Eatery) || isKind(place, t.w.Cue.Pub))
}

// menu says what is good at the cafe or pub that is named, the one they are in, or else the nearest.
func (t *turn) menu(named town.Address) bool {
	w, text := &t.w.Counter, t.last.Text
	place := t.Places.Place(cmp.Or(named, t.At).Sector())
	if !t.caters(place) {
		if place = t.supplier(text); !t.caters(place) {
			return false
		}
	}
	here := t.At.Within(place.Address)
	if !here && named.Sector() != place.Address {
		t.pointTo(place)
	}
	return t.say(either(here && t.serving(), w.Speciality, w.Usual), t.usual(place, t.w.Cue.Drink.In(text) && !t.w.Cue.Food.In(text)))
}

// usual is what the speaker likes to have at a cafe or a pub. It is the same whenever they are asked.
func (t *turn) usual(place *town.Place, drink bool) string {
	w := &t.w.Counter
	dishes := either(drink, w.CafeDrink, w.CafeFood)
	if isKind(place, t.w.Cue.Pub) {
		dishes = either(drink, w.PubDrink, w.PubFood)
	}
	const tries = 8
	pick := wording.NewSteadyPicker(string(t.me) + place.Name)
	for range tries {
		if dish := pick.Words(dishes); gist.Among(t.Persona.Dislikes, dish) == "" {
			return dish
		}
	}
	return ""
}

// anyGood answers "is the coffee any good?" where it is served.
func (t *turn) anyGood() bool {
	if !t.caters(t.Places.Place(t.At.Sector())) || !t.caters(t.supplier(t.last.Text)) {
		return false
	}
	return t.say(t.w.Me.Dislikes, gist.Among(t.Persona.Dislikes, t.last.Text)) || t.say(either(t.serving(), t.w.Counter.Proud, t.w.Counter.Decent))
}

func (t *turn) price() bool { return t.serving() && t.say(t.w.Counter.Price) }

// trade says how business is, by who is in sight.
func (t *turn) trade() bool {
	return t.serving() && t.say(either(len(t.InView) > 3, t.w.Counter.Busy, t.w.Counter.Quiet))
}
