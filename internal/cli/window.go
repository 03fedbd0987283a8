package cli

type windowCommands struct{}

// Display is the window, which main hands in so that this package needs no raylib.
type Display interface{}
