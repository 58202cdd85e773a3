package llm

import (
	"image"
	"testing"
	"time"

	"ville/agents/clock"
	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	ada   social.Name = "Ada Finch"
	bruno social.Name = "Bruno Kell"
	cleo  social.Name = "Cleo Marsh"
	zed   social.Name = "Zedekiah Quill" // a stranger to Ada

	bedroom town.Address = "Finch cottage: bedroom"
	kitchen town.Address = "Finch cottage: kitchen"
	stove   town.Address = "Finch cottage: kitchen: stove"
	bakery  town.Address = "Crumb Bakery: shop"
	pub     town.Address = "The Anchor: bar"
	park    town.Address = "Mill Park: lawn"
)

func at(hour, minute int) clock.Time { return clock.Date(2023, time.February, 13, hour, minute) }

func village(t testing.TB) *town.Town {
	t.Helper()
	var sites []town.Site
	x := 1
	building := func(sector town.Site, rooms ...[]string) {
		sector.Bounds = image.Rect(x, 2, x+10*len(rooms), 10)
		sites = append(sites, sector)
		for _, room := range rooms {
			sites = append(sites, town.Site{Level: town.Arena, Name: room[0], Kind: town.Kind(room[0]), Bounds: image.Rect(x, 2, x+10, 10)})
			for i, object := range room[1:] {
				sites = append(sites, town.Site{Level: town.Object, Name: object, Kind: town.Kind(object), Bounds: image.Rect(x+1+2*i, 4, x+2+2*i, 5)})
			}
			x += 10
		}
		x += 2
	}
	building(town.Site{Name: "Finch cottage", Kind: town.Home},
		[]string{"bedroom", "bed", "desk", "wardrobe"}, []string{"kitchen", "stove", "fridge", "table"}, []string{"bathroom", "shower", "sink"})
	building(town.Site{Name: "Crumb Bakery", Kind: "bakery", Hours: &town.Hours{Open: 8 * 60, Close: 16 * 60}}, []string{"shop", "oven", "counter", "shelves"})
	building(town.Site{Name: "The Anchor", Kind: "pub", Hours: &town.Hours{Open: 17 * 60, Close: 21*60 + 30}}, []string{"bar", "stool", "dartboard"})
	building(town.Site{Name: "Mill Park", Kind: "park", Outdoor: true}, []string{"lawn", "bench", "pond"})
	building(town.Site{Name: "Kell house", Kind: town.Home}, []string{"parlour", "sofa"})
	building(town.Site{Name: "Hidden Cave", Kind: "cave"}, []string{"grotto", "rock"})
	made, err := town.New(town.Spec{Size: town.Point{X: x + 1, Y: 14}, Sites: sites})
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func supper() social.Claim {
	return social.Claim{
		Text: "Ada Finch is hosting a harvest supper at Crumb Bakery on 14 February 2023 from 18:00 to 20:00", Frame: social.Gathering,
		People: []social.Name{ada}, Title: "harvest supper", Place: bakery, Start: at(42, 0), End: at(44, 0),
	}
}

func candidacy() social.Claim {
	return social.Claim{Text: "Cleo Marsh is running for mayor", People: []social.Name{cleo}, Frame: social.Candidacy, Title: "mayor"}
}

// baker is Ada at work on Monday at ten. She knows every place but the cave.
func baker(t testing.TB) mind.Self {
	t.Helper()
	self := mind.Self{
		Persona: &mind.Persona{
			Name: ada, Age: 41, Occupation: "baker", Traits: []string{"warm", "stubborn", "early to rise"},
			About:  "Ada took over Crumb Bakery from her father and knows everyone's usual order.",
			Speech: "quick and friendly, with a dry joke now and then", Interests: []string{"sourdough", "birdwatching"}, Dislikes: []string{"darts"},
			Home: bedroom, Work: bakery, Ties: []mind.Tie{{Name: bruno, Relation: "friend", Close: 70}},
			Routine: mind.Routine{Wake: 6 * clock.Hour, Sleep: 22 * clock.Hour, Habits: []mind.Habit{
				{From: 8 * clock.Hour, To: 16 * clock.Hour, Doing: "running the bakery", Place: bakery, Duty: true},
				{From: 16*clock.Hour + 30*clock.Minute, To: 18 * clock.Hour, Doing: "watching birds", Place: park},
			}},
		},
		Now: at(10, 0), At: bakery, Places: mind.Atlas{Town: village(t)},
		Doing:  plan.Entry{Start: at(10, 0), End: at(10, 15), Doing: "kneading dough", Place: bakery, Purpose: plan.Work},
		InView: []mind.Person{{Name: bruno, Known: true, Doing: "choosing a loaf"}, {Name: zed, Doing: "looking at the shelves"}},
		Relationships: social.Relationships{
			{Name: bruno, Relation: "friend", Liking: 60, View: "Bruno never lets me down."}, {Name: cleo, Relation: "neighbour"},
		},
		Beliefs: social.Beliefs{{
			ID: candidacy().ID(), Claim: candidacy(), Confidence: 80, Evidence: []social.Evidence{{How: social.Told, From: cleo, At: at(-6, 0)}},
		}},
	}
	for _, place := range self.Places.Town.Places() {
		if place.Address.Sector() != "Hidden Cave" {
			self.Places.IDs = append(self.Places.IDs, place.ID)
		}
	}
	for i, text := range []string{
		"Cleo Marsh told me that she is running for mayor.", "I saw a heron at the pond in Mill Park.",
		"Bruno Kell helped me carry the flour sacks.", "I burned the first batch of rolls.", "Bruno Kell mended my oven door and took no money.",
	} {
		record := &memory.Record{ID: memory.ID(11 + i), Text: text, Time: at(-6+3*i, 0), Origin: memory.Did}
		if i == 0 {
			record.Claim, record.Origin = candidacy().ID(), memory.Heard
		}
		self.Memories = append(self.Memories, memory.Recalled{Memory: memory.Memory{Record: record, Importance: 4}})
	}
	return self
}

func memoriesOf(self mind.Self) (all []memory.Memory) {
	for _, m := range self.Memories {
		all = append(all, m.Memory)
	}
	return all
}

func said(who social.Name, text string) social.Line {
	return social.Line{Speaker: who, Text: text, At: at(10, 0)}
}

// talk is Ada's turn to answer Bruno.
func talk(t testing.TB, lines ...social.Line) *mind.SpeakQuestion {
	self := baker(t)
	return &mind.SpeakQuestion{Self: self, To: self.InView[0], Lines: lines}
}

func hosting() mind.Point {
	claim := supper()
	return mind.Point{Motive: mind.Hosting, Act: social.Act{Kind: social.Invite, Proposal: &social.Proposal{
		Task: social.Attend, What: "the harvest supper", Place: bakery, Start: claim.Start, End: claim.End, Claim: &claim,
	}}}
}

func darts(inclined, firm bool) *mind.Offer {
	reason := social.Reason{Ground: social.Taste, Text: "I do not care for darts"}
	if inclined {
		reason = social.Reason{Ground: social.Fond, Text: "I enjoy your company"}
	}
	return &mind.Offer{
		From: bruno, Inclined: inclined, Firm: firm, Reason: reason,
		Proposal: social.Proposal{Task: social.Meet, What: "a game of darts", Place: pub, Start: at(19, 0)},
	}
}

func dayOf(self mind.Self) *mind.DayQuestion {
	return &mind.DayQuestion{Self: self, From: at(4, 0), To: at(28, 0)}
}

func morningOf(self mind.Self) *mind.DetailQuestion {
	return &mind.DetailQuestion{Self: self, Blocks: plan.Plan{
		{Start: at(7, 0), End: at(8, 0), Doing: "having breakfast", Place: kitchen, Purpose: plan.Meal},
		{Start: at(8, 0), End: at(9, 0), Doing: "running the bakery", Place: bakery, Purpose: plan.Work, Promise: 3},
		{Start: at(9, 0), End: at(10, 0), Doing: "running the bakery", Place: bakery, Purpose: plan.Work, Promise: 3},
	}}
}

func fire(self mind.Self) *mind.ReactQuestion {
	self.At, self.InView = kitchen, nil
	self.Doing = plan.Entry{Start: at(10, 0), End: at(10, 15), Doing: "making breakfast", Place: stove, Purpose: plan.Meal}
	return &mind.ReactQuestion{Self: self, Object: &mind.Sighting{Object: stove, State: "burning", At: self.Now}}
}

// connect starts a mock, and a client of it that hardly pauses between retries.
func connect(t testing.TB, config Config, options llmtest.Options) (*Client, *llmtest.Server) {
	t.Helper()
	server := llmtest.New(t, options)
	config.BaseURL = server.URL + config.BaseURL
	return client(t, config), server
}

func client(t testing.TB, config Config) *Client {
	t.Helper()
	if config.Model == "" {
		config.Model, config.EmbedModel = llmtest.Model, llmtest.EmbedModel
	}
	c, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	c.backoff = time.Millisecond
	t.Cleanup(c.Close)
	return c
}

// script gives the replies in turn, and then the last one for ever.
func script(replies ...*llmtest.Reply) llmtest.Options {
	return llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply { return replies[min(r.N, len(replies))-1] }}
}

// writing is a client whose model always writes text.
func writing(t testing.TB, text string) (*Client, *llmtest.Server) {
	return connect(t, Config{}, script(llmtest.Say(text)))
}

func summarise(t testing.TB, c *Client) error {
	_, err := c.Summarise(t.Context(), &mind.SummaryQuestion{Self: baker(t)})
	return err
}
