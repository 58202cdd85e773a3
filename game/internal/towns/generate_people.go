package towns

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/english"
)

// Ages at which life changes.
const (
	graduation = 24
	retirement = 66
)

// person is a generated resident.
type person struct {
	sheet
	first, surname string
	manner         manner
	spouse         *person
	needs          []string // furniture for their room
	busy           []string // the hours of their habits
}

// household makes up to room people who live together: someone alone, a couple
// with or without a grown child, or housemates.
func (c *census) household(room int, students bool) []*person {
	surname := func() string { return c.deal("surnames", c.Surnames) }
	switch roll := c.random.IntN(10); {
	case roll < 3 || room == 1:
		return []*person{c.person(surname(), c.between(graduation, 74))}
	case roll < 6:
		return c.couple(surname(), c.between(28, 72))
	case roll < 8 && room >= 3 && students:
		parents := c.couple(surname(), c.between(46, 58))
		child := c.person(parents[0].surname, c.between(18, 22))
		for _, parent := range parents {
			c.relate(child, parent, "parent", "child")
		}
		return append(parents, child)
	}
	age := c.between(graduation+2, 36)
	if students && c.random.IntN(3) > 0 {
		age = 21
	}
	var mates []*person
	for range min(room, c.between(2, 3)) {
		p := c.person(surname(), age+c.between(-2, 2))
		for _, other := range mates {
			c.relate(p, other, "housemate", "housemate")
		}
		mates = append(mates, p)
	}
	return mates
}

func (c *census) couple(surname string, age int) []*person {
	a, b := c.person(surname, age), c.person(surname, age+c.between(-3, 3))
	a.spouse, b.spouse = b, a
	c.relate(a, b, "spouse", "spouse")
	return []*person{a, b}
}

func (c *census) person(surname string, age int) *person {
	p := &person{surname: surname, manner: pick(c, c.Manner)}
	// Taking turns makes most couples a woman and a man, but not all.
	p.Pronoun = c.deal("pronouns", []string{"she", "he"})
	if c.random.IntN(25) == 0 {
		p.Pronoun = "they"
	}
	for p.Name == "" || c.taken[p.Name] {
		p.first = c.deal(p.Pronoun, c.Given[p.Pronoun])
		p.Name = p.first + " " + surname
	}
	c.taken[p.Name] = true
	p.Age, p.Traits, p.Speech = age, p.manner.Traits, p.manner.Speech
	p.Dislikes, p.Routine, p.Ties = []string{c.deal("dislikes", c.Dislikes)}, &routine{}, map[string]tie{}
	for _, i := range c.random.Perm(len(c.Interest))[:3] {
		liked := c.Interest[i]
		p.Interests, p.Remarks = append(p.Interests, liked.Name), append(p.Remarks, liked.Remarks...)
		if p.Project == "" {
			p.Project = liked.Project
			p.need(liked.Needs)
		}
	}
	return p
}

func (p *person) need(item string) {
	if item != "" && !slices.Contains(p.needs, item) {
		p.needs = append(p.needs, item)
	}
}

// reach is how well placed someone is to spread news.
func (p *person) reach() int {
	if slices.ContainsFunc(p.Traits, func(t string) bool { return t == "shy" || t == "reserved" || t == "grumpy" || t == "blunt" }) {
		return 0
	}
	return len(p.Ties)
}

// employ deals out the neighbourhood's jobs.
func (c *census) employ(n *neighbourhood) {
	turn := 0
	next := func() job {
		for {
			j, again := c.Job[turn%len(c.Job)], turn >= len(c.Job)
			if turn++; (j.Building == "" || n.public[j.Building] != "") && (!again || !j.Once) {
				return j
			}
		}
	}
	for _, p := range n.people {
		switch {
		case p.Age < graduation:
			p.take(n, c.Student)
		case p.Age >= retirement && turn > len(n.public):
			p.Occupation = "retired " + pick(c, c.Job).Occupation
		default:
			p.take(n, next())
		}
		wake := c.between(24, 32) // in quarters of an hour
		if !slices.ContainsFunc(p.busy, func(hours string) bool { return hours < "09:30" || hours[6:] > "21:00" }) {
			p.Routine.Wake, p.Routine.Sleep = quarters(wake), quarters(wake+64)
		}
	}
}

func quarters(n int) string { return fmt.Sprintf("%02d:%02d", n/4%24, n%4*15) }

func (p *person) take(n *neighbourhood, j job) {
	p.Occupation, p.Work = j.Occupation, n.public[j.Building]
	p.need(j.Needs)
	for _, h := range j.Habits {
		h.Place = p.Work
		p.keep(h)
	}
}

func (p *person) keep(h habit) {
	p.Routine.Habits, p.busy = append(p.Routine.Habits, h), append(p.busy, h.At)
}

// free reports whether no habit touches those hours. Written as "09:00-17:00",
// times compare as text.
func (p *person) free(hours string) bool {
	return hours[:5] > p.Routine.Wake && !slices.ContainsFunc(p.busy, func(busy string) bool { return hours[:5] <= busy[6:] && busy[:5] <= hours[6:] })
}

// addOutings gives someone two regular reasons to be where the neighbours are.
func (c *census) addOutings(n *neighbourhood, p *person) {
	wanted := 2
	for _, i := range c.random.Perm(len(c.Outing)) {
		o := c.Outing[i]
		place := n.public[o.Building]
		hours := slices.DeleteFunc(slices.Clone(o.At), func(at string) bool { return !p.free(at) })
		if wanted > 0 && place != "" && place != p.Work && len(hours) > 0 {
			days := pick(c, []string{"Mon, Wed, Fri", "Tue, Thu, Sat", "Mon, Tue, Thu, Sun"})
			p.keep(habit{At: pick(c, hours), Days: days, Activity: o.Activity, Place: place})
			p.Memories = append(p.Memories, fmt.Sprintf("I often go to %s.", place))
			wanted--
		}
	}
}

func (p *person) describe(n *neighbourhood) {
	role := english.Indefinite(p.Occupation)
	if p.Work != "" {
		role += " at " + p.Work
	}
	p.About = strings.Join([]string{
		fmt.Sprintf("%s is %s, and lives in %s.", p.first, role, n.name),
		fmt.Sprintf("%s is %s, and %s.", p.first, english.List(p.Traits), p.manner.About),
		fmt.Sprintf("Spare hours go to %s.", english.List(p.Interests)),
	}, " ")
	p.Memories = slices.Insert(p.Memories, 0, fmt.Sprintf("I am %s.", role))
}
