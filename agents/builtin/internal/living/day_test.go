package living_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// anyone is a resident's home with a random character and routine, sane or not.
func anyone(t *rapid.T) mind.Self {
	s := ville(t)
	p := *rapid.SampledFrom(s.Cast).Draw(t, "resident").Persona
	minutes := func(label string, low, high int) clock.Span {
		return clock.Span(rapid.IntRange(low*60, high*60).Draw(t, label)) * clock.Minute
	}
	if rapid.Bool().Draw(t, "invented") {
		leaning := rapid.IntRange(0, 10)
		p.Temperament = mind.Temperament{Sociable: leaning.Draw(t, "sociable"), Diligent: leaning.Draw(t, "diligent")}
		p.Routine = mind.Routine{Wake: minutes("wake", 4, 14), Sleep: minutes("sleep", 18, 28)}
		for range rapid.IntRange(0, 4).Draw(t, "habits") {
			from := minutes("from", 4, 26)
			a := rapid.SampledFrom(s.Activities.All()).Draw(t, "activity")
			p.Routine.Habits = append(p.Routine.Habits, mind.Habit{
				From: from, To: min(from+minutes("length", 0, 9), 28*clock.Hour), Activity: a.Name, Duty: a.Purpose == plan.Work,
				Place: rapid.SampledFrom(s.Map.Town.Places()).Draw(t, "place").Address,
			})
		}
	}
	self := selfOf(t, &p, rapid.Uint64().Draw(t, "seed"))
	self.Mood = rapid.IntRange(-10, 10).Draw(t, "mood")
	self.Now = self.Now.Add(clock.Span(rapid.IntRange(0, 6).Draw(t, "weekday")) * clock.Day)
	return self
}

// sittings counts each meal's separate sittings.
func sittings(t failer, entries plan.Plan) map[string]int {
	counts, previous := map[string]int{}, ""
	for _, e := range entries {
		meal := ""
		if a := ville(t).Activities.Get(e.Activity); e.Purpose == plan.Meal {
			meal = string(a.Need)
		}
		if meal != "" && meal != previous {
			counts[meal]++
		}
		previous = meal
	}
	return counts
}

func TestAnyoneHasAValidDayInPlacesOpenToThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		self := anyone(t)
		self.Now = self.Now.Add(clock.Span(rapid.IntRange(0, 8639).Draw(t, "steps")) * clock.Step)
		self.Plan = planDay(t, self)
		for _, e := range slices.Concat(self.Plan, detail(t, self)) {
			place := self.Places.Place(e.Place)
			if ground := self.Persona.Barred(place, e.Start) + self.Persona.Barred(place, e.End-1); ground != "" || e.Why == "" {
				t.Fatalf("%+v: barred %q", e, ground)
			}
		}
		for meal, n := range sittings(t, self.Plan) {
			if n > 1 {
				t.Fatalf("%d times %s in %v", n, meal, self.Plan)
			}
		}
	})
}

func TestADayCanBeMadeFromAnyKnownPlaces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		self := anyone(t)
		every := rapid.IntRange(1, 7).Draw(t, "forgotten")
		self.Places.IDs = slices.DeleteFunc(self.Places.IDs, func(id int) bool {
			return id%every == 0 && self.Places.Town.Places()[id].Address != self.Persona.Home
		})
		self.Plan = planDay(t, self)
		detail(t, self)
	})
}

func TestPlanningAgainNeverRepeatsAMeal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		self := selfOf(t, rapid.SampledFrom(ville(t).Cast).Draw(t, "resident").Persona, rapid.Uint64().Draw(t, "seed"))
		start := self.Now
		self.Plan = planDay(t, self)
		lived := detail(t, self)
		self.Now = start.Add(clock.Span(rapid.IntRange(1, 8639).Draw(t, "steps")) * clock.Step)
		self.Done = lived.Between(start, self.Now)
		self.Doing, _ = lived.At(self.Now - 1)
		self.At, self.Seed = self.Doing.Place, self.Seed+1
		whole := slices.Concat(self.Done, planDay(t, self))
		if got := sittings(t, whole); got["breakfast"] > 1 || got["lunch"] > 1 || got["dinner"] > 1 || len(got) < 2 {
			t.Fatalf("meals %v in %v", got, whole)
		}
	})
}

func TestEveryResidentEatsWashesSleepsAndWorksAllWeek(t *testing.T) {
	for i, m := range ville(t).Cast {
		self := selfOf(t, m.Persona, uint64(i))
		days := map[string]bool{}
		for day := range 7 {
			self.Plan = nil
			self.Plan = planDay(t, self)
			self.Done = detail(t, self)
			spent, doings := map[plan.Purpose]clock.Span{}, ""
			for _, e := range self.Done {
				spent[e.Purpose] += e.End.Sub(e.Start)
			}
			for _, e := range self.Plan {
				doings += e.Activity
			}
			days[doings] = true
			meals := sittings(t, self.Done)
			if len(meals) != 3 || spent[plan.Sleep] < 5*clock.Hour || spent[plan.Wash] == 0 || day < 5 && spent[plan.Work] < clock.Hour {
				t.Errorf("%s, day %d: meals %v, seconds %v", m.Persona.Name, day, meals, spent)
			}
			self.Now, self.Seed = self.Now.Add(clock.Day), self.Seed+100
		}
		if len(days) < 5 {
			t.Errorf("%s has only %d different days in a week", m.Persona.Name, len(days))
		}
	}
}

func TestTheSameSeedGivesTheSameDay(t *testing.T) {
	self := named(t, "Maria", 5)
	if !reflect.DeepEqual(planDay(t, self), planDay(t, self)) {
		t.Error("two answers to one question differ")
	}
}

func TestShopkeepersStayAtTheirPost(t *testing.T) {
	for seed := range uint64(10) {
		self := named(t, "Tom", seed)
		self.Plan = planDay(t, self)
		for _, e := range detail(t, self).Between(monday(8, 0), monday(19, 0)) {
			if !e.Place.Within(self.Persona.Work) || strings.HasPrefix(e.Doing, "walking") {
				t.Fatalf("seed %d: %+v", seed, e)
			}
		}
	}
}

func TestNobodyLunchesAtThePubUnasked(t *testing.T) {
	for i, m := range ville(t).Cast {
		self := selfOf(t, m.Persona, uint64(i))
		for _, e := range planDay(t, self).Between(monday(11, 0), monday(16, 0)) {
			if self.Places.Place(e.Place.Sector()).Kind == "pub" && !e.Place.Within(m.Persona.Work) {
				t.Errorf("%s: %+v", m.Persona.Name, e)
			}
		}
	}
}

func TestMealsLeaveRoomForAPromise(t *testing.T) {
	for seed := range uint64(200) {
		self := named(t, "Adam", seed)
		self.Promises = self.Promises.With(social.Promise{Status: social.Accepted, Proposal: social.Proposal{
			Task: social.Meet, What: "a walk", Place: "Johnson Park", Start: monday(18, 0), End: monday(20, 0),
		}}).With(social.Promise{Status: social.Accepted, Proposal: social.Proposal{
			Task: social.Meet, What: "lunch", Place: "Hobbs Cafe", Start: monday(13, 0),
		}})
		day := planDay(t, self)
		if all := sittings(t, day); all["dinner"] != 1 || all["lunch"] != 0 || len(sittings(t, day.Between(monday(18, 0), monday(20, 0)))) > 0 {
			t.Fatalf("seed %d: %v", seed, day)
		}
	}
}

func TestOwnBeliefsSendPeopleOut(t *testing.T) {
	for want, claim := range map[string]social.Claim{
		"campaigning": {Frame: social.Candidacy, Title: "harbour master"},
		"find guests": {Frame: social.Gathering, Title: "quiz night", Start: monday(19, 0).Add(clock.Day)},
		"flying kite": {Frame: social.Intention, Title: "flying kites", Place: "Johnson Park"},
	} {
		for _, subject := range []social.Name{"John Lin", "Sam Moore"} {
			self := named(t, "John", 1)
			claim.Text, claim.People = want, []social.Name{subject}
			self.Beliefs = self.Beliefs.With(social.Belief{ID: claim.ID(), Claim: claim, Confidence: 90, Evidence: []social.Evidence{{At: self.Now}}})
			self.Memories = []memory.Recalled{{Memory: memory.Memory{Record: &memory.Record{ID: 7, Claim: claim.ID()}}}}
			acts := slices.ContainsFunc(planDay(t, self), func(e plan.Entry) bool {
				return strings.Contains(e.Doing+e.Activity, want) && strings.Contains(e.Why, claim.Title) &&
					slices.Contains(e.Because, 7) && e.Place.Sector() != self.Persona.Home.Sector()
			})
			if own := subject == self.Persona.Name; acts != own {
				t.Errorf("%s, believed of %s: acted on = %v", want, subject, acts)
			}
		}
	}
}

func TestMemoriesAndNewInterestsShapeFreeTime(t *testing.T) {
	fishing := func(change func(*mind.Self)) (days int) {
		for seed := range uint64(40) {
			self := named(t, "Ryan", seed)
			self.Now = self.Now.Add(5 * clock.Day)
			change(&self)
			if slices.ContainsFunc(planDay(t, self), func(e plan.Entry) bool { return e.Activity == "fish" }) {
				days++
			}
		}
		return days
	}
	interest := func(s *mind.Self) { s.Interests = append(slices.Clone(s.Interests), "fishing") }
	plain, keen := fishing(func(*mind.Self) {}), fishing(interest)
	reminded := fishing(func(s *mind.Self) {
		interest(s)
		s.Memories = []memory.Recalled{{Memory: memory.Memory{Record: &memory.Record{ID: 1, Origin: memory.Insight, Text: "Fishing calms me."}}}}
	})
	if plain >= keen || keen >= reminded {
		t.Errorf("days with fishing: %d, %d with the interest, %d with a memory too", plain, keen, reminded)
	}
}

func TestAnotherMindsBlockKeepsItsWordsAndPlace(t *testing.T) {
	self := named(t, "Klaus", 1)
	self.At = "Johnson Park"
	self.Plan = plan.Plan{{Start: monday(9, 0), End: monday(10, 3), Doing: "juggling turnips", Place: self.At, Purpose: plan.Leisure}}
	for _, e := range detail(t, self) {
		if e.Doing != "juggling turnips" || e.Place != self.At || e.Emoji == "" {
			t.Errorf("%+v", e)
		}
	}
}

func TestKnowingNoPlaceIsAnError(t *testing.T) {
	self := named(t, "Klaus", 1)
	self.Places = mind.Atlas{Town: self.Places.Town}
	if _, err := planner(t).PlanDay(&mind.DayQuestion{Self: self, From: self.Now, To: self.Now.Add(clock.Day)}); err == nil {
		t.Error("a day was planned nowhere")
	}
}

func TestEveryKindOfObjectOnTheMapHasAUse(t *testing.T) {
	used := map[town.Kind]bool{}
	for _, a := range ville(t).Activities.All() {
		kinds := slices.Clone(a.Objects)
		for _, step := range slices.Concat(a.First, a.Steps, a.Last) {
			kinds = append(kinds, step.Objects...)
		}
		for _, kind := range kinds {
			used[kind] = true
		}
	}
	for _, place := range ville(t).Map.Town.Places() {
		if place.Level == town.Object && !used[place.Kind] {
			t.Errorf("nothing uses %s, of kind %q", place.Address, place.Kind)
		}
	}
}

func BenchmarkTownDay(b *testing.B) {
	var town []mind.Self
	for i, m := range ville(b).Cast {
		town = append(town, selfOf(b, m.Persona, uint64(i)))
	}
	for b.Loop() {
		for _, self := range town {
			self.Plan = planDay(b, self)
			detail(b, self)
		}
	}
}

func TestAMemoryThatOnlyNamesThePlaceIsNoReason(t *testing.T) {
	self := named(t, "Isabella", 1)
	for id, text := range []string{"I am hosting a Valentine's Day party at Hobbs Cafe on 14 February 2023 from 17:00 to 19:00.", "I own Hobbs Cafe."} {
		self.Memories = append(self.Memories, memory.Recalled{Memory: memory.Memory{Record: &memory.Record{ID: memory.ID(id + 1), Origin: memory.Seed, Text: text}}})
	}
	var cited []memory.ID
	for _, e := range planDay(t, self) {
		cited = append(cited, e.Because...)
	}
	if slices.Contains(cited, 1) || !slices.Contains(cited, 2) {
		t.Errorf("the day cites %v", cited)
	}
}

func TestEveryCounterIsStaffedWhileItIsOpen(t *testing.T) {
	for _, place := range ville(t).Map.Town.Sectors() {
		if place.Kind != "cafe" && place.Kind != "shop" && place.Kind != "pub" {
			continue
		}
		for at := monday(4, 0); at < monday(4, 0).Add(7*clock.Day); at = at.Add(30 * clock.Minute) {
			since, staffed := at.Sub(at.DayStart())+clock.DayBreak, false
			for _, m := range ville(t).Cast {
				staffed = staffed || slices.ContainsFunc(m.Persona.Routine.Habits, func(h mind.Habit) bool {
					return h.Duty && h.Place.Sector() == place.Address && m.Persona.Work.Sector() == place.Address && h.Days.Includes(at) && h.From <= since && since < h.To
				})
			}
			if place.Hours.Includes(at.MinuteOfDay()) && !staffed {
				t.Fatalf("nobody is on duty at %s at %s", place.Name, at)
			}
		}
	}
}
