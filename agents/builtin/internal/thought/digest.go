package thought

import (
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
)

// Digest sums up a talk. Every act has had its effect already, so there is
// nothing learned or agreed to add.
func Digest(book *wording.Book, q *mind.DigestQuestion) mind.Digest {
	w, pick := &book.Digest, wording.NewPicker(0, q.Seed)
	var digest mind.Digest
	var names []string
	for _, who := range q.With {
		if q.Relationships.Get(who) == nil && who.Proper() {
			names = append(names, pick.Words(book.Word.Stranger))
			continue
		}
		names = append(names, string(who))
		digest.Views = append(digest.Views, impression(book, &pick, q, who))
	}
	company := english.List(slices.Compact(names))
	if company == "" {
		company = pick.Words(book.Word.Someone)
	}
	digest.Subject = wording.Plain(subject(book, &pick, q), 120)
	spoken := english.Retell(digest.Subject, english.Viewpoint{Speaker: q.Persona.Name})
	if digest.Summary = pick.Sentence(w.Talked, company, spoken); digest.Summary == "" {
		digest.Summary = pick.Sentence(w.Chatted, company)
	}
	if outcome := outcome(book, &pick, q); outcome != "" {
		digest.Summary = wording.Plain(digest.Summary+" "+outcome, mind.MaxSpeech)
	}
	return digest
}

// subject is the weightiest thing spoken of, or "" after mere pleasantries. It is never a secret.
func subject(book *wording.Book, pick *wording.Picker, q *mind.DigestQuestion) string {
	best, weight := "", 0
	consider := func(text string, w int) {
		if text != "" && w > weight {
			best, weight = text, w
		}
	}
	for _, line := range q.Lines {
		for _, act := range line.Acts {
			switch c := act.Claim; {
			case act.Proposal != nil && act.Proposal.Appointment() && (act.Proposal.Claim == nil || !act.Proposal.Claim.Secret):
				consider(gist.Occasion(*act.Proposal), 4+points(3, act.Proposal.Claim != nil))
			case c != nil && c.Secret:
			case c != nil && gist.Personal(*c):
				consider(gist.Subject(*c), 2+points(1, gist.Job.In(*c) == "")+points(1, gist.Project.In(*c) != ""))
			case c != nil:
				consider(gist.Subject(*c), 5+points(1, c.Frame != ""))
			case act.Question != nil:
				consider(asked(book, pick, q, *act.Question), 1+points(1, act.Question.Words != ""))
			}
		}
	}
	return best
}

// asked is a noun phrase for what a question was about, or "".
func asked(book *wording.Book, pick *wording.Picker, q *mind.DigestQuestion, question social.Question) string {
	who := question.Person
	switch question.Topic {
	case social.AskInterests, social.AskPromises, social.AskOpinion, social.AskProject:
		if question.Words != "" {
			return question.Words
		}
	case social.AskVote:
		return pick.Words(book.Digest.Election)
	default:
	}
	switch {
	case who != "" && who != q.Persona.Name && !slices.Contains(q.With, who):
		return string(who)
	case question.Topic == social.AskProject && who == q.Persona.Name:
		return q.Persona.Project
	case question.Topic == social.AskProject:
		_, project := gist.Project.Of(who, q.Beliefs)
		return project
	}
	return ""
}

// outcome is a sentence on the last invitation that the resident answered or had answered, or "".
func outcome(book *wording.Book, pick *wording.Picker, q *mind.DigestQuestion) string {
	w, me := &book.Digest, q.Persona.Name
	for _, line := range slices.Backward(q.Lines) {
		for _, act := range line.Acts {
			if act.Proposal == nil || !act.Proposal.Appointment() || line.Speaker != me && line.To != me {
				continue
			}
			switch mine := line.Speaker == me; {
			case act.Kind == social.Accept && mine:
				return pick.Sentence(w.Accepted)
			case act.Kind == social.Accept:
				return pick.Sentence(w.TheyAccepted)
			case act.Kind == social.Decline && mine:
				return pick.Sentence(w.Declined)
			case act.Kind == social.Decline:
				return pick.Sentence(w.TheyDeclined)
			}
		}
	}
	return ""
}

// impression is the small change that a talk makes. A view that the resident
// already holds gives way only to rudeness.
func impression(book *wording.Book, pick *wording.Picker, q *mind.DigestQuestion, who social.Name) mind.Impression {
	w, tie := &book.View, q.Relationships.Toward(who)
	var rude, kind, confided bool
	var shared, job string
	turns := 0
	for _, line := range q.Lines {
		if line.Speaker != who {
			continue
		}
		turns++
		rude = rude || line.Has(social.Insult) && line.To == q.Persona.Name
		for _, act := range line.Acts {
			kind = kind || act.Kind == social.Praise && !act.Sorry
			if c := act.Claim; c != nil && act.Kind == social.Tell {
				confided = confided || c.Secret
				if c.Subject() == who && gist.Personal(*c) && shared == "" {
					shared = gist.Among(q.Interests, c.Text)
				}
				if c.Subject() == who && job == "" {
					job = gist.Job.In(*c)
				}
			}
		}
	}
	change, name := mind.Impression{Name: who}, string(who)
	if rude {
		change.View = pick.Sentence(w.Rude, name)
		return change
	}
	change.Liking = points(1, turns >= 2 && !gist.Disliked(tie) && tie.Liking < 50) + points(2, shared != "")
	change.Trust = points(2, confided)
	switch {
	case tie.View != "" && (shared == "" || tie.Relation != ""):
	case shared != "":
		change.View = pick.Sentence(w.Shared, name, shared)
	case kind:
		change.View = pick.Sentence(w.Kind, name)
	case turns >= 2 && tie.Liking >= 0:
		change.View = pick.Sentence(w.Pleasant, name, job)
	}
	return change
}
