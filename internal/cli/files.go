package cli

type fileCommands struct{}
