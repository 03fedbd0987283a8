package cli

type botCommands struct {
	Arena arenaCommand `cmd:"" help:"Play many rounds with no window, and measure who is stronger."`
	Serve serveCommand `cmd:"" help:"Be a Battlesnake bot."`
}
