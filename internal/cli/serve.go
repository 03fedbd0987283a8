package cli

import (
	"context"
	"fmt"
	"net"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/battlesnake"
)

const loopback = "127.0.0.1"

type serveCommand struct {
	Listen   string        `default:"127.0.0.1:8000" placeholder:"HOST:PORT" help:"Where to listen (default: ${default}). A bare port is on 127.0.0.1; 0.0.0.0:8000 is open to the network."`
	Level    ai.Level      `default:"8" placeholder:"N" help:"The level that plays, from 1 to 8 (default: ${default})."`
	MoveTime time.Duration `placeholder:"10ms" help:"Level 8's time for a move (default: what each request's timeout allows)."`
	Author   string        `placeholder:"NAME" help:"Your Battlesnake user name, which their site checks against the bot's owner (default: none)."`
}

func (serveCommand) Help() string {
	return `Answers the Battlesnake API until it is interrupted.

Examples:

  snakeduel serve
  snakeduel serve --listen 0.0.0.0:8000 --level 5
  snakeduel serve --move-time 20ms`
}

func (c serveCommand) Validate() error {
	if c.Level < ai.MinLevel || c.Level > ai.MaxLevel {
		return fmt.Errorf("--level must be from %d to %d, not %d", ai.MinLevel, ai.MaxLevel, c.Level)
	}
	return playerFlags{MoveTime: c.MoveTime}.Validate()
}

func (c serveCommand) Run(ctx context.Context, env Env) error {
	address := c.Listen
	if _, err := strconv.Atoi(address); err == nil || address == "" {
		address = net.JoinHostPort(loopback, address)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("%w\nGive --listen a free HOST:PORT, such as 127.0.0.1:8001", err)
	}
	fmt.Fprintf(env.Stderr, "%s (level %d) is listening on http://%v\n", c.Level.Name(), c.Level, listener.Addr())
	signal.Ignore(syscall.SIGPIPE) // or a refusal would end a bot whose log nobody reads any more
	server := battlesnake.Server{NewPlayer: c.Level.Player, MoveTime: c.MoveTime, Author: c.Author, Version: version, Log: env.Stderr}
	return server.Serve(ctx, listener)
}
