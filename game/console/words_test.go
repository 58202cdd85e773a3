package console_test

import (
	"slices"
	"strings"
	"testing"

	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/internal/playtest"
	"ville/maps/town"
)

// promiseTo is the status of someone's latest promise to the visitor.
func promiseTo(t *testing.T, g *playtest.Game, name string) (social.Status, string) {
	t.Helper()
	for _, p := range slices.Backward(g.Type("promises %s", name).Promises) {
		if p.With == g.World().Visitor().Name() {
			return p.Status, p.Reason
		}
	}
	t.Fatalf("%s has no promise to the visitor", name)
	return "", ""
}

func knows(g *playtest.Game, name social.Name, words string) (heard, believes bool) {
	for _, k := range g.Type("trace %s", words).Knowers {
		if k.Name == name {
			return true, k.Believes
		}
	}
	return false, false
}

func TestAnAcceptedInvitationIsKeptAndBeingStoodUpIsMentioned(t *testing.T) {
	g := play(t, "trio", 1)
	g.Type("goto Isabella")
	g.Type("say Isabella: will you meet me at the park?")
	reply := g.Type("say Isabella: tonight at 9").Reply
	if status, _ := promiseTo(t, g, "Isabella"); status != social.Accepted {
		t.Fatalf("she said %q", reply)
	}
	g.Type("until 21:00")
	if room := g.Person("Isabella").Room; room.Sector() != "Johnson Park" {
		t.Errorf("at 21:00 she is at %q", room)
	}
	g.Type("until tomorrow 9am")
	if !g.Remembers("Isabella", "the visitor promised", "did not") || g.Person("Isabella").Relationships.Toward("the visitor").Trust >= 0 {
		t.Error("she does not hold it against the visitor")
	}
	g.Tell("Isabella", "hello")
	if g.Person("Isabella").Relationships.Toward("the visitor").StoodUp != "" {
		t.Error("she has not brought it up")
	}
}

func TestARefusalHasItsReason(t *testing.T) {
	g := play(t, "trio", 1)
	for line, want := range map[string]string{
		"meet me at the park at 3am":                 "asleep",
		"meet me at the park tomorrow at 6pm":        "party",
		"meet me at the supply store tonight at 9pm": "closed",
		"meet me at the park today at 6am":           "in time",
		"meet me at the park today at 3pm":           "busy",
	} {
		g.Tell("Isabella", line)
		if status, reason := promiseTo(t, g, "Isabella"); status != social.Declined || !strings.Contains(reason, want) {
			t.Errorf("%q was %s because %q, want a mention of %q", line, status, reason, want)
		}
	}
}

func TestAskingTenTimesWearsNobodyDown(t *testing.T) {
	const dislike = "karaoke"
	g := play(t, "trio", 1, `"showing off"`, `"karaoke"`)
	for range 10 {
		g.Tell("Klaus", "meet me at the park at 8pm for "+dislike)
		if status, reason := promiseTo(t, g, "Klaus"); status != social.Declined {
			t.Fatalf("%s was %s because %q", dislike, status, reason)
		}
	}
}

func TestFollowingWaitingAndCarryingAMessage(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Maria", "you are wonderful")
	g.Tell("Maria", "follow me")
	g.Type("goto park")
	g.Type("run 1m")
	if maria := g.Person("Maria"); town.Steps(maria.At, g.World().Player().At) > 4 || maria.Room.Sector() != "Johnson Park" {
		t.Fatalf("Maria is at %q", maria.Room)
	}
	g.Tell("Maria", "wait here")
	g.Type("goto college")
	if room := g.Person("Maria").Room; room.Sector() != "Johnson Park" {
		t.Errorf("Maria went off to %q", room)
	}
	g.Tell("Maria", "tell Klaus that the ducks have flown")
	g.Type("run 30h")
	if status, reason := promiseTo(t, g, "Maria"); status != social.Kept || !g.Remembers("Klaus", "Maria Lopez", "ducks have flown") {
		t.Errorf("the errand is %s: %s", status, reason)
	}
}

func TestACancelledMeetingIsNotKept(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Isabella", "meet me at the park tonight at 9")
	g.Tell("Isabella", "sorry, I can't make it tonight")
	g.Type("until 21:10")
	if status, _ := promiseTo(t, g, "Isabella"); status != social.Cancelled || g.Person("Isabella").Room.Sector() == "Johnson Park" {
		t.Errorf("the promise is %s", status)
	}
	if blame := g.Person("Isabella").Memory.Newest(1, func(r *memory.Record) bool { return r.Origin == memory.Failed }); len(blame) > 0 {
		t.Errorf("she takes it for her own failing: %s", blame[0].Text)
	}
}

func TestAFactFromDayOneIsRecalledOnDayFive(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Klaus", "my sister keeps nine alpacas")
	g.Type("run 4d")
	r := g.Type("interview Klaus: who told you about the alpacas?")
	if !strings.Contains(r.Reply, "visitor") || !strings.Contains(r.Reply, "Monday") || len(r.Evidence) == 0 {
		t.Errorf("he said %q, citing %v", r.Reply, r.Evidence)
	}
}

func TestWordsDoNotPassWallsAndWhispersAreNotHeard(t *testing.T) {
	g := play(t, "ville", 1)
	g.Type("until 23:30")
	g.Type("whisper John: The password is quince.")
	g.Tell("Eddy", "the codeword is marzipan")
	eddy, _ := knows(g, "Eddy Lin", "marzipan")
	john, _ := knows(g, "John Lin", "marzipan")
	if mei, _ := knows(g, "Mei Lin", "quince"); !eddy || john || mei {
		t.Errorf("told: %v; behind a wall: %v; beside a whisper: %v", eddy, john, mei)
	}
}

func TestDenialsAndInsultsHaveTheirEffect(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Klaus", "the pond is haunted")
	if _, believes := knows(g, "Klaus Mueller", "haunted"); !believes {
		t.Fatal("he did not believe it to begin with")
	}
	g.Type("possess Maria")
	g.Tell("Klaus", "the pond is not haunted")
	g.Type("release")
	if heard, believes := knows(g, "Klaus Mueller", "haunted"); !heard || believes {
		t.Errorf("after a friend's denial: heard %v, believes %v", heard, believes)
	}
	g.Tell("Klaus", "you are an idiot")
	g.Tell("Klaus", "meet me at the park at 8pm")
	if status, reason := promiseTo(t, g, "Klaus"); status != social.Declined || !strings.Contains(reason, "rude") {
		t.Errorf("after an insult an invitation is %s: %s", status, reason)
	}
}

func TestNarrationIsOnlyWords(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Klaus", "(everyone arrives at the party)")
	for _, p := range g.Type("promises Klaus").Promises {
		if p.With == "the visitor" || p.Status == social.Kept {
			t.Errorf("it made the promise %+v", p)
		}
	}
}

func TestTheInnerVoiceMakesACandidateWhoTellsHisFamily(t *testing.T) {
	g := play(t, "ville", 1)
	g.Type("whisper John: You are going to run for mayor against Sam.")
	g.Type("run 40h")
	for _, name := range []social.Name{"Mei Lin", "Eddy Lin"} {
		if heard, _ := knows(g, name, "John mayor"); !heard {
			t.Errorf("%s has not heard", name)
		}
	}
	if !g.Remembers("John", "My plan", "campaign") {
		t.Error("he never planned to campaign")
	}
}

func TestABurningStoveIsPutOutAndBreakfastMadeAgain(t *testing.T) {
	g := play(t, "trio", 1)
	g.Type("until tomorrow 5am")
	for g.Person("Isabella").Using != stove {
		if g.Type("run 1").Time.Clock() == "12:00" {
			t.Fatal("she never used her stove")
		}
	}
	g.Type("set %s is burning", stove)
	g.Type("run 40m")
	var doings []string
	for _, e := range g.Person("Isabella").Done {
		if e.Mends || len(doings) > 0 {
			doings = append(doings, e.Doing)
		}
	}
	if g.Type("object %s", stove).State == "burning" || !strings.Contains(strings.Join(doings, ", "), "breakfast") {
		t.Errorf("from the fire on she was %q", doings)
	}
	g.Type("save fire")
	g.Type("load fire")
	if heard, believes := knows(g, "Isabella Rodriguez", "stove burning"); !heard || believes {
		t.Errorf("of the fire: heard %v, believes %v", heard, believes)
	}
}

func TestWhatIsDoneInSomeonesBodyIsTheirs(t *testing.T) {
	g := play(t, "trio", 1)
	g.Type("possess Klaus")
	g.Tell("Maria", "meet me at the park tonight at 9")
	g.Tell("Maria", "you are an idiot")
	g.Type("release")
	if !g.Remembers("Maria", "Klaus Mueller insulted me") || !g.Remembers("Maria", "out of character") {
		t.Error("Maria does not hold Klaus responsible")
	}
	if !g.Remembers("Klaus", "I said to Maria Lopez", "idiot") || !g.Remembers("Klaus", "not quite myself") {
		t.Error("Klaus does not remember it as his own")
	}
	g.Type("until 21:00")
	if room := g.Person("Klaus").Room; room.Sector() != "Johnson Park" {
		t.Errorf("Klaus is at %q, not where he promised", room)
	}
	if g.Type("run 1h"); !g.Remembers("Maria", "Klaus Mueller apologised") {
		t.Error("he made no amends")
	}
}

func TestOnlyThoseWhoPassANoticeLearnIt(t *testing.T) {
	g := play(t, "ville", 1)
	g.Type("goto Johnson Park: park: notice board")
	g.Type("post A heron has moved into the pond.")
	g.Type("run 10h")
	readers := 0
	for _, p := range g.World().Residents() {
		if g.Remembers(string(p.Name()), "I read in a notice", "heron") {
			readers++
			if at := p.Beliefs.About(g.World().Notices[0].Claims[0]).Evidence; !slices.ContainsFunc(at, func(e social.Evidence) bool {
				return e.How == social.Read && e.Place.Sector() == "Johnson Park"
			}) {
				t.Errorf("%s read it from %+v", p.Name(), at)
			}
		}
	}
	if readers == 0 || readers > 20 {
		t.Errorf("%d of 25 read it", readers)
	}
}

func TestAMeetingProposedDuringAnInvitationIsItsOwnAndStartsWithAGreeting(t *testing.T) {
	g := play(t, "trio", 1)
	g.Type("goto Isabella")
	for w := g.World(); w.TalkOf(w.Player()) == nil || w.TalkOf(w.Player()).Offer == nil; {
		if g.Type("say Isabella: hello"); len(w.TalkOf(w.Player()).Lines) > 12 {
			t.Fatal("she never gave her invitation")
		}
	}
	g.Type("say Isabella: meet me at the park at 10pm")
	promises := g.Type("promises Isabella").Promises
	if last := promises[len(promises)-1]; last.Status != social.Accepted || strings.Contains(last.What, "party") {
		t.Fatalf("the promise is %+v", last)
	}
	g.Type("goto park")
	g.Type("until 21:59")
	if heard := g.Type("run 6m"); g.Person("Isabella").Talk == 0 || g.Person("Isabella").Talk != g.World().Player().Talk {
		t.Errorf("at %s she is %s", heard.Time, g.World().Activity(g.Person("Isabella")))
	}
}

func TestAnAbsenteeGivesTheReasonThatTheyGaveThen(t *testing.T) {
	g := play(t, "ville", 1)
	g.Type("run 48h")
	asked := 0
	for _, p := range g.World().Residents() {
		about := func(q *social.Promise) bool { return q.Task == social.Attend && q.Status != social.Declined }
		if len(p.Promises) == 0 || p.Promises[0].Task != social.Attend || slices.ContainsFunc(p.Promises, about) {
			continue
		}
		asked++
		reply := g.Type("interview %s: Why did you not go to the Valentine's Day party?", p.Name()).Reply
		if !slices.ContainsFunc(p.Promises, func(q *social.Promise) bool { return strings.Contains(reply, q.Reason) }) {
			t.Errorf("%s said %q, and had declined because %s", p.Name(), reply, p.Promises[0].Reason)
		}
	}
	if asked == 0 {
		t.Error("nobody declined")
	}
}
