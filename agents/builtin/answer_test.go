package builtin_test

import (
	"slices"
	"testing"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
)

func interview(self mind.Self, text string, q social.Question) *mind.SpeakQuestion {
	question := addressed(self, "an interviewer", text, asking(q))
	question.Interview, question.ToPlayer = true, true
	return question
}

func today(hour clock.Span) clock.Time { return now.Midnight().Add(hour * clock.Hour) }

func TestEachKindOfQuestionGetsAFittingAnswer(t *testing.T) {
	for _, c := range []struct {
		text string
		q    social.Question
		want []string
	}{
		{"Introduce yourself.", social.Question{Topic: social.AskWho, Person: ada}, []string{"Ada Quill", "a baker", "bees", "!bank"}},
		{"What is your job?", social.Question{Topic: social.AskWork, Person: ada}, []string{"a baker", "Wren Cafe"}},
		{"Who do you live with?", social.Question{Topic: social.AskHome, Person: ada}, []string{"my wife Bo"}},
		{"How old are you?", social.Question{Topic: social.AskAge, Person: ada}, []string{"41"}},
		{"Do you like jazz?", social.Question{Topic: social.AskInterests, Person: ada, Words: "jazz"}, []string{"^yes", "jazz"}},
		{"Do you like football?", social.Question{Topic: social.AskInterests, Person: ada, Words: "football"}, []string{"^no", "football"}},
		{"Describe a weekday.", social.Question{Topic: social.AskRoutine, Person: ada}, []string{"6am", "baking bread", "10pm"}},
		{"Who is Bo?", social.Question{Topic: social.AskWho, Person: bo}, []string{"my wife"}},
		{"Who is Zed Vane?", social.Question{Topic: social.AskWho, Stranger: "Zed Vane"}, []string{"don't know"}},
		{"Do you know Dee Okoro?", social.Question{Topic: social.AskKnows, Person: dee}, []string{"^no", "don't know"}},
		{"Do you know Cy?", social.Question{Topic: social.AskKnows, Person: cy}, []string{"^yes"}},
		{"Is the pond haunted?", social.Question{Topic: social.AskWhether, Claim: &haunting}, []string{"^yes", "Cy", "this morning"}},
		{"Is the pond deep?", social.Question{Topic: social.AskWhether, Claim: &social.Claim{Text: "the pond is deep"}}, []string{"^no"}},
		{"Have you heard of a supper?", social.Question{Topic: social.AskNews, Words: "supper"}, []string{"^yes", "Wren Cafe", "tomorrow", "Bo"}},
		{"Who is running for mayor?", social.Question{Topic: social.AskWho, Words: "running for mayor"}, []string{"know", "!Cy"}},
		{"What will you do at 6pm?", social.Question{Topic: social.AskDoing, Person: ada, Time: today(18)}, []string{"I'll be playing chess"}},
		{"What did you do at 9am?", social.Question{Topic: social.AskDoing, Person: ada, Time: today(9)}, []string{"I was baking bread"}},
		{"What had you finished at 1pm?", social.Question{Topic: social.AskFinished, Person: ada, Time: today(13)}, []string{"finished having lunch"}},
		{"Where is Cy?", social.Question{Topic: social.AskWhere, Person: cy}, []string{"buying nails", "Mill Stores", "this morning"}},
		{"Where is Mill Stores?", social.Question{Topic: social.AskWhere, Place: "Mill Stores"}, []string{"east"}},
		{"When is the cafe open?", social.Question{Topic: social.AskWhen, Place: "Wren Cafe"}, []string{"8am to 8pm"}},
		{"Who told you about the supper?", social.Question{Topic: social.AskSource, Words: "the supper"}, []string{"Bo", "this morning"}},
		{"Why?", social.Question{Topic: social.AskWhy}, []string{"open until eight"}},
		{"Your breakfast is burning! What would you do?", social.Question{Topic: social.AskWhatIf}, []string{"off"}},
		{"The fridge is empty. What would you do?", social.Question{Topic: social.AskWhatIf}, []string{"Mill Stores"}},
		{"The bathroom is occupied. What would you do?", social.Question{Topic: social.AskWhatIf}, []string{"wait"}},
		{"What inspires you?", social.Question{Topic: social.AskInspires}, []string{"bees", "happiest"}},
		{"What book would Cy like?", social.Question{Topic: social.AskGift, Person: cy, Words: "book"}, []string{"astronomy"}},
		{"Whom, of those you met recently?", social.Question{Topic: social.AskCompany}, []string{"Cy", "!Bo"}},
	} {
		t.Run(c.text, func(t *testing.T) { says(t, interview(baker(), c.text, c.q), c.want...) })
	}
}

func TestAnswersGetPoorerWhenKnowledgeIsHidden(t *testing.T) {
	self := baker()
	self.Memories, self.Beliefs, self.Plan, self.Done, self.Relationships = nil, nil, nil, nil, nil
	says(t, interview(self, "Is the pond haunted?", social.Question{Topic: social.AskWhether, Claim: &haunting}), "^no")
	says(t, interview(self, "And at 6pm?", social.Question{Topic: social.AskDoing, Time: today(18)}), "!chess")
	says(t, interview(self, "Who is Bo?", social.Question{Topic: social.AskWho, Person: bo}), "!wife", "don't know")
	says(t, interview(self, "What inspires you?", social.Question{Topic: social.AskInspires}), "!happiest")
}

func TestAStatedBeliefCarriesItsClaimSourceAndEvidence(t *testing.T) {
	eachWording(t, interview(baker(), "Is the pond haunted?", social.Question{Topic: social.AskWhether, Claim: &haunting}), func(s mind.Speech) {
		act := actOf(s, social.Tell)
		if act == nil || act.Claim == nil || act.Claim.Text != haunting.Text || act.Source != cy || !slices.Contains(s.Evidence, 1) {
			t.Errorf("got %+v", s)
		}
	})
}

func TestASecretIsToldOnlyToAConfidantAlone(t *testing.T) {
	question := asking(social.Question{Topic: social.AskOpen, Words: "the bank"})
	says(t, addressed(baker(), visitor, "What about the bank?", question), "!fortune")
	says(t, addressed(baker(), bo, "What about the bank?", question), "fortune")
	inCompany := addressed(baker(), bo, "What about the bank?", question)
	inCompany.Others = []mind.Person{{Name: cy, Known: true}}
	says(t, inCompany, "!fortune")
}

func TestAStrangerWhoWasOverheardIsNotNamed(t *testing.T) {
	self := baker()
	self.Beliefs = social.Beliefs{belief(haunting, social.Overheard, dee)}
	says(t, addressed(self, visitor, "Is the pond haunted?", asking(social.Question{Topic: social.AskWhether, Claim: &haunting})), "someone", "!Dee")
}

func TestSomeoneInViewIsPointedOut(t *testing.T) {
	self := baker()
	self.InView = []mind.Person{{Name: bo, Known: true, Doing: "reading"}}
	says(t, addressed(self, visitor, "Where is your wife?", asking(social.Question{Topic: social.AskWhere, Person: bo})), "She is right here")
}

func TestThePlayersOwnWordsAreRecalled(t *testing.T) {
	question := asking(social.Question{Topic: social.AskSaid, Person: visitor, Words: "my cat"})
	says(t, addressed(baker(), visitor, "What did I say about my cat?", question), "Biscuit", "this morning", "!visitor")
}
