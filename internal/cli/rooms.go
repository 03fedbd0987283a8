package cli

import (
	"context"
	"fmt"

	"snakeduel/internal/online"
	"snakeduel/internal/online/server"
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
	rooms := server.Server{Version: online.VersionOf(version), BehindProxy: c.BehindProxy}
	return rooms.Serve(ctx, listener)
}
