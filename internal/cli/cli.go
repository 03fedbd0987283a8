// Package cli holds the sub-commands and their flags.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

// Env is what a sub-command may touch outside itself.
type Env struct {
	Stdout, Stderr io.Writer
	Display        Display
}

// version is set by the linker in a release.
var version = "dev"

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window windowCommands `embed:""`
	Online onlineCommands `embed:""`
	Files  fileCommands   `embed:""`
	Bots   botCommands    `embed:""`
	Engine engineCommands `embed:""`
}

// Run carries out a command line and returns its exit status. Ending ctx stops it cleanly.
func Run(ctx context.Context, args []string, env Env) int {
	parser := kong.Must(&commands{},
		kong.Name("snakeduel"),
		kong.Description("Two-player Snake: against the computer, on one keyboard, or to watch."),
		kong.Writers(env.Stdout, env.Stderr),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(env),
		kong.Vars{"version": "snakeduel " + version},
	)
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(env.Stderr, "snakeduel: %v\nRun \"snakeduel --help\" for the commands and their flags.\n", err)
		return 2
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(env.Stderr, "snakeduel: %v\n", err)
		return 1
	}
	return 0
}
