package speech

import (
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// patience is how many insults end a talk.
const patience = 3

// respond takes up each act of the last line. Of a line meant for someone
// else, only the news concerns the speaker.
func (t *turn) respond() {
	aside := t.last.To != t.me && t.last.To != "" && !t.Interview
	if !aside && (t.takeAnswer() || t.choosePlace()) {
		return
	}
	news := t.headline()
	for i, act := range t.last.Acts {
		switch {
		case i > 0 && act.Question != nil && act.Question.Topic == social.AskWhy && act.Question.Words == "" && t.last.Acts[i-1].Kind == social.Ask:
			// "..., and why?": the answer has given its grounds.
		case act.Kind == social.Tell && act.Claim != nil:
			if act.Claim == news && (!aside || !gist.Personal(*news)) || t.ToPlayer && t.room() {
				t.hear(*act.Claim, act.Source)
			}
		case act.Kind == social.Tell && act.Reason == nil && news != nil: // small talk gives way to news
		case !aside:
			t.respondTo(act)
		}
	}
	if len(t.last.Acts) == 0 && t.pending() != nil && !aside && !t.ToPlayer {
		t.say(t.w.Ack.NeverMind)
	}
}

// headline is the claim in the last line that most deserves a response, or nil.
func (t *turn) headline() *social.Claim {
	var best *social.Claim
	for _, act := range t.last.Acts {
		if act.Kind == social.Tell && act.Claim != nil && (best == nil || gist.Personal(*best) && !gist.Personal(*act.Claim)) {
			best = act.Claim
		}
	}
	return best
}

func (t *turn) respondTo(act social.Act) {
	w := &t.w.Reply
	switch act.Kind {
	case social.Greet:
		t.greeted()
	case social.Ask:
		if act.Question != nil {
			t.answer(*act.Question)
		}
	case social.Tell:
		if act.Reason != nil { // it names the motive of a reproach or a remark
			t.ownUp(mind.Motive(act.Reason.Text))
		} else if !t.interjection() {
			t.acknowledge()
		}
	case social.Deny:
		t.hearDenial(act.Claim)
	case social.Invite, social.Request:
		if t.Offer == nil {
			t.say(w.NoOffer)
		}
	case social.Accept, social.Decline:
		t.hearAnswer(act)
	case social.Cancel:
		if t.Offer == nil { // otherwise it is only being moved
			t.settled = t.say(w.Cancelled)
		}
	case social.Thank:
		if t.pending() == nil && !t.last.Has(social.Ask) && !t.last.Has(social.Tell) && (t.ToPlayer || len(t.last.Acts) == 1) {
			t.say(w.Welcome)
		}
	case social.Praise:
		if !t.last.Has(social.Cancel) {
			t.praised(act.Sorry)
		}
	case social.Insult:
		t.insulted()
	case social.Leave:
		if t.ToPlayer && !t.Closing || t.Interview {
			t.say(t.w.Leave.Reply)
		}
	case social.Unclear:
		t.settled = t.interjection() || t.pending() != nil && t.say(w.UnclearAnswer) || t.say(w.Unclear)
	}
}

func (t *turn) praised(sorry bool) {
	w := &t.w.Reply
	blameless := t.ToPlayer && t.tie.Liking >= 0 && t.tie.StoodUp == "" && t.recall(about(t.To.Name, memory.Insulted, memory.LetDown)) == nil
	switch {
	case !sorry:
		t.do(social.Act{Kind: social.Thank}, w.Praised)
	case blameless && t.last.Has(social.Ask): // "sorry, where is...?"
	case blameless && len(t.terms(t.last.Text)) <= 1:
		t.settled = t.say(t.w.Thread.NoOffence)
	case t.tie.Liking+5*t.Persona.Temperament.Agreeable < 10:
		t.settled = t.say(w.Unforgiven)
	default:
		t.say(w.Forgiven)
	}
}

func (t *turn) insulted() {
	count := 0
	for _, line := range t.Lines {
		if line.Speaker == t.last.Speaker && line.Has(social.Insult) {
			count++
		}
	}
	t.settled = true
	switch w := &t.w.Reply; {
	case count >= patience && !t.Interview:
		t.do(social.Act{Kind: social.Leave}, w.WalkOff)
	case count > 1:
		t.say(w.Warning)
	default:
		t.say(w.Insulted)
	}
}

// hearAnswer takes a yes or a no: to the speaker's own proposal, or else to a question.
func (t *turn) hearAnswer(answer social.Act) {
	w := &t.w.Reply
	own, proposed := t.earlier(func(who social.Name, act social.Act) bool {
		return who == t.me && (act.Proposal != nil || act.Kind == social.Ask)
	})
	proposed = proposed && (own.Kind == social.Invite || own.Kind == social.Request)
	if answer.Proposal != nil {
		own.Proposal, proposed = answer.Proposal, true
	}
	switch {
	case !proposed && answer.Kind == social.Accept:
		t.say(t.w.Ack.Yes)
	case !proposed:
		t.say(t.w.Ack.No)
	case answer.Kind == social.Decline && answer.Reason != nil && personal(answer.Reason.Ground):
		t.say(w.Snubbed)
	case answer.Kind == social.Decline:
		t.settled = t.say(w.Declined) && t.ToPlayer // they may have another time in mind
	case own.Proposal.Task == social.Help:
		t.say(w.Helped)
	case t.ToPlayer && strings.Contains(t.mine.Text, t.when(own.Proposal.Start)):
		t.settled = t.say(w.Accepted)
	case t.ToPlayer:
		t.settled = t.say(w.AcceptedAt, t.whereWhen(own.Proposal.Place, own.Proposal.Start)) || t.say(w.Accepted)
	default:
		t.say(w.Accepted)
	}
}

func personal(ground social.Ground) bool {
	return ground == social.Dislike || ground == social.Distrust
}

// acknowledge responds to small talk, by what it mentions and what it answers.
func (t *turn) acknowledge() {
	w := &t.w.Ack
	if t.Offer != nil || t.last.Has(social.Ask) || t.last.Has(social.Leave) || t.line.Text != "" && t.mine.Speaker != "" {
		return
	}
	var topic social.Topic
	if q := t.pending(); q != nil {
		topic = q.Topic
	}
	doings := either(t.w.Cue.Toil.In(t.last.Text), w.Toil, w.Doings)
	switch liked := gist.Among(t.Interests, t.last.Text); {
	case t.w.Cue.Unwell.In(t.last.Text) && (topic == social.AskHowAreYou || t.ToPlayer):
		t.settled = t.say(w.Sympathy)
	case topic == social.AskHowAreYou, t.ToPlayer && t.subject().Topic == social.AskHowAreYou && t.w.Cue.Cheerful.In(t.last.Text):
		t.say(w.Well)
	case topic != "" && t.ToPlayer:
		t.say(w.Listening)
	case topic == social.AskDoing && t.pending().Day == 0 && t.pending().Time == 0 && t.pending().Words == "":
		t.say(w.Errand)
	case topic == social.AskOpinion && t.attending() != nil:
		t.say(w.Party)
	case topic == social.AskPromises || topic == social.AskVote:
		t.say(w.Plans)
	case topic == social.AskDoing:
		t.say(doings)
	case topic == social.AskNews && !t.w.Idiom.Report.In(t.last.Text):
		t.say(w.NoNews)
	case topic == social.AskProject:
		t.say(w.Progress)
	case topic == social.AskOpinion && t.pending().Person != "":
		t.say(w.Opinion)
	case topic == social.AskKnows && t.namedIn(t.last.Text) != nil:
		t.say(t.w.Thread.Mutual, t.name(t.namedIn(t.last.Text).Name))
	case topic == social.AskHome && t.w.Idiom.Arrived.In(t.last.Text):
		t.say(t.w.News.Newcomer)
	case topic == social.AskHome || topic == social.AskKnows:
		t.say(t.w.Thread.Neighbourly)
	case !t.ToPlayer && t.w.Idiom.Report.In(t.last.Text) && liked == "":
		t.say(doings)
	case topic != "":
		t.say(w.Answer)
	case liked != "" && !t.saidToday(liked):
		t.say(w.Interest, liked)
	case t.ToPlayer:
		t.say(w.Listening)
	default:
		t.hearSaying()
	}
}

// ownUp answers being reminded of a broken promise or of conduct unlike oneself.
func (t *turn) ownUp(motive mind.Motive) {
	w := &t.w.Reply
	spell := t.recall(func(m *memory.Record) bool { return m.Origin == memory.Possessed })
	switch {
	case motive == mind.Reproach:
		t.do(social.Act{Kind: social.Praise, Sorry: true}, w.OwnUp)
	case !t.sayFrom(spell, w.NotMyself):
		t.say(w.Puzzled)
	}
}
