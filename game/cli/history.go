package cli

type historyCommands struct{}
