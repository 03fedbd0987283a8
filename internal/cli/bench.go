package cli

type engineCommands struct{}
