package thought

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
)

// onConduct judges how someone has treated the resident.
func (r *reflection) onConduct(tie *social.Relationship) {
	w, who := &r.w.Insight, tie.Name
	judge := func(weight, least, liking, trust int, origin memory.Origin, phrase wording.Phrase) {
		r.draw(weight, mind.Insight{
			Subject: string(who), Evidence: r.about(who, origin),
			Impression: mind.Impression{Name: who, Liking: liking, Trust: trust},
		}, least, phrase, string(who))
	}
	judge(18, 1, -2, -6, memory.LetDown, w.Unreliable)
	judge(18, 1, -5, -2, memory.Insulted, w.Unkind)
	judge(10, 1, 2, 5, memory.Honoured, w.Reliable)
	judge(9, 2, 4, 0, memory.Praised, w.Kind)
	judge(9, 2, -3, 0, memory.Refused, w.Distant)
	r.draw(12, mind.Insight{
		Subject: string(who), Evidence: r.about(who, memory.Failed), Impression: mind.Impression{Name: who}, Seek: tie.Liking > 0,
	}, 1, w.Amends, string(who))

	var sound, untrue []memory.ID
	for _, m := range r.Memories {
		if m.Origin != memory.Heard || len(m.About) == 0 || m.About[0] != who {
			continue
		}
		switch b := r.Beliefs.Get(m.Claim); {
		case b == nil || b.Source().From != who || b.Claim.Subject() == who:
		case !b.Held() && slices.ContainsFunc(b.Evidence, func(e social.Evidence) bool { return e.Denies }):
			untrue = append(untrue, m.ID)
		case b.Held():
			sound = append(sound, m.ID)
		}
	}
	r.draw(14, mind.Insight{Subject: string(who), Evidence: untrue, Impression: mind.Impression{Name: who, Trust: -6}}, 1, w.TallTales, string(who))
	r.draw(4, mind.Insight{Subject: string(who), Evidence: sound, Impression: mind.Impression{Name: who, Trust: 3}}, 2, w.Informed, string(who))
}

// onCharacter infers what someone cares about from what is known of them.
func (r *reflection) onCharacter(tie *social.Relationship) {
	w, who, name := &r.w.Insight, tie.Name, string(tie.Name)
	for _, b := range r.Beliefs {
		c := b.Claim
		if c.Subject() != who || !b.Held() || c.Secret || c.Negated {
			continue
		}
		in := mind.Insight{Subject: gist.Subject(c), Evidence: r.bearingOn(b), Impression: mind.Impression{Name: who}}
		switch shared := gist.Among(r.Interests, c.Text); {
		case c.Sentiment < 0:
			in.Impression.Trust = -3
			r.draw(10, in, 1, w.Misgivings, name)
		case gist.Personal(c) && shared != "" && tie.Liking >= 0:
			in.Subject, in.Impression.Liking, in.Seek = shared, 5, tie.Close < 60
			r.draw(12, in, 1, w.Kindred, name, shared)
		case gist.Project.In(c) != "":
			r.draw(5, in, 1, w.Devoted, name, in.Subject)
		case gist.Taste.In(c) != "":
			r.catchInterest(tie, b)
		case c.Frame == social.Candidacy && tie.Liking >= 0:
			r.draw(7, in, 1, w.Civic, name)
		case c.Frame == social.Gathering && tie.Liking >= 0:
			in.Impression.Liking = 2
			r.draw(6, in, 1, w.Hospitable, name)
		}
	}
}

// onHaunts notes where someone is most often seen.
func (r *reflection) onHaunts(who social.Name) {
	sighting := func(m *memory.Record) bool {
		return m.Origin == memory.Saw && slices.Contains(m.About, who) && m.Place != "" && m.Place.Sector() != r.Persona.Home.Sector()
	}
	var haunts tally
	for _, m := range r.Memories {
		if sighting(m.Record) {
			haunts.add(string(m.Place.Sector()), 1)
		}
	}
	haunt := town.Address(haunts.rank(0))
	in := mind.Insight{Subject: string(who), Impression: mind.Impression{Name: who}}
	in.Evidence = r.where(func(m *memory.Record) bool { return sighting(m) && m.Place.Sector() == haunt })
	r.draw(0, in, 4, r.w.Insight.Regular, string(who), english.At(haunt, english.Viewpoint{}))
}

// catchInterest takes up a friend's interest, but only after talking of it
// more than once, and never one that the resident dislikes.
func (r *reflection) catchInterest(tie *social.Relationship, b *social.Belief) {
	taste := gist.Taste.In(b.Claim)
	taste, _, _ = strings.Cut(taste, " and ")
	if tie.Liking < 30 || len(r.Interests) >= len(r.Persona.Interests)+maxNewInterests || gist.Among(r.Persona.Dislikes, taste) != "" {
		return
	}
	talks := r.where(func(m *memory.Record) bool { return m.Origin == memory.Talked && strings.Contains(m.Detail, taste) })
	if len(talks) >= 2 {
		in := mind.Insight{Subject: taste, Evidence: append(talks, r.bearingOn(b)...), Impression: mind.Impression{Name: tie.Name}, Interest: taste}
		r.draw(11, in, 2, r.w.Insight.NewInterest, string(tie.Name), taste)
	}
}

// onFriendship weighs time spent together, and then earlier insights about someone.
func (r *reflection) onFriendship(tie *social.Relationship) {
	w, who, name := &r.w.Insight, tie.Name, string(tie.Name)
	insight := func(evidence []memory.ID, liking, trust int, seek bool) mind.Insight {
		return mind.Insight{Subject: name, Evidence: evidence, Impression: mind.Impression{Name: who, Liking: liking, Trust: trust}, Seek: seek}
	}
	talks, earlier := r.about(who, memory.Talked), r.about(who, memory.Insight)
	switch {
	case tie.Liking >= 40 && tie.Close >= 60:
		r.draw(3, insight(talks, 1, 0, false), 2, w.Cherished, name)
	case tie.Liking > 0:
		r.draw(6, insight(talks, 3, 0, tie.Liking >= 20), 2, w.GoodTalks, name)
	}
	if len(earlier) == 0 {
		return
	}
	evidence := slices.Concat(earlier, r.about(who, memory.Talked, memory.Honoured, memory.LetDown, memory.Insulted))
	switch {
	case tie.Liking <= -15 || tie.Trust <= -20:
		r.draw(11, insight(evidence, -3, -3, false), 2, w.KeepAway, name)
	case tie.Liking >= 40 && tie.Close >= 60:
		r.draw(7, insight(evidence, 0, 3, false), 3, w.Anchor, name)
	case tie.Liking >= 15:
		r.draw(11, insight(evidence, 4, 3, true), 3, w.Friend, name)
	}
}

// onNews reflects on what is going round the town.
func (r *reflection) onNews() {
	w := &r.w.Insight
	for _, b := range r.Beliefs {
		c := b.Claim
		if !b.Held() || c.Secret || c.Negated || gist.Personal(c) || c.Frame == social.Gathering && c.Start != 0 && c.Start < r.Now {
			continue
		}
		evidence := r.bearingOn(b)
		if len(evidence) == 0 {
			continue
		}
		in := mind.Insight{Subject: gist.Subject(c), Evidence: evidence}
		switch own := c.Subject() == r.Persona.Name; {
		case own && c.Frame != "":
			in.Evidence = append(in.Evidence, r.where(func(m *memory.Record) bool { return m.Origin == memory.Talked && m.Detail == in.Subject })...)
			r.draw(9, in, 2, w.Ambition, in.Subject)
		case !own && len(b.Evidence) >= 2:
			r.draw(6, in, 2, w.TalkOfTown, in.Subject)
		}
	}
}

// onSelf reflects on the resident's own conduct, and on their earlier reflections.
func (r *reflection) onSelf() {
	w, project := &r.w.Insight, r.Persona.Project
	of := func(origin memory.Origin) []memory.ID {
		return r.where(func(m *memory.Record) bool { return m.Origin == origin })
	}
	self := string(r.Persona.Name)
	spells := of(memory.Possessed)
	r.draw(30, mind.Insight{Subject: self, Evidence: spells}, 1, w.Possessed)
	r.draw(30, mind.Insight{Subject: self, Evidence: spells}, 2, w.PossessedAgain)
	r.draw(10, mind.Insight{Subject: self, Evidence: of(memory.Failed)}, 2, w.Overcommitted)
	r.draw(3, mind.Insight{Subject: self, Evidence: of(memory.Met)}, 3, w.NewFaces)

	terms := gist.TermsOf(project)
	work := r.where(func(m *memory.Record) bool {
		return (m.Origin == memory.Did || m.Origin == memory.Talked) && terms.Most(m.Detail)
	})
	r.draw(6, mind.Insight{Subject: project, Evidence: work}, 2, w.Dedicated, project)
	if earlier := r.where(func(m *memory.Record) bool { return m.Origin == memory.Insight && m.Detail == project }); len(earlier) > 0 {
		r.draw(8, mind.Insight{Subject: project, Evidence: append(earlier, work...)}, 3, w.Calling, project)
	}
	var pastimes tally
	pastime := func(m *memory.Record) string {
		if m.Origin != memory.Did && m.Origin != memory.Talked {
			return ""
		}
		return gist.Among(r.Interests, m.Detail)
	}
	for _, m := range r.Memories {
		if interest := pastime(m.Record); interest != "" {
			pastimes.add(interest, 1)
		}
	}
	if best := pastimes.rank(0); best != "" {
		r.draw(1, mind.Insight{Subject: best, Evidence: r.where(func(m *memory.Record) bool { return pastime(m) == best })}, 2, w.Restored, best)
	}
	var friends tally
	warm := r.where(func(m *memory.Record) bool {
		if m.Origin != memory.Insight || len(m.About) == 0 || r.Relationships.Toward(m.About[0]).Liking < 15 {
			return false
		}
		friends.add(string(m.About[0]), 1)
		return true
	})
	if len(friends) >= 3 {
		r.draw(8, mind.Insight{Subject: self, Evidence: warm}, 3, w.Belonging)
	}
}
