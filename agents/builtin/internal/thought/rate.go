// Package thought is what the built-in mind does in silence: it rates
// memories, digests talks, reflects, and sums itself up.
package thought

import (
	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// Rate gives each memory an importance from 1 to 10.
func Rate(book *wording.Book, q *mind.RateQuestion) []int {
	ratings := make([]int, len(q.Batch))
	for i, m := range q.Batch {
		ratings[i] = max(1, min(10, rate(book, &q.Self, m)))
	}
	return ratings
}

func rate(book *wording.Book, self *mind.Self, m memory.Memory) int {
	cue := &book.Cue
	switch m.Origin {
	case memory.Did:
		return 1 + points(1, self.Persona.Project != "" && m.Detail == self.Persona.Project)
	case memory.Saw:
		return 1 + points(4, cue.Grave.In(m.Detail)) + points(1, gist.Among(self.Interests, m.Detail) != "")
	case memory.Noticed:
		return 1 + max(points(7, cue.Fire.In(m.Detail) || cue.Grave.In(m.Detail)), points(3, cue.Broken.In(m.Detail) || cue.Lack.In(m.Detail)))
	case memory.Heard:
		if b := self.Beliefs.Get(m.Claim); b != nil {
			return rateNews(book, self, b, m)
		}
	default:
	}
	rating := baseline(m.Origin, m.Importance) + points(1, gist.Among(self.Interests, m.Text) != "") + feeling(book, m.Text)
	if len(m.About) > 0 && m.Origin != memory.Talked {
		rating += points(1, dear(self, m.About[0]))
	}
	return rating
}

// baseline is what a memory of that origin is worth before its content counts.
func baseline(origin memory.Origin, guess int) int {
	switch origin {
	case memory.Quote, memory.Planned:
		return 2
	case memory.Talked, memory.Heard:
		return 3
	case memory.Met, memory.Refused, memory.Praised, memory.Seed:
		return 4
	case memory.Promised, memory.Honoured, memory.Failed:
		return 5
	case memory.Insulted, memory.LetDown, memory.Insight:
		return 6
	case memory.Voice, memory.Possessed:
		return 7
	default:
		return guess
	}
}

// rateNews weighs a claim by its kind, whom it touches, and whether it is new.
func rateNews(book *wording.Book, self *mind.Self, b *social.Belief, m memory.Memory) int {
	c := b.Claim
	rating := 4
	switch {
	case gist.Personal(c):
		rating = 2
	case c.Frame == social.Gathering || c.Frame == social.Candidacy:
		rating = 6
	}
	return rating + max(c.Sentiment, -c.Sentiment, feeling(book, c.Text)) +
		points(1, c.Secret) + points(2, c.Concerns(self.Persona.Name)) +
		points(1, dear(self, c.Subject()) && !gist.Personal(c)) +
		points(1, gist.Among(self.Interests, c.Text) != "") -
		points(2, b.Source().At < m.Time) - points(1, !b.Held())
}

func feeling(book *wording.Book, text string) int {
	switch cue := &book.Cue; {
	case cue.Grave.In(text):
		return 3
	case cue.Joyful.In(text), cue.Startling.In(text):
		return 2
	}
	return 0
}

// dear reports whether what befalls someone matters more, for love or for hate.
func dear(self *mind.Self, who social.Name) bool {
	r := self.Relationships.Toward(who)
	return r.Close >= 60 || r.Liking <= -40
}

func points(n int, earned bool) int {
	if earned {
		return n
	}
	return 0
}
