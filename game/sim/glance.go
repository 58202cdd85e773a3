package sim

import (
	"slices"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// hailing is the distance, in tiles, within which people think of talking.
const hailing = 6

// glance lets a person perceive, and perhaps react.
func (w *World) glance(p *Person) {
	var buffer [24]agents.Sight
	var nearby [8]agents.Company
	objects := w.objectsInView(p, buffer[:0])
	sights, company := objects, nearby[:0]
	free := p.Talk == 0 && p.Chasing == "" && !w.played(p) && !p.has(mind.KindReact)
	for _, other := range w.crowd.around(p, w.Settings.Sight) {
		if len(sights) < len(buffer) {
			sights = append(sights, agents.Sight{Person: other.Name(), Doing: other.Seen(), Place: other.Room})
		}
		if free && len(company) < len(nearby) && within(p.At, other.At, hailing) && w.approachable(other) {
			company = append(company, agents.Company{Name: other.Name(), Group: other.Talk != 0})
		}
	}
	p.Perceive(&w.env, sights)
	if free && w.greetAsArranged(p) {
		return
	}
	w.readNotices(p)
	w.missWorker(p)
	if !w.played(p) {
		w.stepAside(p)
	}
	if room := w.Town.At(p.At); room != nil && room.Kind == town.Bathroom || p.Doing.Purpose == plan.Sleep {
		company = nil
	}
	if free && len(objects)+len(company) > 0 {
		if want, ok := p.WantReaction(&w.env, objects, company); ok {
			w.ask(p, want)
		}
	}
}

// greetAsArranged sends p over to the person they have come to meet, which
// takes no thinking about.
func (w *World) greetAsArranged(p *Person) bool {
	promise := p.Promises.Get(p.Doing.Promise)
	if promise == nil || promise.Task != social.Meet || promise.Arrived == 0 || w.Settings.Off.Conversation ||
		p.Relationships.Toward(promise.With).LastTalk >= promise.Arrived || !slices.Contains(promise.Met, promise.With) {
		return false
	}
	other := w.byName[promise.With]
	if other.Talk != 0 || !w.approachable(other) || !w.crowd.reaches(p.At, other.At, w.Settings.Sight) {
		return false
	}
	p.Chasing, p.ChaseUntil = other.Name(), w.Now.Add(chasePatience)
	return true
}

// objectsInView appends the objects that p can see to be amiss, and those that
// p remembers as amiss and can see are not.
func (w *World) objectsInView(p *Person, sights []agents.Sight) []agents.Sight {
	visible := func(object *town.Place) bool {
		return slices.ContainsFunc(object.Spots, func(s town.Spot) bool { return w.crowd.reaches(p.At, s.At, w.Settings.Sight) })
	}
	for _, object := range w.troubled {
		if visible(object) {
			sights = append(sights, agents.Sight{Object: object, State: w.Objects[object.Address].State})
		}
	}
	for _, known := range p.Places.States {
		if object := w.Town.Place(known.Object); !w.Objects[known.Object].Amiss && visible(object) {
			sights = append(sights, agents.Sight{Object: object})
		}
	}
	return sights
}

// missWorker lets someone at a possessed resident's workplace notice that they
// are not at their post.
func (w *World) missWorker(p *Person) {
	if !w.Possessing() || w.Now.Sub(w.PossessedAt) < 30*clock.Minute {
		return
	}
	absent := w.Player()
	work := absent.Persona.Work.Sector()
	if p != absent && p.Room.Sector() == work && absent.Room.Sector() != work && absent.OnDuty(w.Now) && absent.OnDuty(w.Now.Add(-30*clock.Minute)) {
		p.NoticeOddity(&w.env, absent.Name(), "staying away from work")
	}
}

// InEarshot reports whether b would hear a speak.
func (w *World) InEarshot(a, b *Person) bool {
	return !a.Away && !b.Away && town.Steps(a.At, b.At) <= w.Settings.Earshot && w.Town.Sees(a.At, b.At)
}

// InSight lists the people whom p can see, nearest first.
func (w *World) InSight(p *Person) []*Person {
	return slices.Clone(w.crowd.around(p, w.Settings.Sight))
}

// Earshot lists the people who would hear p speak, nearest first.
func (w *World) Earshot(p *Person) []*Person {
	return slices.DeleteFunc(slices.Clone(w.crowd.around(p, w.Settings.Earshot)), func(other *Person) bool { return !w.InEarshot(p, other) })
}
