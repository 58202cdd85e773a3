package speech

import (
	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/social"
)

// answerOffer asks for what a proposal lacks, or else gives the pipeline's
// verdict with its reason, reading back what was agreed.
func (t *turn) answerOffer() {
	if t.Offer == nil {
		return
	}
	w := &t.w.Offer
	p, reason := t.Offer.Proposal, t.Offer.Reason
	t.settled = true
	switch missing := p.Missing(); {
	case missing != "" && t.obvious(p) && t.suggest(p, t.last.Text):
	case p.Task == social.Other && t.ToPlayer:
		t.favour()
	case missing == social.AskWhere:
		t.ask(social.Question{Topic: missing}, w.Where)
	case missing == social.AskWhen:
		t.ask(social.Question{Topic: missing}, w.When)
	case missing != "":
		t.ask(social.Question{Topic: missing}, w.Who)
	case t.Offer.Inclined && !t.Offer.Firm:
		t.do(social.Act{Kind: social.Accept, Proposal: &p, Reason: &reason}, w.Yes)
		if p.Appointment() {
			t.giveReason(reason)
		} else {
			t.giveErrandReason(reason)
		}
		t.readBack(p)
	default:
		t.do(social.Act{Kind: social.Decline, Proposal: &p, Reason: &reason}, w.No)
		t.giveReason(reason)
	}
}

// readBack confirms what was agreed. Only the player, who may have been misread, needs the particulars again.
func (t *turn) readBack(p social.Proposal) {
	if p.Appointment() && !t.ToPlayer {
		t.say(t.w.Offer.Then)
		return
	}
	switch w := &t.w.Offer; p.Task {
	case social.Follow:
		t.say(w.Follow)
	case social.Wait:
		t.say(w.Wait)
	case social.Go:
		t.say(w.Go, english.Place(p.Place, t.view))
		if p.Start > t.Now {
			t.say(w.GoAt, t.when(p.Start))
		}
	case social.Relay:
		t.say(w.Relay, t.name(p.Person))
	case social.Help:
		t.say(w.Help, t.whereWhen(p.Place, p.Start))
	case social.Meet, social.Attend, social.Host:
		t.say(w.Meet, t.whereWhen(p.Place, p.Start))
	case social.Other:
	}
}

// giveErrandReason words a yes to a favour, where "I'm free then" would not fit.
func (t *turn) giveErrandReason(r social.Reason) {
	if r.Ground == social.Fond {
		t.say(t.w.Reason.ForYou)
	} else {
		t.say(t.w.Reason.NoTrouble)
	}
}

// giveReason words the common grounds in the speaker's voice. The rest have
// particulars that only the pipeline's own clause holds.
func (t *turn) giveReason(r social.Reason) {
	w := &t.w.Reason
	var phrase wording.Phrase
	switch r.Ground {
	case social.Fond:
		if r.Detail == string(t.To.Name) { // and not the host
			phrase = w.Fond
		}
	case social.Keen:
		phrase = w.Keen
	case social.Free:
		phrase = w.Free
	case social.Already:
		phrase = w.Already
	case social.Busy:
		phrase = either(t.Offer.Proposal.Appointment(), w.Busy, w.BusyNow)
	case social.BadHour:
		phrase = w.BadHour
	case social.Stranger:
		phrase = w.Stranger
	case social.Taste:
		phrase = w.Taste
	case social.Shy:
		phrase = w.Shy
	case social.Unable:
		phrase = w.Unable
	default:
	}
	if !t.say(phrase, r.Detail) {
		t.state(t.retell(r.Text))
	}
}
