package cli

type studyCommands struct{}
