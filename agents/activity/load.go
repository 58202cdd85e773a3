package activity

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/words"
	"ville/assets"
	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

const (
	version   = 1
	maxPhrase = 120 // characters, which leaves room for what is filled in
	maxEmoji  = 12
)

// Builtin is the catalogue that comes with the game.
func Builtin() (*Catalogue, error) {
	entries, err := fs.ReadDir(assets.Activities(), ".")
	if err != nil {
		return nil, fmt.Errorf("listing the built-in activities: %w", err)
	}
	c := &Catalogue{byName: map[string]*Activity{}}
	for _, entry := range entries {
		data, err := fs.ReadFile(assets.Activities(), entry.Name())
		if err != nil {
			return nil, fmt.Errorf("reading the built-in activities: %w", err)
		}
		if c, err = c.With(entry.Name(), data); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// With is the catalogue plus a file's activities and troubles, which replace
// those of the same name. The error is [userfile.Problems]; the catalogue
// returned with it holds what could be read, so that checking can go on.
func (c *Catalogue) With(file string, data []byte) (*Catalogue, error) {
	var problems userfile.Problems
	top := form.Parse(file, data, &problems)
	if top == nil || !top.Version(version) {
		return c, problems.Err()
	}
	next := &Catalogue{slices.Clone(c.activities), maps.Clone(c.byName), slices.Clone(c.jobs), slices.Clone(c.troubles)}
	for _, v := range top.Get("activity").Fields() {
		a := readActivity(v)
		namesake := func(old *Activity) bool { return old.Name == a.Name }
		next.byName[a.Name], next.activities = a, put(next.activities, a, namesake)
		if next.jobs = slices.DeleteFunc(next.jobs, namesake); len(a.Occupations) > 0 {
			next.jobs = append(next.jobs, a)
		}
	}
	for _, v := range top.Get("trouble").Fields() {
		t := readTrouble(v)
		next.troubles = put(next.troubles, t, func(old *Trouble) bool { return old.Name == t.Name })
	}
	top.Finish()
	return next, problems.Err()
}

func put[T any](items []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(items, same); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}

func readActivity(v *form.Value) *Activity {
	blanks := []string{"{project}", "{interest}", "{cause}", "{doing}"}
	var purposes []string
	for _, p := range plan.Purposes() {
		purposes = append(purposes, string(p))
	}
	a := &Activity{
		Name:        strings.ToLower(v.Key),
		Purpose:     cmp.Or(plan.Purpose(v.Need("purpose", `"leisure"`).OneOf(purposes...)), plan.Leisure),
		Need:        Need(strings.ToLower(v.Get("need").Text(form.MaxWord))),
		Doing:       phrases(v.Need("doing", `"baking bread"`), blanks),
		Why:         strings.Join(phrases(v.Get("why"), blanks), " "),
		Emoji:       cmp.Or(v.Get("emoji").Text(maxEmoji), "🙂"),
		Places:      kinds(v.Get("places")),
		Objects:     kinds(v.Get("objects")),
		Interests:   v.Get("interests").Lower(),
		Occupations: v.Get("occupations").Lower(),
		Length:      minutes(v, 12*60, 60),
		Appeal:      v.Get("appeal").Int(-10, 10, 0),
		Post:        v.Get("post").Bool(false),
		First:       readSteps(v.Get("first"), blanks),
		Steps:       readSteps(v.Get("steps"), blanks),
		Last:        readSteps(v.Get("last"), blanks),
	}
	if hours, ok := form.Parsed(v.Get("hours"), clock.ParseStretch); ok {
		a.Hours = town.Hours{Open: int(hours.From / clock.Minute), Close: int(hours.To / clock.Minute)}
	}
	if meal := a.Need == Breakfast || a.Need == Lunch || a.Need == Dinner; meal != (a.Purpose == plan.Meal) {
		v.Fail(fmt.Sprintf("%q is only half a meal", a.Name),
			`a meal has purpose = "meal" and the need "breakfast", "lunch" or "dinner"; a snack has neither`)
	}
	if len(a.Doing) == 0 {
		a.Doing = []string{a.Name}
	}
	a.phrases = words.Of(a.Name + " " + blank.ReplaceAllString(strings.Join(a.Doing, " "), ""))
	for _, interest := range a.Interests {
		a.interests = append(a.interests, words.Of(interest))
	}
	return a
}

func readSteps(list *form.Value, blanks []string) []Step {
	var steps []Step
	for _, v := range list.Items() {
		step := Step{
			Doing:   phrases(v.Need("doing", `"kneading dough"`), blanks),
			Objects: kinds(v.Get("object")),
			State:   v.Get("state").Text(form.MaxWord),
			Emoji:   v.Get("emoji").Text(maxEmoji),
			Length:  minutes(v, 15, 0),
		}
		if len(step.Doing) > 0 {
			steps = append(steps, step)
		}
	}
	return steps
}

func readTrouble(v *form.Value) *Trouble {
	var signs []string
	for _, word := range v.Get("words").Words() {
		signs = append(signs, bareWords(word))
	}
	return &Trouble{
		Name:    strings.ToLower(v.Key),
		Words:   signs,
		Urgency: v.Get("urgency").Int(0, 10, 3),
		Remedy:  strings.Join(phrases(v.Need("remedy", `"mending the {object}"`), []string{"{object}"}), " "),
		Emoji:   cmp.Or(v.Get("emoji").Text(maxEmoji), "🔧"),
		Length:  minutes(v, 60, 10),
		Spoils:  v.Get("spoils").Bool(false),
	}
}

func minutes(v *form.Value, most, otherwise int) clock.Span {
	return clock.Span(v.Get("minutes").Int(1, most, otherwise)) * clock.Minute
}

func kinds(v *form.Value) []town.Kind {
	var list []town.Kind
	for _, word := range v.Lower() {
		list = append(list, town.Kind(word))
	}
	return list
}

var blank = regexp.MustCompile(`\{[^{}]*\}`)

func phrases(v *form.Value, blanks []string) []string {
	texts := v.Texts(maxPhrase)
	for _, text := range texts {
		for _, found := range blank.FindAllString(text, -1) {
			if !slices.Contains(blanks, found) {
				v.Fail(fmt.Sprintf("nothing fills in %s", found), userfile.Suggest(found, blanks))
			}
		}
	}
	return texts
}
