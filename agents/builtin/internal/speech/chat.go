package speech

import (
	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// move is a piece of small talk, and how likely it is to be chosen.
type move struct {
	weight int
	make   func() bool
}

// chat makes small talk with a resident, and reports whether there was any to make.
func (t *turn) chat() bool {
	if t.followUp() || t.pickUp() {
		return true
	}
	fresh, opening := 0, 0 // each is 1 if it holds, to scale the weights below
	if t.tie.Close < 25 && t.tie.Relation == "" {
		fresh = 1
	}
	if t.mine.Speaker == "" && len(t.Others) == 0 {
		opening = 1
	}
	return t.choose([]move{
		{opening * (6 - 5*fresh), t.askHowAreYou},
		{fresh * 5, t.askWork},
		{fresh * 4, t.askTenure},
		{fresh * 2, t.askHome},
		{fresh * 3, t.askCircle},
		{3 + 3*fresh, t.askErrand},
		{30, t.askAboutParty},
		{2 + 2*fresh - 2*opening, t.askInterests},
		{4 - 3*fresh, t.askProject},
		{4 - 4*fresh, t.askDay},
		{t.Persona.Temperament.Gossipy / 3, t.askNews},
		{(1 - opening) * (1 - fresh) * 2, t.askAboutSomeone},
		{(1 - opening) * 2, t.askAboutInterest},
		{5, t.askAboutEvent},
		{3 - 2*opening, t.shareProject},
		{3 - 3*fresh, t.shareDay},
		{6 - 6*opening, t.remark},
		{4 - 4*opening, t.sayWhyFond},
	})
}

// engage gives the player something to answer, without questioning them on every line.
func (t *turn) engage() {
	if t.line.Text != "" && !t.has(social.Greet) && t.chance(50) || gist.Disliked(t.tie) || t.mine.Has(social.Ask) && t.chance(70) {
		return
	}
	if t.followUp() {
		return
	}
	t.choose([]move{{12, t.askName}, {4, t.askHowAreYou}, {3, t.askWork}, {3, t.askInterests}, {2, t.askNews}, {3, t.shareProject}, {5, t.remark}})
}

// choose tries moves at random, by weight, until one can be made.
func (t *turn) choose(moves []move) bool {
	total := 0
	for _, m := range moves {
		total += m.weight
	}
	for total > 0 {
		i := 0
		for roll := t.pick.Roll(total); roll >= moves[i].weight; i++ {
			roll -= moves[i].weight
		}
		if moves[i].make() {
			return true
		}
		total, moves[i].weight = total-moves[i].weight, 0
	}
	return false
}

// inquire asks the listener about themselves, once in a talk.
func (t *turn) inquire(topic social.Topic, phrase wording.Phrase, args ...string) bool {
	return !t.asked(t.me, topic) && t.ask(social.Question{Topic: topic, Person: t.To.Name}, phrase, args...)
}

// askBack returns the question that has just been answered.
func (t *turn) askBack() {
	for _, act := range t.last.Acts {
		if act.Question == nil || t.asked(t.me, act.Question.Topic) || t.chance(85-7*t.Persona.Temperament.Sociable) {
			continue
		}
		switch q := *act.Question; q.Topic {
		case social.AskHowAreYou, social.AskWork, social.AskInterests, social.AskDoing:
			q.Person = t.To.Name
			if q.Words == "" {
				t.ask(q, t.w.Ask.Back)
			}
		default:
		}
	}
}

func (t *turn) askHowAreYou() bool {
	recent := t.tie.LastTalk != 0 && t.Now.Sub(t.tie.LastTalk) < 3*clock.Hour
	return !recent && len(t.Lines) <= 2 && t.inquire(social.AskHowAreYou, t.w.Ask.HowAreYou)
}

// askAboutParty asks how the listener likes the gathering that both are at.
func (t *turn) askAboutParty() bool {
	p := t.attending()
	if p == nil || t.asked(t.me, social.AskOpinion) || t.asked(t.To.Name, social.AskOpinion) || t.saidToday(p.Claim.Title) || t.chance(50) {
		return false
	}
	subject := gist.Subject(*p.Claim)
	return t.ask(social.Question{Topic: social.AskOpinion, Words: subject}, t.w.Ask.Enjoying, subject)
}

// askErrand asks what brings the listener to a public place.
func (t *turn) askErrand() bool {
	place := t.Places.Place(t.At.Sector())
	return place != nil && place.Kind != town.Home && t.tie.Relation == "" && t.attending() == nil && t.Doing.Promise == 0 &&
		!t.asked(t.me, social.AskDoing) && !t.asked(t.To.Name, social.AskDoing) &&
		t.ask(social.Question{Topic: social.AskDoing, Person: t.To.Name}, t.w.Ask.Errand, t.placeName(place))
}

func (t *turn) askName() bool {
	return t.vocative() == "" && t.givenName() == "" && t.inquire(social.AskWho, t.w.Ask.Name)
}

func (t *turn) askWork() bool {
	b, _ := gist.Job.Of(t.To.Name, t.Beliefs)
	return b == nil && t.tie.Talks < 3 && t.inquire(social.AskWork, t.w.Ask.Work)
}

// acquainted reports whether it is too late for a stranger's question on that topic.
func (t *turn) acquainted(topic social.Topic) bool {
	return t.tie.Talks > 0 || t.asked(t.To.Name, topic)
}

func (t *turn) askTenure() bool {
	return !t.acquainted(social.AskHome) && t.inquire(social.AskHome, t.w.Ask.Tenure)
}

func (t *turn) askHome() bool {
	place := t.Places.Place(t.At.Sector())
	return (place == nil || place.Kind != town.Home) && !t.acquainted(social.AskHome) && t.inquire(social.AskHome, t.w.Ask.Home)
}

func (t *turn) askCircle() bool {
	return !t.acquainted(social.AskKnows) && !t.asked(t.me, social.AskKnows) && t.ask(social.Question{Topic: social.AskKnows}, t.w.Ask.Circle)
}

func (t *turn) askInterests() bool {
	b, _ := gist.Taste.Of(t.To.Name, t.Beliefs)
	return b == nil && t.tie.Close < 50 && t.inquire(social.AskInterests, t.w.Ask.Interests)
}

func (t *turn) askProject() bool {
	b, project := gist.Project.Of(t.To.Name, t.Beliefs)
	if b == nil {
		return t.inquire(social.AskProject, t.w.Ask.Project)
	}
	return t.Now.Sub(b.Evidence[len(b.Evidence)-1].At) > 5*clock.Hour && !t.saidToday(project) &&
		t.inquire(social.AskProject, t.w.Ask.StillAt, project)
}

func (t *turn) askDay() bool {
	q := social.Question{Topic: social.AskDoing, Person: t.To.Name, Day: t.Now.Midnight()}
	switch since := t.Now.OfDay(); {
	case t.asked(t.me, q.Topic), t.attending() != nil:
		return false
	case since < 11*clock.Hour:
		return t.ask(q, t.w.Ask.Today)
	case since < 17*clock.Hour && t.chance(50):
		q.Day, q.Time = 0, t.Now.Midnight().Add(19*clock.Hour+30*clock.Minute)
		return t.ask(q, t.w.Ask.Tonight)
	}
	q.Past = true
	return t.ask(q, t.w.Ask.SoFar)
}

func (t *turn) askNews() bool {
	return !t.asked(t.me, social.AskNews) && !t.asked(t.To.Name, social.AskNews) && t.ask(social.Question{Topic: social.AskNews}, t.w.Ask.News)
}

// askAboutSomeone asks for the listener's view of someone whom the speaker has lately talked to.
func (t *turn) askAboutSomeone() bool {
	var latest *social.Relationship
	for _, r := range t.Relationships {
		if r.Name != t.To.Name && r.Relation == "" && r.LastTalk != 0 && !t.inView(r.Name) && (latest == nil || r.LastTalk > latest.LastTalk) {
			latest = r
		}
	}
	return latest != nil && !t.asked(t.me, social.AskOpinion) && !t.saidToday(t.name(latest.Name)) &&
		t.ask(social.Question{Topic: social.AskOpinion, Person: latest.Name}, t.w.Ask.Someone, t.name(latest.Name), t.ago(latest.LastTalk))
}

func (t *turn) askAboutInterest() bool {
	interest := t.one(t.Interests)
	return t.tie.Close < 50 && !t.asked(t.me, social.AskInterests) && !t.saidToday(interest) && !t.cameUp(interest) &&
		t.ask(social.Question{Topic: social.AskInterests, Person: t.To.Name, Words: interest}, t.w.Ask.Likes, interest)
}

func (t *turn) shareProject() bool {
	project := t.Persona.Project
	return project != "" && t.tie.Close < 60 && t.tie.Subject != project && !t.saidToday(project) && !t.cameUp(project) &&
		t.do(t.fact(gist.Project, project), t.w.Chat.Project, project)
}

// shareDay tells of a pastime or of work on the project. The daily round is not worth telling.
func (t *turn) shareDay() bool {
	for _, e := range t.highlights(t.lived(t.Now.DayStart(), t.Now.Add(-30*clock.Minute)), 3) {
		block, _ := t.Plan.At(e.Start)
		pastime := e.Purpose == plan.Leisure && !t.w.Cue.Food.In(e.Doing) || gist.TermsOf(t.Persona.Project).Most(e.Doing)
		known := e.Doing == t.busy() || t.saidToday(e.Doing) || t.asked(t.To.Name, social.AskDoing)
		if pastime && !known && block.Activity == e.Activity && !t.w.Cue.Dated.In(e.Doing) {
			return t.do(social.Act{Kind: social.Tell}, t.w.Chat.Day, e.Doing, t.ago(e.Start), t.elsewhere(e.Place))
		}
	}
	return false
}

// sayWhyFond tells someone dear what the speaker thinks of them.
func (t *turn) sayWhyFond() bool {
	view := t.viewOf(t.To.Name)
	return t.tie.Liking >= 55 && t.tie.Relation != "" && len(t.Others) == 0 && !t.last.Has(social.Praise) && !t.saidToday(view) &&
		t.do(social.Act{Kind: social.Praise}, t.w.Chat.Fond, view)
}

// fact is the act of telling a fact about oneself.
func (t *turn) fact(f gist.Fact, particulars string) social.Act {
	return social.Act{Kind: social.Tell, Claim: f.Claim(t.me, wording.Plain(particulars, 240))}
}
