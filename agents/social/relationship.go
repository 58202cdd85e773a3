package social

import "ville/agents/clock"

// Relationship is how one person stands towards another whom they know. It is
// one-sided: the other has their own.
type Relationship struct {
	Name     Name       `json:"name"`
	Called   string     `json:"called,omitempty"`   // the name they gave, where it is not Name
	Relation string     `json:"relation,omitempty"` // what they are to the holder: "wife", "colleague"
	Liking   int        `json:"liking"`             // -100 to 100
	Trust    int        `json:"trust"`              // -100 to 100
	Close    int        `json:"close"`              // familiarity, 0 to 100
	View     string     `json:"view,omitempty"`     // the holder's opinion, a first-person sentence
	Talks    int        `json:"talks,omitempty"`
	LastTalk clock.Time `json:"last_talk,omitempty"`
	Subject  string     `json:"subject,omitempty"`  // of the last talk, a noun phrase
	StoodUp  string     `json:"stood_up,omitempty"` // what they failed to come to, until it has been raised
	Seeks    bool       `json:"seeks,omitempty"`    // the holder has resolved to spend time with them
	Oddity   string     `json:"oddity,omitempty"`   // conduct unlike them, an -ing phrase, until it has been raised
	Amends   string     `json:"amends,omitempty"`   // what the holder has yet to apologise for
}

// Shifted is r with liking and trust moved, within their bounds.
func (r Relationship) Shifted(liking, trust int) Relationship {
	r.Liking = max(-100, min(100, r.Liking+liking))
	r.Trust = max(-100, min(100, r.Trust+trust))
	return r
}

// Relationships is everyone that one person knows, in the order they met.
type Relationships []*Relationship

// Get is the relationship with name, or nil for a stranger.
func (rs Relationships) Get(name Name) *Relationship {
	return find(rs, func(r *Relationship) bool { return r.Name == name })
}

// Toward is the relationship with name; for a stranger it is neutral.
func (rs Relationships) Toward(name Name) Relationship {
	if r := rs.Get(name); r != nil {
		return *r
	}
	return Relationship{Name: name}
}

// With returns the relationships with r added or replaced.
func (rs Relationships) With(r Relationship) Relationships {
	return put(rs, &r, func(old *Relationship) bool { return old.Name == r.Name })
}
