package cli

import (
	"context"
	"fmt"

	"snakeduel/internal/online"
	"snakeduel/internal/online/server"
	"snakeduel/internal/site"
)

type roomsCommand struct {
	Listen      string `default:"127.0.0.1:7453" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). A bare port is on 127.0.0.1; 0.0.0.0:7453 is open to the network."`
	BehindProxy bool   `help:"Count the limits by the X-Real-IP header, which a reverse proxy in front must set."`
}

func (roomsCommand) Help() string {
	return `Serves rooms for "snakeduel host --server URL" until it is interrupted. It prints that URL.

Examples:

	snakeduel rooms
	snakeduel rooms --listen 0.0.0.0:7453
	snakeduel rooms --listen 127.0.0.1:7454 --behind-proxy`
}

func (c roomsCommand) Run(ctx context.Context, env Env) error {
	listener, err := server.Listen(c.Listen)
	if err != nil {
		return err
	}
	fmt.Fprintf(env.Stdout, "http://%v\n", listener.Addr())
	rooms, lack := newRoomServer()
	mention(env, lack)
	rooms.BehindProxy = c.BehindProxy
	return rooms.Serve(ctx, listener)
}

// newRoomServer has the page for browsers, or else says that this build lacks it.
func newRoomServer() (rooms *server.Server, lack string) {
	rooms = &server.Server{Version: online.VersionOf(version)}
	files, ok := site.Files()
	if !ok {
		return rooms, site.Remedy
	}
	rooms.Page = files
	return rooms, ""
}

func mention(env Env, note string) {
	if note != "" {
		fmt.Fprintln(env.Stderr, "snakeduel:", note)
	}
}
