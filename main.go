// Snakeduel is two-player Snake: against the computer, on one keyboard, or to watch.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"snakeduel/internal/cli"
	"snakeduel/render"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	status := cli.Run(ctx, os.Args[1:], cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Display: render.Display{}})
	stop()
	os.Exit(status)
}
