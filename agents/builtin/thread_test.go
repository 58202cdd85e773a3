package builtin_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

// chatting has the visitor type each line in turn, through the real parser,
// and returns the question that the last one leaves. What is told is believed
// with that confidence, and an incomplete proposal stays on offer.
func chatting(t *testing.T, self mind.Self, confidence int, lines ...string) *mind.SpeakQuestion {
	t.Helper()
	parser := english.NewParser(theTown(), []social.Name{ada, bo, cy, dee})
	q := &mind.SpeakQuestion{Self: self, To: mind.Person{Name: visitor, Known: true}, ToPlayer: true}
	for i, text := range lines {
		if i > 0 {
			s := speak(t, q)
			q.Lines = append(q.Lines, social.Line{Speaker: ada, To: visitor, At: now, Text: s.Text, Acts: s.Acts})
		}
		acts := parser.Understand(text, english.Context{
			Speaker: english.Party{Name: visitor}, Listener: english.Party{Name: ada, Knows: self.Relationships}, Now: now, Here: self.At, Lines: q.Lines,
		})
		q.Lines, q.Offer = append(q.Lines, social.Line{Speaker: visitor, To: ada, At: now, Text: text, Acts: acts}), nil
		for _, act := range acts {
			if act.Claim != nil && q.Beliefs.About(*act.Claim) == nil { // a repeat adds no evidence
				b := belief(*act.Claim, social.Told, visitor)
				b.Confidence, b.Evidence[0].At = confidence, now
				q.Beliefs = q.Beliefs.With(*b)
			}
			if act.Proposal != nil {
				q.Offer = &mind.Offer{From: visitor, Proposal: *act.Proposal, Firm: act.Proposal.Task == social.Other}
			}
		}
	}
	return q
}

// settled is the baker with a past, and a breakfast behind her.
func settled() mind.Self {
	self := baker()
	for _, text := range []string{
		"Ada Quill has lived here for nine years", "Ada Quill's favourite food is leek soup",
		"Ada Quill started the book about bees because a swarm once settled on the oven",
	} {
		self.Beliefs = append(self.Beliefs, belief(social.Claim{Text: text, People: []social.Name{ada}}, social.Own, ""))
	}
	self.Done = self.Done.Splice(block(6, 7, "making porridge for breakfast", plan.Meal, self.At), block(7, 8, "rinsing the breakfast things", plan.Meal, self.At))
	self.Relationships[0].View = "She makes me laugh."
	return self
}

func TestALineIsAnsweredInTheLightOfThoseBefore(t *testing.T) {
	for name, c := range map[string]struct{ lines, want []string }{
		"grounds for an opinion":       {[]string{"what do you think of Bo", "why?"}, []string{"my wife", "!laugh"}},
		"no source for ignorance":      {[]string{"is the pond haunted", "who is the president", "who told you"}, []string{"^nobody", "don't know"}},
		"a source after a doubt":       {[]string{"is the pond haunted", "are you sure"}, []string{"Cy"}},
		"a pronoun for nobody":         {[]string{"do you like him?"}, []string{"who", "?", "!chess"}},
		"a pronoun explained":          {[]string{"do you like him?", "Cy"}, []string{"Cy", "!who"}},
		"a pronoun from the reply":     {[]string{"are you married", "what's she like"}, []string{"makes me laugh"}},
		"the player's job":             {[]string{"i'm a photographer", "whats my job"}, []string{"you are a photographer"}},
		"more about a project":         {[]string{"what are you working on", "tell me more"}, []string{"swarm"}},
		"a rumour is probed":           {[]string{"i saw a wolf"}, []string{"where", "?"}},
		"the answer is taken up":       {[]string{"i saw a wolf", "by the mill"}, []string{"I'll", "!follow"}},
		"a source is weighed":          {[]string{"there is a ghost in the mill", "Bo told me"}, []string{"Bo"}},
		"a victim":                     {[]string{"someone stole my bike"}, []string{"where", "?"}},
		"an evening":                   {[]string{"what are you doing tonight"}, []string{"playing chess", "!9"}},
		"news of kin":                  {[]string{"Bo is selling the piano"}, []string{"Bo?"}},
		"time in town":                 {[]string{"how long have you lived here"}, []string{"I have lived here for nine years"}},
		"a favourite":                  {[]string{"whats your favourite food"}, []string{"leek soup"}},
		"a meal":                       {[]string{"what did you have for breakfast"}, []string{"porridge", "!rinsing"}},
		"a dislike":                    {[]string{"what don't you like"}, []string{"football"}},
		"plans without a clock":        {[]string{"what are you doing today"}, []string{"until 5pm", "playing chess", "!chess at"}},
		"an order":                     {[]string{"can i get a latte"}, []string{"at the counter"}},
		"an unsettled meeting":         {[]string{"lets meet up", "so when are we meeting?"}, []string{"Wren Cafe", "?"}},
		"news put as a question":       {[]string{"did you know that the mill is on fire?"}, []string{"hurt?", "!not that I know"}},
		"the same news twice":          {[]string{"i saw a wolf", "by the mill", "i saw a wolf"}, []string{"you", "!where", "!news"}},
		"a loss is looked out for":     {[]string{"i lost my wallet", "by the mill"}, []string{"I'll", "!careful"}},
		"an admirer":                   {[]string{"Cy likes you"}, []string{"Cy", "!had no idea"}},
		"a friend's health":            {[]string{"how is your wife?"}, []string{"Bo is well"}},
		"closing time":                 {[]string{"what time do you close?"}, []string{"8pm"}},
		"a free hour":                  {[]string{"when are you free?"}, []string{"this evening at 5:30"}},
		"hunger":                       {[]string{"i'm hungry"}, []string{"right place"}},
		"a polite sorry":               {[]string{"sorry, what was your name again?"}, []string{"Ada Quill", "!apolog", "!forgotten", "!all right"}},
		"one stranger, two questions":  {[]string{"Do you know Dee? Where does she live?"}, []string{"!Dee. I don't", "!me. I don't"}},
		"a guess at a job":             {[]string{"are you a chef?"}, []string{"a baker"}},
		"a feeling for kin":            {[]string{"are you proud of Bo?"}, []string{"^yes", "Bo"}},
		"a history from the reply":     {[]string{"are you married?", "how did you meet?"}, []string{"Bo"}},
		"an offer of friendship":       {[]string{"do you want to be friends?"}, []string{"more of each other"}},
		"a canvasser":                  {[]string{"Hi! Vote for Cy."}, []string{"I vote"}},
		"a favourite is no project":    {[]string{"what's your favourite book?"}, []string{"!bees"}},
		"more news":                    {[]string{"any gossip?", "anything else?"}, []string{"!don't know", "!all there is"}},
		"a secret changes the subject": {[]string{"the mill is on fire", "don't tell anyone, but Cy wears a wig"}, []string{"!mercy", "!main thing", "!goodness"}},
		"a disliked pastime":           {[]string{"want to get lunch and watch football?"}, []string{"^no", "football"}},
	} {
		t.Run(name, func(t *testing.T) { says(t, chatting(t, settled(), 60, c.lines...), c.want...) })
	}
}

func TestBeliefInThePlayerGoesByConfidence(t *testing.T) {
	for confidence, want := range map[int]string{90: "^yes", 50: "someone else", 20: "^no"} {
		says(t, chatting(t, baker(), confidence, "i saw a wolf", "do you believe me?"), want)
	}
}

func TestALooseInvitationComesBackWithAPlaceAndAFreeTime(t *testing.T) {
	for start, lines := range map[clock.Time][]string{today(17): {"wanna grab a coffee after work"}, today(16): {"lets meet up", "you pick"}} {
		eachWording(t, chatting(t, baker(), 0, lines...), func(s mind.Speech) {
			act := actOf(s, social.Invite)
			if act == nil || act.Proposal.Place != "Wren Cafe" || act.Proposal.Start != start {
				t.Errorf("%q got %+v", lines, s)
			}
		})
	}
	cross := baker()
	cross.Relationships[2].Liking = -30
	if s := speak(t, chatting(t, cross, 0, "wanna grab a coffee after work")); actOf(s, social.Invite) != nil {
		t.Errorf("invited someone she dislikes: %q", s.Text)
	}
}

func TestARequestThatIsNoTaskLeavesNoPromise(t *testing.T) {
	for _, line := range []string{"can i get a latte", "can you lend me ten dollars"} {
		s := speak(t, chatting(t, baker(), 0, line))
		if slices.ContainsFunc(s.Acts, func(act social.Act) bool { return act.Proposal != nil }) {
			t.Errorf("%q got %+v", line, s)
		}
	}
}

func TestARememberedSentenceLosesItsCapitalInsideAnother(t *testing.T) {
	self := baker()
	self.Memories = recalled(memory.Record{Origin: memory.Insight, Text: "My talks with Cy Marsh are the best part of my day.", About: []social.Name{cy}})
	eachWording(t, interview(self, "What inspires you?", social.Question{Topic: social.AskInspires}), func(s mind.Speech) {
		if !strings.Contains(s.Text, "that my talks") {
			t.Errorf("got %q", s.Text)
		}
	})
}

func TestWorkIsNotSaidToBeFinishedWhenItsHourIs(t *testing.T) {
	says(t, interview(baker(), "What had you finished at noon?", social.Question{Topic: social.AskFinished, Person: ada, Time: today(12)}), "of baking bread")
}

func TestTheSameRumourSurprisesOnlyOnce(t *testing.T) {
	for _, line := range []string{"there is a ghost in the mill", "Cy stole a ladder", "don't tell anyone, but the mill is cursed", "Cy hates you"} {
		eachWording(t, chatting(t, baker(), 60, line, line), func(s mind.Speech) {
			if !strings.Contains(s.Text, "just now") && !strings.Contains(s.Text, "a moment ago") {
				t.Errorf("%q, said again, got %q", line, s.Text)
			}
		})
	}
	eachWording(t, chatting(t, baker(), 20, "the mill is cursed", "the mill is cursed"), func(s mind.Speech) {
		if !strings.Contains(s.Text, "already") && !strings.Contains(s.Text, "twice") || actOf(s, social.Ask) != nil {
			t.Errorf("a doubted rumour, said again, got %q", s.Text)
		}
	})
}

func TestARumourIsKnownAgainInANewTalkAtTheSameMoment(t *testing.T) {
	q := chatting(t, baker(), 60, "the mill is cursed")
	quote := memory.Record{Origin: memory.Quote, About: []social.Name{visitor, ada}, Text: "the mill is cursed", Time: now}
	heard := memory.Record{Origin: memory.Heard, About: []social.Name{visitor}, Claim: q.Lines[0].Acts[0].Claim.ID(), Time: now}
	q.Memories = recalled(quote, heard)
	says(t, q, "!you told me", "!you said", "!you mentioned")
	q.Memories = recalled(quote, heard, quote)
	says(t, q, "you ", "!cursed", "!town")
}

func TestWhatToBringDependsOnTheOccasionAndItsHost(t *testing.T) {
	with := func(host social.Name) mind.Self {
		self, c := baker(), supper
		c.People = []social.Name{host}
		b := belief(c, social.Told, bo)
		b.SharedWith = []social.Name{visitor}
		self.Beliefs = social.Beliefs{b}
		return self
	}
	meeting := baker()
	meeting.Promises = social.Promises{{ID: 1, With: visitor, Status: social.Accepted, Proposal: social.Proposal{Task: social.Meet, Start: today(19)}}}
	for _, c := range []struct {
		self       mind.Self
		line, want string
	}{
		{with(ada), "Can I bring anything?", "yourself"},
		{with(ada), "can i bring a friend", "!yourself"},
		{with(ada), "what should I wear?", "dresses up"},
		{with(cy), "Do you want me to bring anything?", "Cy is the host"},
		{with(visitor), "Should I bring something?", "You're the host"},
		{meeting, "what should I bring?", "yourself"},
		{baker(), "Can I bring anything?", "yet"},
	} {
		says(t, chatting(t, c.self, 0, c.line), c.want, "!don't know", "!whoever you meet")
	}
}

func TestAResidentAlwaysRecommendsTheSameDish(t *testing.T) {
	dish := regexp.MustCompile(`sandwich|soup|quiche|pastry|cake`)
	customer, atHome := baker(), baker()
	customer.Persona.Work, atHome.At = "", atHome.Persona.Home
	usual := dish.FindString(speak(t, chatting(t, baker(), 0, "What's good to eat here?")).Text)
	if usual == "" {
		t.Fatal("no dish is named")
	}
	says(t, chatting(t, baker(), 0, "what do you recommend?"), usual, "counter")
	says(t, chatting(t, customer, 0, "What's good to eat here?"), usual, "!counter")
	says(t, chatting(t, atHome, 0, "What's good to eat here?"), usual, "Wren Cafe")
	customer.Persona.Dislikes = []string{usual}
	says(t, chatting(t, customer, 0, "What's good to eat here?"), "!"+usual, "!don't know")
}

func TestOnlyARefusalForTheHourLeadsToAnother(t *testing.T) {
	for ground, want := range map[social.Ground]string{social.Busy: "Wren Cafe this afternoon at 4", social.Shy: "isn't the hour"} {
		q := chatting(t, baker(), 0, "when are you free?")
		refusal := social.Act{
			Kind: social.Decline, Reason: &social.Reason{Ground: ground},
			Proposal: &social.Proposal{Task: social.Meet, Place: "Wren Cafe", Start: today(23)},
		}
		q.Lines = slices.Insert(q.Lines, 0, social.Line{Speaker: ada, To: visitor, Text: "No.", Acts: []social.Act{refusal}})
		says(t, q, want)
	}
}

func TestAHostDoesNotRepeatTheParticularsToInvite(t *testing.T) {
	q := addressed(baker(), cy, "That sounds like fun.", social.Act{Kind: social.Tell})
	q.Lines = slices.Insert(q.Lines, 0, social.Line{Speaker: ada, To: cy, At: now, Text: "News!", Acts: []social.Act{{Kind: social.Tell, Claim: &supper}}})
	invitation := &social.Proposal{Task: social.Attend, Place: supper.Place, Start: supper.Start, Claim: &supper}
	q.Agenda = []mind.Point{{Motive: mind.Hosting, Act: social.Act{Kind: social.Invite, Proposal: invitation}}}
	says(t, q, "?", "!Wren Cafe")
}

func TestSomeoneNeverMetIsNotGreetedAsAnAcquaintance(t *testing.T) {
	q := chatting(t, baker(), 0, "morning")
	q.Persona.Voice = mind.Gruff
	q.Agenda = []mind.Point{{Motive: mind.Introduce, Act: social.Act{Kind: social.Greet, Name: string(ada)}}}
	says(t, q, "Ada", "!it's you", "!you, is it")
}

func TestAreWeStillOnGoesByTheDayAndTheCompany(t *testing.T) {
	self := baker()
	meeting := func(with social.Name, start clock.Time) social.Promise {
		return social.Promise{With: with, Status: social.Accepted, Proposal: social.Proposal{Task: social.Meet, Place: "Wren Cafe", Start: start}}
	}
	self.Promises = self.Promises.With(meeting(cy, today(19)))
	says(t, chatting(t, self, 0, "are we still on for tonight?"), "^no", "!Cy")
	self.Promises = self.Promises.With(meeting(visitor, today(24+9)))
	says(t, chatting(t, self, 0, "are we still on for tonight?"), "^no", "tomorrow at 9am", "!Cy")
	says(t, chatting(t, self, 0, "are we still on for tomorrow?"), "^yes", "tomorrow at 9am")
}
