// Snakeduel is two-player Snake: against the computer, on one keyboard, or to watch.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"snakeduel/internal/cli"
	"snakeduel/internal/console"
	"snakeduel/render/raylib"
)

func main() {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // listening for it would undo nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	stderr, exit := console.Open(stop)
	status := cli.Run(ctx, os.Args[1:], cli.Env{Stdout: os.Stdout, Stderr: stderr, Display: raylib.Display{}})
	stop()
	exit(status)
}
