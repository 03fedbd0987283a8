package cli

import "fmt"

type fileCommands struct {
	Replay  replayCommand  `cmd:"" help:"Watch a replay, check it, or save a round of it as a GIF."`
	Records recordsCommand `cmd:"" help:"Print best scores, results against each level, and recent matches."`
}

// counted is a number with its noun, as in "1 tick" and "2 ticks".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
