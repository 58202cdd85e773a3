package cli

type townCommands struct{}
