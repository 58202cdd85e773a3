package towns

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/game/scenario"
	"ville/maps"
	"ville/maps/layout"
)

// MaxResidents is the largest town that Generate makes.
const MaxResidents = 1000

// neighbourhoodSize is the most people who share one cafe, shop and park. It
// keeps every everyday walk to about twenty minutes, however large the town.
const neighbourhoodSize = 40

// census is a town being made up.
type census struct {
	*stock
	random         *rand.Rand
	decks          map[string][]string // what is left to deal of each list
	taken          map[string]bool     // names of people and homes
	neighbourhoods []*neighbourhood
}

type neighbourhood struct {
	name       string
	public     map[string]string // the names of its buildings, by ID
	buildings  []layout.Building
	households [][]*person
	people     []*person
}

// Generate makes a town of that many residents, with their homes, jobs and
// ties. One of them is to host a party, and one is running for mayor. The same
// arguments always give the same files.
func Generate(residents int, seed uint64) (Folder, error) {
	if residents < 1 || residents > MaxResidents {
		return nil, fmt.Errorf("a generated town has from 1 to %d residents, not %d", MaxResidents, residents)
	}
	s, err := readStock()
	if err != nil {
		return nil, err
	}
	c := &census{stock: s, random: rand.New(rand.NewPCG(seed, uint64(residents))), decks: map[string][]string{}, taken: map[string]bool{}}
	count := (residents + neighbourhoodSize - 1) / neighbourhoodSize
	for i := range count {
		c.settle((residents + i) / count)
	}
	start := clock.Date(2023, 2, 13, 8, 0)
	f := Folder{}
	errs := []error{f.putTOML(scenario.HeadFile, head{
		Version: scenario.Version, Title: c.neighbourhoods[0].name, Start: start.String(), Topics: c.plantNews(start),
		Description: fmt.Sprintf("A generated town with a population of %d, from seed %d.", residents, seed),
	})}
	var buildings []layout.Building
	for _, n := range c.neighbourhoods {
		buildings = append(buildings, n.buildings...)
		for _, p := range n.people {
			errs = append(errs, f.putResident(&p.sheet))
		}
	}
	kit, err := layout.ReadKit(maps.Files())
	if err != nil {
		return nil, err
	}
	tmx, err := kit.Generate(seed, buildings)
	return f, errors.Join(append(errs, err, f.includeMap(tmx))...)
}

// settle adds a neighbourhood of that many people.
func (c *census) settle(size int) {
	n := &neighbourhood{name: c.deal("neighbourhoods", c.Neighbourhoods), public: map[string]string{}}
	for _, p := range c.Building {
		if b := p.Building; size >= p.From {
			b.Name = strings.ReplaceAll(b.Name, "{}", n.name)
			if len(c.neighbourhoods) == 0 {
				b.Aliases = []string{p.ID}
			}
			n.public[p.ID], n.buildings = b.Name, append(n.buildings, b)
		}
	}
	for len(n.people) < size {
		household := c.household(size-len(n.people), n.public[c.Student.Building] != "" && len(n.people) > size/5)
		n.households, n.people = append(n.households, household), append(n.people, household...)
	}
	c.employ(n)
	for _, p := range n.people {
		c.addOutings(n, p)
		p.describe(n)
	}
	for _, household := range n.households {
		n.buildings = append(n.buildings, c.house(household))
	}
	for i := range n.buildings {
		n.buildings[i].Neighbourhood = len(c.neighbourhoods)
	}
	c.connect(n)
	c.neighbourhoods = append(c.neighbourhoods, n)
}

// plantNews gives the two best-connected people of the first neighbourhood one
// memory each, which nobody else shares.
func (c *census) plantNews(start clock.Time) []topic {
	n := c.neighbourhoods[0]
	people := slices.Clone(n.people)
	slices.SortStableFunc(people, func(a, b *person) int { return b.reach() - a.reach() })
	host, candidate, g := people[0], people[min(1, len(people)-1)], pick(c, c.Gathering)
	day := start.Add(clock.Day).Calendar().Format("2 January 2006")
	host.Memories = slices.Insert(host.Memories, 0, fmt.Sprintf("I am hosting %s at %s on %s from 17:00 to 19:00.", g.Name, n.public[g.Building], day))
	candidate.Memories = slices.Insert(candidate.Memories, 0, "I am running for mayor.")
	return []topic{
		{"party", "party", fmt.Sprintf("Did you know that there is %s?", g.Name)},
		{"candidacy", "mayor", "Do you know who is running for mayor?"},
	}
}

func pick[T any](c *census, choices []T) T { return choices[c.random.IntN(len(choices))] }

// deal draws from a shuffled list, and repeats nothing until the list runs out.
func (c *census) deal(name string, list []string) string {
	deck := c.decks[name]
	if len(deck) == 0 {
		deck = slices.Clone(list)
		c.random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	}
	c.decks[name] = deck[1:]
	return deck[0]
}

func (c *census) between(low, high int) int { return low + c.random.IntN(high-low+1) }
