package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// casting settles what depends on the whole cast and the map: homes, jobs and ties.
type casting struct {
	scenario *Scenario
	town     *town.Town // nil if the map could not be read
	roles    []*role
	byName   map[string]*role // folded
	absent   []string         // residents whom the cast list leaves out
	unread   bool             // a file could not be read, so a name may be missing for that reason
	previous town.Address     // the home of the resident who is being edited
	lodging
}

func newCasting(s *Scenario) *casting {
	c := &casting{scenario: s, byName: map[string]*role{}}
	if s.Map != nil {
		c.town = s.Map.Town
	}
	c.lodging = newLodging(c.town)
	return c
}

// ReadMember reads one resident's TOML against this scenario, to add them to a
// game or to replace the member of that name. The scenario is not changed. The
// error is a [userfile.Problems].
func (s *Scenario) ReadMember(file string, data []byte) (Member, error) {
	var problems userfile.Problems
	top := form.Parse(file, data, &problems)
	if top == nil || !top.Version(Version) {
		return Member{}, problems.Err()
	}
	c := newCasting(s)
	newcomer := c.readRole(top)
	if userfile.Fold(string(newcomer.Name)) == userfile.Fold(string(s.Visitor.Persona.Name)) {
		top.Get("name").Fail(fmt.Sprintf("the visitor is already called %s", newcomer.Name), "choose another name")
	}
	for _, m := range s.Cast {
		if userfile.Fold(string(m.Persona.Name)) == userfile.Fold(string(newcomer.Name)) {
			newcomer.Name, c.previous = m.Persona.Name, m.Persona.Home
		} else {
			c.add(&role{Persona: m.Persona})
		}
	}
	c.add(newcomer)
	c.complete()
	if err := problems.Err(); err != nil {
		return Member{}, err
	}
	return Member{Persona: newcomer.Persona, Look: newcomer.look}, nil
}

func (c *casting) find(name string) *role { return c.byName[userfile.Fold(name)] }

func (c *casting) names() []string {
	names := make([]string, len(c.roles))
	for i, r := range c.roles {
		names[i] = string(r.Name)
	}
	return names
}

// missing reports that nobody has the name.
func (c *casting) missing(v *form.Value, name string) {
	if !c.unread {
		v.Fail(c.nobody(name))
	}
}

func (c *casting) nobody(name string) (message, fix string) {
	name = userfile.Tidy(name)
	return fmt.Sprintf("nobody in the cast is called %q", name),
		cmp.Or(userfile.DidYouMean(name, c.names()), "give a resident's full name")
}

// add lets a resident of the folder's own replace one from the base.
func (c *casting) add(r *role) {
	switch old := c.find(string(r.Name)); {
	case r.Name == "":
		c.roles, c.unread = append(c.roles, r), true // the rest of the file is still checked
		return
	case old == nil:
		c.roles = append(c.roles, r)
	case old.borrowed && !r.borrowed:
		c.roles[slices.Index(c.roles, old)] = r
	default:
		other := old.file.Problem("", "").File
		r.file.Get("name").Fail(fmt.Sprintf("%s is also the name in %s", r.Name, other), "rename or remove one of them")
		return
	}
	c.byName[userfile.Fold(string(r.Name))] = r
}

// choose keeps only the residents listed, if there is a list.
func (c *casting) choose(list *form.Value) {
	if !list.Given() {
		return
	}
	chosen := map[*role]bool{}
	for _, name := range list.Words() {
		if r := c.find(name); r != nil {
			chosen[r] = true
		} else {
			c.missing(list, name)
		}
	}
	c.roles = slices.DeleteFunc(c.roles, func(r *role) bool {
		if !chosen[r] {
			c.absent = append(c.absent, string(r.Name))
			delete(c.byName, userfile.Fold(string(r.Name)))
		}
		return !chosen[r]
	})
}

func (c *casting) isAbsent(name string) bool {
	return slices.ContainsFunc(c.absent, func(a string) bool { return userfile.Fold(a) == userfile.Fold(name) })
}

// place finds an address, or reports why not.
func (c *casting) place(v *form.Value, address string) *town.Place {
	if c.town == nil || address == "" {
		return nil
	}
	place, err := c.town.Find(address)
	if err != nil {
		message, fix, _ := strings.Cut(err.Error(), "; ")
		v.Fail(message, cmp.Or(fix, `write it as on the map, like "building" or "building: room"`))
	}
	return place
}

// complete finishes every role that has a file.
func (c *casting) complete() []Member {
	slices.SortFunc(c.roles, func(a, b *role) int { return cmp.Compare(a.Name, b.Name) })
	open := slices.DeleteFunc(slices.Clone(c.roles), func(r *role) bool { return r.file == nil })
	mentions := c.mentions(open)
	c.house(open, mentions)
	for _, r := range open {
		c.schedule(r)
		r.Ties = c.readTies(r)
		namesAbsent := func(text string) bool {
			return slices.ContainsFunc(c.absent, func(name string) bool { return strings.Contains(text, name) })
		}
		r.Memories, r.Secrets = slices.DeleteFunc(r.Memories, namesAbsent), slices.DeleteFunc(r.Secrets, namesAbsent)
		r.file.Finish()
	}
	c.acquaint(open, mentions)
	members := make([]Member, len(c.roles))
	for i, r := range c.roles {
		members[i] = Member{Persona: r.Persona, Look: r.look}
	}
	return members
}
