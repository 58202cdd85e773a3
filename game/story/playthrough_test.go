package story_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"ville/game/sim"
	"ville/game/story"
)

const invitation = "Come to Isabella's Valentine's Day party at Hobbs Cafe on 14 February at 5pm."

func TestAPlaythroughWinsEachGoal(t *testing.T) {
	if testing.Short() {
		t.Skip("plays several game days")
	}
	scripts := map[string]func(player, string){
		"know the neighbours": greetEveryone, "fifteen guests": fillTheParty, "Maria and Klaus": matchmake,
		"gathering of your own": host, "hear it back": startARumour, "who started": findTheSource,
		"feud": mendTheFeud, "election": campaign, "regulars": charmEveryone,
	}
	for _, scenario := range []string{"ville", "trio"} {
		for _, g := range start(t, scenario, 1).World().Scenario.Goals {
			t.Run(scenario+"/"+g.Title, func(t *testing.T) {
				t.Parallel()
				for words, script := range scripts {
					if strings.Contains(g.Title, words) {
						p := start(t, scenario, seed())
						script(p, words)
						p.mustHaveWon(words)
						return
					}
				}
				t.Error("no script plays for this goal")
			})
		}
	}
}

func TestAnIdlePlayerWinsNothingAndStillHasGoalsOnDayFive(t *testing.T) {
	if testing.Short() {
		t.Skip("plays several game days")
	}
	for _, scenario := range []string{"ville", "trio"} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			p := start(t, scenario, seed())
			p.Type("goto Hobbs Cafe") // where most is to be overheard
			p.until(february(17, 15, 0))
			w := p.World()
			for _, g := range story.Journal(w) {
				if g.Done {
					t.Errorf("%q was won by standing still", g.Title)
				}
			}
			if !slices.ContainsFunc(w.Story.Goals[len(w.Scenario.Goals):], func(a sim.Attempt) bool { return a.Status == sim.Open }) {
				t.Error("the town has offered no goal of its own")
			}
			if g := p.goal("Maria and Klaus"); g.Status != sim.Failed || g.Cause == "" {
				t.Errorf("a goal whose time has passed is %s, because %q", g.Status, g.Cause)
			}
		})
	}
}

func TestAGoalThatTheTownOffersCanBeWon(t *testing.T) {
	if testing.Short() {
		t.Skip("plays several game days")
	}
	p := start(t, "ville", seed())
	p.until(february(16, 15, 0))
	g := p.goal("Soften")
	var who, other string
	if _, err := fmt.Sscanf(g.Title, "Soften %s towards %s", &who, &other); err != nil {
		t.Fatal(err)
	}
	for _, praise := range praises() {
		if p.open(g.Title) {
			p.say(who, other+" is "+praise+".")
		}
	}
	p.mustHaveWon(g.Title)
}

func greetEveryone(p player, goal string) {
	for name := range p.everyone {
		if p.say(name, "Hello!"); !p.open(goal) {
			return
		}
	}
}

func fillTheParty(p player, goal string) {
	for _, day := range []int{13, 14} {
		p.until(february(day, 8, 0))
		for name := range p.everyone {
			if p.World().Now < february(14, 16, 0) {
				p.say(name, "You look wonderful today.", invitation)
			}
		}
	}
	p.Type("goto Hobbs Cafe")
	p.wait(goal, february(14, 19, 0))
}

func matchmake(p player, goal string) {
	for _, day := range []int{13, 14} {
		p.until(february(day, 9, 0))
		p.say("Maria", "You look wonderful today.", invitation)
		p.say("Klaus", "You look wonderful today.", invitation)
	}
	p.until(february(14, 17, 30))
	if p.open(goal) {
		p.Type("possess Maria")
		p.say("Klaus", "I'm so glad that you came.")
	}
}

func host(p player, goal string) {
	for day := 13; day < 17 && p.open(goal); day += 2 { // not on the evening of the party
		p.until(february(day, 8, 0))
		for name := range p.everyone {
			if p.World().Now < february(day, 14, 0) {
				p.say(name, "You look wonderful today.", "Come to my picnic at Johnson Park today at 7pm.")
			}
		}
		p.Type("goto Johnson Park")
		p.wait(goal, february(day, 21, 0))
	}
}

func startARumour(p player, goal string) {
	p.until(february(13, 11, 0)) // the breakfast crowd has gone
	p.say("Isabella", "The pond is haunted.", "Tell Maria that the pond is haunted.")
	for day := 14; day < 18; day++ {
		p.until(february(day, 9, 0))
		for name := range p.everyone {
			if p.say(name, "Have you heard anything about the pond?"); !p.open(goal) {
				return
			}
		}
	}
}

// findTheSource plays under the limit, and goes only by what people answer.
func findTheSource(p player, goal string) {
	p.Type("limit on")
	for day := 15; day < 17; day++ {
		p.until(february(day, 9, 0))
		for name := range p.everyone {
			if reply := p.say(name, "Have you heard anything about Arthur?"); strings.Contains(reply, "cheats") {
				p.say(name, "Who told you that Arthur cheats at darts?")
			}
		}
		// The trail that has been pieced together leads back to someone.
		tree := story.Tree(p.World(), "Arthur cheats darts")
		suspect, most := "", 0
		for i, root := range tree {
			told := slices.IndexFunc(append(tree[i+1:len(tree):len(tree)], story.Branch{}), func(b story.Branch) bool { return b.Depth == 0 })
			if root.Depth == 0 && told > most {
				suspect, most = string(root.Name), told
			}
		}
		if suspect != "" {
			if p.say(suspect, "You started that rumour."); !p.open(goal) {
				return
			}
		}
	}
}

func praises() []string {
	return []string{
		"kind and generous", "brilliant", "honest and loyal", "clever", "wonderful", "brave", "talented", "friendly",
		"charming", "wise", "funny", "thoughtful", "lovely", "helpful", "amazing", "decent",
	}
}

func mendTheFeud(p player, goal string) {
	praise := praises()
	for day := 13; day < 17 && p.open(goal); day++ {
		p.until(february(day, 10, 0))
		for _, pair := range [][2]string{{"Giorgio", "Carlos"}, {"Carlos", "Giorgio"}} {
			for _, word := range praise[:4] {
				p.say(pair[0], pair[1]+" is "+word+".")
			}
			p.Type("possess %s", pair[1])
			p.say(pair[0], "I am sorry.")
			p.Type("release")
		}
		praise = praise[4:]
	}
}

func campaign(p player, goal string) {
	p.Type("whisper Carmen: You are running for mayor.")
	for name := range p.everyone {
		p.say(name, "Carmen is running for mayor.", "Vote for Carmen!", "Carmen is honest and generous.")
	}
	p.wait(goal, february(16, 18, 0))
}

func charmEveryone(p player, goal string) {
	for hour := 0; hour < 72 && p.open(goal); hour += 4 {
		p.until(february(13, 8+hour, 0))
		for name := range p.everyone {
			p.say(name, "You are wonderful.")
		}
	}
}
