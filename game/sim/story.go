package sim

// Story is the state of what the player plays for.
type Story struct{}

// tendStory runs once a game minute, and after each command and reply.
func (w *World) tendStory() {}
