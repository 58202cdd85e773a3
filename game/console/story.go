package console

func storyCommands() []command {
	return []command{{name: "goals", does: "your goals", start: now(session.goals)}}
}

func (s session) goals(string) (Result, error) {
	return listing("goals", []string{}, "This scenario sets no goals.", func(title string) string { return title }), nil
}
