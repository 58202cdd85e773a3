package speech

import (
	"strings"

	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// vocative is what to call the listener, or "" if they have no name to go by.
func (t *turn) vocative() string {
	switch {
	case t.Interview:
		return ""
	case t.tie.Called != "":
		return social.Name(t.tie.Called).First()
	case t.To.Known && t.To.Name.Proper():
		return t.To.Name.First()
	}
	return ""
}

// name is how to refer to someone whose name the speaker has heard.
func (t *turn) name(who social.Name) string {
	r := t.Relationships.Get(who)
	switch {
	case r != nil && r.Called != "":
		return r.Called
	case t.Interview, r == nil && (!strings.Contains(t.last.Text, who.First()) || strings.Contains(t.last.Text, string(who))):
		return string(who)
	}
	return who.First()
}

// acquaintance is like name, but "" for a stranger, whose name they cannot know by sight.
func (t *turn) acquaintance(who social.Name) string {
	if t.Relationships.Get(who) == nil && who.Proper() {
		return ""
	}
	return t.name(who)
}

// object is name as the object of a verb, where it may be "you".
func (t *turn) object(who social.Name) string {
	if who == t.To.Name && who != "" {
		return t.pick.Words(t.w.Word.You)
	}
	return t.name(who)
}

// pronoun is "she" or "he" where the relation or the view of them settles it, and otherwise the name.
func (t *turn) pronoun(who social.Name) string {
	r := t.Relationships.Toward(who)
	switch relation := r.Relation + " " + firstWord(r.View); {
	case t.w.Cue.Female.In(relation):
		return t.pick.Words(t.w.Word.She)
	case t.w.Cue.Male.In(relation):
		return t.pick.Words(t.w.Word.He)
	}
	return t.name(who)
}

// shorten leaves a full name only where it first comes up.
func (t *turn) shorten(sentence string) string {
	for _, r := range t.Relationships {
		full := string(r.Name)
		at := strings.Index(sentence, full)
		if at < 0 {
			continue
		}
		if !strings.Contains(t.line.Text, full) && !strings.Contains(t.last.Text, full) {
			at += len(full)
		}
		sentence = sentence[:at] + strings.ReplaceAll(sentence[at:], full, r.Name.First())
	}
	return sentence
}

// retell turns stored text into a clause in the speaker's mouth.
func (t *turn) retell(text string) string {
	view := t.view
	for _, r := range t.Relationships {
		if strings.Contains(text, string(r.Name)) {
			view.People = append(view.People, r.Name)
		}
	}
	if len(view.People) == 0 {
		view.Short = false // a stranger keeps their full name
	}
	text = strings.ReplaceAll(english.Retell(strings.TrimRight(text, ".! "), view), " can not ", " cannot ")
	for _, r := range t.Relationships {
		if r.Called != "" {
			text = strings.ReplaceAll(text, string(r.Name), r.Called)
		}
	}
	// A stored sentence has a capital that a clause must not, unless it begins with a name.
	if first, rest, _ := strings.Cut(text, " "); (t.w.Cue.Opener.In(first) || strings.HasSuffix(first, "ing")) && english.Capital(rest) != rest {
		return strings.ToLower(first) + " " + rest
	}
	return text
}

// clause words a claim. A gathering that is over is put in the past.
func (t *turn) clause(c social.Claim) string {
	if c.Over(t.Now) && c.Title != "" && !c.Negated {
		return t.pick.Words(t.w.Word.PastGathering, english.Indefinite(c.Title), t.whereWhen(c.Place, c.Start), t.host(c))
	}
	return t.retell(c.Text)
}

// host names a gathering's host, if that is a third person.
func (t *turn) host(c social.Claim) string {
	if who := c.Subject(); who != t.me && who != t.To.Name {
		return t.name(who)
	}
	return ""
}

// placeName is what the speaker calls a place, or "" for none.
func (t *turn) placeName(place *town.Place) string {
	if place == nil {
		return ""
	}
	return english.Place(place.Address, t.view)
}

func (t *turn) at(place town.Address) string { return english.At(t.site(place), t.view) }

// site is as much of an address as people say: the building, or a room of the one they are in.
func (t *turn) site(place town.Address) town.Address {
	if place.Sector() == t.At.Sector() && place.Arena() != t.At.Arena() {
		return place.Arena()
	}
	return place.Sector()
}

// elsewhere is at, but "" for the street and for where the speaker stands.
func (t *turn) elsewhere(place town.Address) string {
	if place == "" || place.Sector() == t.At.Sector() && !t.Interview {
		return ""
	}
	return english.At(place.Sector(), t.view)
}

// destination is "home" or "to the bakery", or "" for the street.
func (t *turn) destination(place town.Address) string {
	switch place.Sector() {
	case "":
		return ""
	case t.Persona.Home.Sector():
		return t.pick.Words(t.w.Word.Home)
	}
	return t.pick.Words(t.w.Word.To, english.Place(place.Sector(), t.view))
}
