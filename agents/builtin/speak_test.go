package builtin_test

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

func offered(p social.Proposal, inclined bool, reason social.Reason) *mind.SpeakQuestion {
	q := addressed(baker(), visitor, "Shall we?", social.Act{Kind: social.Invite, Proposal: &p})
	q.Offer = &mind.Offer{From: visitor, Proposal: p, Inclined: inclined, Reason: reason}
	return q
}

func TestAnInvitationIsAnsweredWithAReason(t *testing.T) {
	chess := social.Proposal{Task: social.Meet, What: "chess", Place: "Wren Cafe", Start: supper.Start}
	yes := offered(chess, true, social.Reason{Ground: social.Keen, Detail: "chess", Text: "I am fond of chess"})
	says(t, yes, "^yes", "chess", "Wren Cafe", "tomorrow at 5pm")
	if act := actOf(speak(t, yes), social.Accept); act == nil || act.Proposal == nil || act.Reason == nil {
		t.Errorf("accepted with %+v", act)
	}
	no := offered(chess, false, social.Reason{Ground: social.Clash, Text: "I have a rehearsal then"})
	says(t, no, "^no", "rehearsal")
	if actOf(speak(t, no), social.Decline) == nil {
		t.Error("did not decline")
	}
}

func TestAMissingSlotIsAskedForFirst(t *testing.T) {
	s := speak(t, offered(social.Proposal{Task: social.Meet, Start: supper.Start}, true, social.Reason{}))
	if act := actOf(s, social.Ask); act == nil || act.Question.Topic != social.AskWhere || actOf(s, social.Accept) != nil {
		t.Errorf("got %+v", s)
	}
}

func TestAnAgendaPointIsMadeUnchanged(t *testing.T) {
	point := mind.Point{Motive: mind.Gossip, Act: social.Act{Kind: social.Tell, Claim: &haunting, Source: cy}}
	q := addressed(baker(), bo, "Hello.", social.Act{Kind: social.Greet})
	q.Agenda = []mind.Point{point}
	says(t, q, "the pond is haunted", "Cy")
	if act := actOf(speak(t, q), social.Tell); act == nil || !reflect.DeepEqual(*act, point.Act) {
		t.Errorf("made the point as %+v", act)
	}
}

func TestNewsHeardBeforeIsTracedToItsSource(t *testing.T) {
	says(t, addressed(baker(), visitor, "The pond is haunted.", social.Act{Kind: social.Tell, Claim: &haunting}), "Cy")
}

func TestASlurIsDeniedByItsSubject(t *testing.T) {
	slur := social.Claim{Text: "Ada Quill steals flour", People: []social.Name{ada}, Sentiment: -2}
	s := speak(t, addressed(baker(), cy, "You steal flour.", social.Act{Kind: social.Tell, Claim: &slur}))
	if act := actOf(s, social.Deny); act == nil || !act.Claim.Negated {
		t.Errorf("got %+v", s)
	}
}

// converse has the player type the same line n times, and returns the replies.
func converse(t *testing.T, n int, text string, act social.Act) []mind.Speech {
	t.Helper()
	q := addressed(baker(), visitor, text, act)
	typed := q.Lines[0]
	var replies []mind.Speech
	for range n {
		s := speak(t, q)
		if slices.Contains(q.Said, s.Text) {
			t.Fatalf("%q was said twice", s.Text)
		}
		replies, q.Said = append(replies, s), append(q.Said, s.Text)
		q.Lines = append(q.Lines, social.Line{Speaker: ada, To: visitor, At: now, Text: s.Text, Acts: s.Acts}, typed)
	}
	return replies
}

func TestNoLineIsRepeatedHoweverOftenTheyAreAsked(t *testing.T) {
	for _, s := range converse(t, 200, "Where is Mill Stores?", asking(social.Question{Topic: social.AskWhere, Place: "Mill Stores"})) {
		if !strings.Contains(s.Text, "east") {
			t.Fatalf("%q does not answer", s.Text)
		}
	}
}

func TestThePlayerIsGreetedOnceAndNeverLeft(t *testing.T) {
	for i, s := range converse(t, 20, "Hello", social.Act{Kind: social.Greet}) {
		if greeted := actOf(s, social.Greet) != nil; greeted != (i == 0) || actOf(s, social.Leave) != nil || strings.Contains(s.Text, "visitor") {
			t.Errorf("reply %d is %+v", i, s)
		}
	}
}

func TestTheThirdInsultEndsTheTalk(t *testing.T) {
	for i, s := range converse(t, 3, "You fool", social.Act{Kind: social.Insult}) {
		if left := actOf(s, social.Leave) != nil; left != (i == 2) {
			t.Errorf("reply %d is %+v", i, s)
		}
	}
}

func TestATalkFollowsOnFromTheLastOne(t *testing.T) {
	self := baker()
	self.Beliefs = social.Beliefs{belief(social.Claim{Text: "Cy Marsh has been busy building a boat", People: []social.Name{cy}}, social.Told, cy)}
	self.Relationships[1].Subject = "building a boat"
	says(t, &mind.SpeakQuestion{Self: self, To: mind.Person{Name: cy, Known: true}}, "building a boat", "?")
}

func TestResidentsWindUpByThemselves(t *testing.T) {
	other := baker()
	persona := *other.Persona
	persona.Name, persona.Voice, persona.Project = cy, mind.Gruff, "building a boat"
	other.Persona, other.Beliefs, other.Memories, other.Relationships = &persona, nil, nil, social.Relationships{{Name: ada, Liking: 20, Close: 30}}
	selves := []mind.Self{baker(), other}
	for seed := range 50 {
		var lines []social.Line
		for len(lines) == 0 || !lines[len(lines)-1].Has(social.Leave) && len(lines) < 20 {
			self, to := selves[len(lines)%2], selves[1-len(lines)%2].Persona.Name
			self.Seed = uint64(1000*seed + 20*len(lines))
			s := speak(t, &mind.SpeakQuestion{Self: self, To: mind.Person{Name: to, Known: true}, Lines: lines})
			lines = append(lines, social.Line{Speaker: self.Persona.Name, To: to, At: now.Add(clock.Span(seed) * clock.Step), Text: s.Text, Acts: s.Acts})
		}
		if len(lines) < 4 || len(lines) > 9 {
			t.Fatalf("the talk took %d lines: %+v", len(lines), lines)
		}
	}
}

// anyText is what a user might type, without the brackets that would hide a leftover placeholder.
func anyText() *rapid.Generator[string] {
	return rapid.OneOf(
		rapid.SampledFrom([]string{"", "the pond", "supper", "chess", "bank", "book", "compliment", "fire", "are you married", "do you like it", "池塘闹鬼"}),
		rapid.StringMatching(`[^{}<>|]{0,30}`),
		rapid.StringMatching(`([a-z]{9} ){70}`),
	)
}

func anySelf(t *rapid.T) mind.Self {
	self, p := baker(), *baker().Persona
	p.Voice = rapid.SampledFrom([]mind.Voice{"", mind.Warm, mind.Plain, mind.Formal, mind.Playful, mind.Quiet, mind.Gruff}).Draw(t, "voice")
	p.Occupation, p.Project = anyText().Draw(t, "job"), anyText().Draw(t, "project")
	p.Interests, p.Remarks = rapid.SliceOfN(anyText(), 0, 3).Draw(t, "interests"), rapid.SliceOfN(anyText(), 0, 2).Draw(t, "remarks")
	self.Persona, self.Interests = &p, p.Interests
	self.Seed, self.Mood = rapid.Uint64().Draw(t, "seed"), rapid.IntRange(-10, 10).Draw(t, "mood")
	for _, r := range self.Relationships {
		r.Liking, r.Subject, r.View = rapid.IntRange(-100, 100).Draw(t, "liking"), anyText().Draw(t, "subject"), anyText().Draw(t, "view")
	}
	self.Beliefs = append(self.Beliefs, belief(social.Claim{Text: "they say " + strings.Join(strings.Fields(rapid.StringMatching(`[\pL ]{0,900}`).Draw(t, "rumour")), " ")}, social.Told, cy))
	if rapid.Bool().Draw(t, "no memory") {
		self.Memories, self.Beliefs, self.Relationships, self.Done = nil, nil, nil, nil
	}
	if rapid.Bool().Draw(t, "no plan") {
		self.Plan = nil
	}
	return self
}

func anyAct(t *rapid.T) social.Act {
	claim := rapid.SampledFrom([]*social.Claim{nil, &supper, &haunting, &debt}).Draw(t, "claim")
	if rapid.IntRange(0, 3).Draw(t, "statement") == 0 {
		return social.Act{Claim: claim, Kind: rapid.SampledFrom([]social.ActKind{
			social.Greet, social.Tell, social.Deny, social.Invite, social.Request, social.Accept, social.Decline, social.Cancel,
			social.Thank, social.Praise, social.Insult, social.Leave, social.Unclear,
		}).Draw(t, "kind")}
	}
	return asking(social.Question{
		Topic: rapid.SampledFrom([]social.Topic{
			social.AskHowAreYou, social.AskWho, social.AskWork, social.AskHome, social.AskAge, social.AskInterests, social.AskRoutine,
			social.AskProject, social.AskDoing, social.AskFinished, social.AskOpinion, social.AskKnows, social.AskWhere, social.AskWhen,
			social.AskTime, social.AskNews, social.AskSource, social.AskSaid, social.AskWhy, social.AskWhether, social.AskPromises,
			social.AskWhatIf, social.AskInspires, social.AskGift, social.AskCompany, social.AskVote, social.AskOpen,
		}).Draw(t, "topic"),
		Person: rapid.SampledFrom([]social.Name{"", ada, bo, cy, dee, visitor}).Draw(t, "person"),
		Place:  rapid.SampledFrom([]town.Address{"", "", "Wren Cafe", "nowhere"}).Draw(t, "place"),
		Time:   rapid.SampledFrom([]clock.Time{0, 0, today(9), today(18), today(60)}).Draw(t, "time"),
		Day:    rapid.SampledFrom([]clock.Time{0, 0, today(-24), today(0), today(24)}).Draw(t, "day"),
		Past:   rapid.Bool().Draw(t, "past"), Words: anyText().Draw(t, "words"), Claim: claim,
	})
}

func TestAnythingSaidToAnyPersonaGetsAValidLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		self := anySelf(t)
		for range 20 {
			speaker := rapid.SampledFrom([]social.Name{visitor, cy, dee}).Draw(t, "speaker")
			q := addressed(self, speaker, anyText().Draw(t, "text"), rapid.SliceOfN(rapid.Custom(anyAct), 1, 3).Draw(t, "acts")...)
			q.Interview, q.Closing = rapid.Bool().Draw(t, "interview"), rapid.Bool().Draw(t, "closing")
			s := speak(t, q)
			if strings.ContainsAny(s.Text, "{}<>|") || strings.Contains(s.Text, "fortune") {
				t.Fatalf("%q has a placeholder or a secret", s.Text)
			}
			if again := speak(t, q); !reflect.DeepEqual(s, again) {
				t.Fatalf("%q became %q", s.Text, again.Text)
			}
			digest := &mind.DigestQuestion{Self: self, With: []social.Name{speaker}, Lines: append(q.Lines, social.Line{Speaker: ada, To: speaker, Acts: s.Acts})}
			if err := digest.Check(must(theMind().Digest(context.Background(), digest))); err != nil {
				t.Fatalf("digest: %v", err)
			}
		}
	})
}

func BenchmarkSmallTalk(b *testing.B) {
	q := addressed(baker(), cy, "Hello.", social.Act{Kind: social.Greet})
	for b.Loop() {
		q.Seed += 100
		speak(b, q)
	}
}

func BenchmarkAnswer(b *testing.B) {
	q := addressed(baker(), visitor, "Heard of a supper?", asking(social.Question{Topic: social.AskNews, Words: "supper"}))
	for b.Loop() {
		speak(b, q)
	}
}

func TestAMeetingIsNotReportedToTheOneItIsWith(t *testing.T) {
	self := baker()
	self.Promises = self.Promises.With(social.Promise{
		With: cy, Status: social.Kept, Proposal: social.Proposal{Task: social.Meet, Place: self.At, Start: today(15), End: today(16)},
	})
	self.Doing = block(15, 16, "meeting Cy for a catch-up", plan.Company, self.At)
	self.Doing.Promise = 1
	self.Plan = self.Plan.Splice(self.Doing)
	q := addressed(self, cy, "How are you?", asking(social.Question{Topic: social.AskHowAreYou, Person: ada}))
	q.Closing = true
	says(t, q, "!meeting Cy", "!get on", "!be off")
}

func TestSomeoneWhoHappensOnAGatheringDoesNotSayThatTheyAreNotGoing(t *testing.T) {
	self := baker()
	self.Now = supper.Start.Add(clock.Minute)
	enjoying := asking(social.Question{Topic: social.AskOpinion, Words: "the harvest supper"})
	says(t, addressed(self, bo, "Are you enjoying the harvest supper?", enjoying), "lively", "!plans to go")
}
