package speech

import (
	"slices"

	"ville/agents/builtin/internal/wording"
	"ville/agents/social"
)

// reply pairs a turn of phrase with its answer, which reports whether it had one.
type reply struct {
	idiom  wording.Idiom
	answer func() bool
}

func (t *turn) firstReply(replies []reply) bool {
	return slices.ContainsFunc(replies, func(r reply) bool { return r.idiom.In(t.last.Text) && r.answer() })
}

// just is the answer that is one set phrase.
func (t *turn) just(phrase wording.Phrase) func() bool {
	return func() bool { return t.say(phrase) }
}

// idiomatic answers a typed question by its turn of phrase, where its topic
// says too little. A line of several questions goes by their topics.
func (t *turn) idiomatic(q social.Question) bool {
	questions := 0
	for _, act := range t.last.Acts {
		if act.Kind == social.Ask {
			questions++
		}
	}
	if !t.ToPlayer || questions > 1 {
		return false
	}
	i := &t.w.Idiom
	if t.firstReply([]reply{
		{i.Believe, t.believesThat}, {i.Sure, t.sure}, {i.More, t.more}, {i.DoYou, t.doYou}, {i.Arrangement, t.arrangement},
		{i.ShouldGo, t.shouldGo}, {i.Counsel, t.counsel}, {i.History, func() bool { return t.history(q.Person) }},
		{i.MayCome, t.mayCome}, {i.Bring, t.whatToBring}, {i.Guests, t.whoIsComing}, {i.KeepSecret, t.discretion},
		{i.Wear, t.whatToWear}, {i.Menu, func() bool { return t.menu(q.Place) }}, {i.AnyGood, t.anyGood},
		{i.Friends, t.friendship}, {i.WhoIsThat, t.whoIsInView}, {i.Rivals, t.rivals},
	}) {
		return true
	}
	if !t.ofSelf(q) && q.Person != t.To.Name {
		return false
	}
	return t.firstReply([]reply{
		{i.Tenure, t.tenure}, {i.Dislikes, t.dislikes}, {i.Worries, t.worries}, {i.Dream, t.dream}, {i.Thoughts, t.thoughts},
		{i.Meal, t.meal}, {i.Hungry, t.hunger}, {i.Knocking, t.knockingOff}, {i.Platform, t.platform}, {i.WhoWith, t.whoWith},
		{i.Wares, t.wares}, {i.Price, t.price}, {i.Trade, t.trade}, {i.Going, t.howItGoes},
		{i.JobLike, t.jobLike}, {i.Introductions, t.introductions}, {i.Volunteer, t.volunteered}, {i.WhenFree, t.whenFree},
		{i.Stock, func() bool {
			return q.Topic == social.AskWhether && t.serving() && t.supplier(t.last.Text) != nil && t.wares()
		}},
		{i.Slept, t.just(t.w.Life.Slept)},
		{i.Minute, t.just(t.w.Thread.Minute)},
		{i.Kin, func() bool { return t.family(t.last.Text) }},
		{i.Open, func() bool { return q.Place == "" && t.whetherOpen() }},
		{i.LikeHere, t.just(t.w.Opinion.Town)},
		{i.Weather, t.just(t.w.Thread.Weather)},
	})
}

// interjection responds to a typed remark that states nothing: "really?", "me too".
func (t *turn) interjection() bool {
	i, w := &t.w.Idiom, &t.w.Thread
	return t.ToPlayer && t.Offer == nil && !t.last.Has(social.Ask) && t.firstReply([]reply{
		{i.Believe, t.believesThat}, {i.Sure, t.sure}, {i.More, t.more}, {i.KeepSecret, t.discretion},
		{i.Cited, func() bool { return t.namedIn(t.last.Text) != nil && t.weighSource(t.last.Text) }},
		{i.Approve, func() bool { return t.pending() == nil && t.say(w.Approved) }},
		{i.Likewise, t.just(w.Likewise)}, {i.Laugh, t.just(w.Laugh)}, {i.Weather, t.just(w.Weather)}, {i.Bored, t.advise},
		{i.Disagree, t.just(w.Disagreed)}, {i.Sympathise, t.just(w.Sympathised)}, {i.WellWish, t.just(w.WellWished)},
	})
}

// unnamed reports whether a question is about a "he" or "she" who has not come up.
func (t *turn) unnamed(q social.Question) bool {
	if q.Claim != nil {
		return !slices.ContainsFunc(q.Claim.People, func(n social.Name) bool { return n != t.me && n != t.To.Name }) && t.w.Cue.Third.In(q.Claim.Text)
	}
	return t.ToPlayer && t.ofSelf(q) && q.Topic != social.AskWhatIf && t.w.Cue.Third.In(q.Words) && !t.w.Cue.Kin.In(q.Words)
}
