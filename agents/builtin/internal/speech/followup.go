package speech

import (
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/social"
)

// followUp picks up the subject of the last talk with the listener, if nobody has yet.
func (t *turn) followUp() bool {
	w, subject := &t.w.Ask, t.tie.Subject
	if subject == "" || len(t.Lines) > 2 || t.pending() != nil || t.last.Has(social.Tell) || t.w.Cue.Trivial.In(subject) && len(subject) < 16 {
		return false
	}
	spoken, ago := t.retell(subject), t.ago(t.tie.LastTalk)
	if t.saidToday(spoken) || t.Now.Sub(t.tie.LastTalk) < clock.Hour {
		return false
	}
	if _, project := gist.Project.Of(t.To.Name, t.Beliefs); project == subject {
		return t.inquire(social.AskProject, w.StillAt, project)
	}
	if subject == t.Persona.Project {
		return t.say(t.w.Chat.MyProjectAgain, subject, ago) && t.progress() && t.smallTalk()
	}
	for _, b := range t.Beliefs {
		if b.Claim.Frame != "" && gist.Subject(b.Claim) == subject {
			return t.askAbout(b)
		}
	}
	for _, p := range slices.Backward(t.Promises) {
		if p.With == t.To.Name && p.What == subject {
			return t.recallMeeting(p)
		}
	}
	switch who := social.Name(subject); {
	case who == t.me:
		return false
	case who == t.To.Name:
		return t.ask(social.Question{Topic: social.AskNews, Person: who}, w.SinceThen, ago)
	case t.Relationships.Get(who) != nil:
		return t.ask(social.Question{Topic: social.AskNews, Person: who}, w.MoreOn, spoken, ago)
	}
	if _, taste := gist.Taste.Of(t.To.Name, t.Beliefs); taste == subject {
		return t.ask(social.Question{Topic: social.AskDoing, Person: t.To.Name, Words: taste}, w.TimeFor, taste)
	}
	if slices.Contains(t.Interests, subject) {
		return t.do(social.Act{Kind: social.Tell}, t.w.Chat.MyInterestAgain, subject, ago)
	}
	return len(t.matters(subject)) > 0 && t.ask(social.Question{Topic: social.AskNews, Words: subject}, w.MoreOn, spoken, ago)
}

// recallMeeting looks forward to a meeting with the listener, or back on it.
func (t *turn) recallMeeting(p *social.Promise) bool {
	if p.Status == social.Accepted && p.Start > t.Now && t.Doing.Promise != p.ID {
		return t.ask(social.Question{Topic: social.AskPromises, Person: t.To.Name, Words: p.What}, t.w.Ask.StillOn, p.What, t.when(p.Start))
	}
	return p.Status == social.Kept && slices.Contains(p.Met, t.To.Name) && t.Now > p.End &&
		t.do(social.Act{Kind: social.Praise}, t.w.Chat.Enjoyed, t.ago(p.Start))
}

// askAboutEvent asks after a gathering or an election that both have heard of.
func (t *turn) askAboutEvent() bool {
	return slices.ContainsFunc(t.Beliefs, func(b *social.Belief) bool {
		return b.Claim.Frame != "" && (b.KnownTo(t.To.Name) || b.Claim.Subject() == t.To.Name) && t.askAbout(b)
	})
}

func (t *turn) askAbout(b *social.Belief) bool {
	w, c := &t.w.Ask, b.Claim
	if !b.Held() || c.Secret || c.Negated || c.Title == "" || t.saidToday(c.Title) || t.cameUp(c.Title) {
		return false
	}
	subject, theirs := gist.Subject(c), c.Subject() == t.To.Name
	about := func(topic social.Topic) social.Question {
		return social.Question{Topic: topic, Person: t.To.Name, Words: subject}
	}
	switch {
	case c.Over(t.Now):
		return t.Now.Sub(c.Start) < 2*clock.Day && t.ask(social.Question{Topic: social.AskOpinion, Words: subject}, w.HowWas, subject)
	case c.Frame == social.Gathering && c.Start <= t.Now:
		return false
	case theirs:
		return t.ask(about(social.AskProject), w.HowGoes, subject)
	case c.Frame == social.Gathering:
		p := t.promiseOf(c, social.Accepted)
		return t.ask(about(social.AskPromises), either(p != nil && slices.Contains(p.Expects, t.To.Name), w.StillGoing, w.Going), subject)
	case c.Frame == social.Candidacy && c.Subject() == t.me:
		return t.inquire(social.AskVote, w.VoteForMe, c.Title)
	case c.Frame == social.Candidacy:
		return t.inquire(social.AskVote, w.VoteFor, c.Title)
	}
	return false
}
