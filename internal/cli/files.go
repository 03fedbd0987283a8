package cli

import (
	"fmt"

	"snakeduel/internal/disk"
	"snakeduel/internal/store"
)

type fileCommands struct {
	Replay  replayCommand  `cmd:"" help:"Watch a replay, check it, or save a round of it as a GIF."`
	Records recordsCommand `cmd:"" help:"Print best scores, results against each level, and recent matches."`
}

// closeStore tells of the problems that nobody has shown, and gives what could not be saved.
func closeStore(env Env, files *store.Store) error {
	lost := files.Close()
	for problem, ok := files.Problem(); ok; problem, ok = files.Problem() {
		fmt.Fprintf(env.Stderr, "snakeduel: %s\n", problem)
	}
	return lost
}

// inputs tells whether a path leads to what a command reads: the store's files, or one more.
func inputs(files *store.Store, named string) func(path string) bool {
	return func(path string) bool { return files.Reads(path) || named != "" && disk.Same(path, named) }
}

// counted is a number with its noun, as in "1 tick" and "2 ticks".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
