package agents

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/words"
)

// Gatherings lists the gatherings that the resident believes are yet to end.
func (r *Resident) Gatherings(now clock.Time) []social.Claim {
	var out []social.Claim
	for _, b := range r.Beliefs {
		if b.Claim.Frame == social.Gathering && b.Held() && !b.Claim.Negated && !b.Claim.Over(now) {
			out = append(out, b.Claim)
		}
	}
	return out
}

// conclude makes claim the resident's own conviction, in place of whatever
// they had heard of the matter, and takes on a gathering that it makes theirs.
func (r *Resident) conclude(env *Env, claim social.Claim, importance int) *social.Belief {
	hosting := claim.Frame == social.Gathering && claim.Subject() == r.Name() && !claim.Negated
	if hosting && r.Beliefs.About(claim) == nil {
		claim = r.arrange(env, claim)
	}
	b := r.witness(env, claim, social.Own, importance)
	if hosting && b.Claim.Start > env.Now && b.Claim.Place != "" {
		r.commit(env, "", r.complete(env, gatheringProposal(social.Host, b.Claim)), "I am the host")
	}
	r.dropDoubtedPlans(env, b)
	return b
}

// witness records first-hand evidence, which settles a matter.
func (r *Resident) witness(env *Env, claim social.Claim, how social.How, importance int) *social.Belief {
	evidence := social.Evidence{How: how, At: env.Now, Place: r.Room}
	old := r.Beliefs.About(claim)
	if old == nil {
		return r.adopt(env, claim, 100, importance, evidence)
	}
	b := *old
	b.Confidence, b.Importance = 100, max(b.Importance, importance)
	if evidence.Denies = claim.Negated != b.Claim.Negated; evidence.Denies {
		b.Confidence = 0
	}
	return r.revise(b, evidence)
}

func (r *Resident) adopt(env *Env, claim social.Claim, confidence, importance int, evidence social.Evidence) *social.Belief {
	b := r.revise(social.Belief{ID: claim.ID(), Claim: claim, Confidence: confidence, Importance: importance}, evidence)
	r.learnPlace(env.Town.Place(claim.Place), false)
	env.Learned(r.Name(), b)
	return b
}

func (r *Resident) revise(b social.Belief, evidence social.Evidence) *social.Belief {
	b.Confidence = max(0, min(100, b.Confidence))
	b.Evidence = append(slices.Clip(b.Evidence), evidence)
	r.Beliefs = r.Beliefs.With(b)
	return r.Beliefs.Get(b.ID)
}

// Learn weighs a claim that came from someone else, by speech or in writing.
// source is whom they in turn had it from, if they said.
func (r *Resident) learn(env *Env, claim social.Claim, how social.How, from, source social.Name) {
	evidence := social.Evidence{How: how, From: from, At: env.Now, Place: r.Room}
	credence := r.credence(env, claim, evidence, source)
	old := r.Beliefs.About(claim)
	var b *social.Belief
	if old == nil {
		b = r.adopt(env, claim, credence, r.newsValue(claim, from), evidence)
		r.judgeSubject(b)
	} else {
		evidence.Denies = claim.Negated != old.Claim.Negated
		repeated := slices.ContainsFunc(old.Evidence, func(e social.Evidence) bool {
			return e.From == from && e.Denies == evidence.Denies
		})
		if repeated && !fuller(claim, old.Claim) {
			return // saying a thing again makes it no truer
		}
		b = r.revise(reweighed(*old, claim, evidence, credence), evidence)
		r.learnPlace(env.Town.Place(claim.Place), false)
		r.dropDoubtedPlans(env, b)
	}
	importance := b.Importance
	if old != nil && !evidence.Denies {
		importance = max(1, importance-3)
	}
	r.remember(env, importance, memory.Record{
		Origin: memory.Heard, Text: r.hearsayText(env, claim, evidence), About: []social.Name{from}, Claim: b.ID, Detail: claim.Text,
	})
}

// reweighed is b after a second voice, for it or against it.
func reweighed(b social.Belief, claim social.Claim, evidence social.Evidence, credence int) social.Belief {
	firstHand := slices.ContainsFunc(b.Evidence, func(e social.Evidence) bool { return e.From == "" })
	switch {
	case firstHand:
	case evidence.Denies:
		b.Confidence -= credence * 2 / 3
	default:
		b.Confidence += (100 - b.Confidence) * credence / 150
		if fuller(claim, b.Claim) {
			b.Claim = claim
		}
	}
	return b
}

// fuller reports whether a telling supplies a place or time that old lacked.
func fuller(claim, old social.Claim) bool {
	return claim.Frame == social.Gathering && claim.Negated == old.Negated &&
		(old.Place == "" && claim.Place != "" || old.Start == 0 && claim.Start != 0)
}

// credence is how far the resident would believe this telling alone, 0 to 100.
func (r *Resident) credence(env *Env, claim social.Claim, e social.Evidence, source social.Name) int {
	subject := claim.Subject()
	if subject == r.Name() && (claim.Sentiment < 0 || claim.Frame != "") {
		return 5 // one would know
	}
	c := 62 + 3*(r.Persona.Temperament.Trusting-5) + r.Relationships.Toward(e.From).Trust/2
	c += env.Roll(11, "credence", string(r.Name()), claim.Text) - 5
	switch {
	case subject == e.From:
		c += 20
	case source != "":
		c -= 5
	}
	if e.How == social.Overheard {
		c -= 10
	}
	// People resist what goes against their view of someone.
	if against := claim.Sentiment * r.Relationships.Toward(subject).Liking; against < 0 {
		c += against / 10
	}
	return max(5, min(95, c))
}

// newsValue is the first guess at a claim's importance.
func (r *Resident) newsValue(claim social.Claim, from social.Name) int {
	value := 6
	switch {
	case claim.Frame == social.Gathering || claim.Frame == social.Candidacy:
		value = 7
	case smallTalk(claim, from):
		value = 3 // people talk about themselves all day
	}
	if claim.Sentiment != 0 || claim.Concerns(r.Name()) {
		value++
	}
	if mentioned(r.Interests(), claim.Text) != "" {
		value++
	}
	return value
}

// judgeSubject lets praise and slander move the view of whom they are about.
func (r *Resident) judgeSubject(b *social.Belief) {
	shift := 6 * b.Claim.Sentiment
	if b.Claim.Concerns(r.Name()) {
		shift *= 2
	}
	switch subject := b.Claim.Subject(); {
	case shift == 0 || subject == b.Source().From:
	case subject == r.Name():
		r.feel(b.Source().From, 0, min(0, shift/2), b.Claim.Sentiment)
	case b.Held():
		r.feel(subject, shift, shift/2, 0)
	}
}

func (r *Resident) hearsayText(env *Env, claim social.Claim, e social.Evidence) string {
	clause := english.Retell(claim.Text, r.own())
	if rest, ok := strings.CutPrefix(clause, string(e.From)+" "); ok && e.How == social.Told {
		if p := env.Persona(e.From); p != nil && p.Pronoun != mind.They && p.Pronoun != "" {
			clause = string(p.Pronoun) + " " + rest
		}
	}
	switch e.How {
	case social.Read:
		return fmt.Sprintf("I read in a notice by %s that %s", e.From, clause)
	case social.Overheard:
		return fmt.Sprintf("I overheard %s say that %s", r.called(e.From), clause)
	}
	return fmt.Sprintf("%s told me that %s", e.From, clause)
}

// mentioned is the first of the phrases whose words all occur in text.
func mentioned(phrases []string, text string) string {
	terms := words.Of(text)
	for _, phrase := range phrases {
		if set := words.Of(phrase); len(set) > 0 && 3*set.Shared(terms) >= 2*len(set) {
			return phrase
		}
	}
	return ""
}
