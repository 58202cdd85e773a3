package gist

import "ville/agents/social"

// Disliked reports whether the holder thinks ill enough of someone to show it.
func Disliked(r social.Relationship) bool { return r.Liking <= -20 }

// Glad reports whether a good mood shows.
func Glad(mood int) bool { return mood >= 3 }

// Low reports whether a bad mood shows.
func Low(mood int) bool { return mood <= -3 }
