package cli

type botCommands struct{}
