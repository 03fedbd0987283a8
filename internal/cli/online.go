package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/online"
	"snakeduel/internal/online/qrcode"
)

type onlineCommands struct {
	Host  hostCommand  `cmd:"" help:"Open a room, and invite a friend by its link."`
	Join  joinCommand  `cmd:"" help:"Play or watch at a friend's link."`
	Rooms roomsCommand `cmd:"" help:"Serve rooms for players who cannot reach each other."`
}

// listenVariable names where a host listens when no flag does.
const listenVariable = "SNAKEDUEL_LISTEN"

type hostCommand struct {
	Listen string `placeholder:"HOST:PORT" xor:"where" help:"Where to listen (default: every network, on port 7453 if it is free). A bare port is on 127.0.0.1."`
	Server string `placeholder:"URL" xor:"where" help:"Open the room on a \"snakeduel rooms\" instead, and no port here."`
	gameFlags
}

func (hostCommand) Help() string {
	return `The first line of stdout is the link.

Examples:

	snakeduel host
	snakeduel host --rules party --rounds 5
	snakeduel host --server https://snake.example.org`
}

func (c hostCommand) Run(ctx context.Context, env Env) error {
	var venue online.Venue
	var session *online.Session
	defer func() { // for when no window has opened
		if venue.Close != nil {
			venue.Close()
		}
	}()
	return c.show(ctx, env, func(config *app.Config) (_ func(*app.App), err error) {
		if _, err = c.configure(config, false, playerFlags{}); err != nil {
			return nil, err
		}
		config.Host = c.open
		if venue, err = c.open(); err != nil {
			return nil, err
		}
		session = online.Join(config.Dial, venue.Door, config.Hello(online.ToHost))
		session.Offer(config.Settings.Duel)
		return func(a *app.App) {
			fmt.Fprintln(env.Stdout, venue.Link)
			mention(env, venue.Note)
			a.Visit(session, venue)
		}, session.Await(ctx, time.Now)
	})
}

// open makes a place for a new room.
func (c hostCommand) open() (venue online.Venue, err error) {
	if c.Server == "" {
		rooms, lack := newRoomServer()
		venue, err = rooms.Host(cmp.Or(c.Listen, os.Getenv(listenVariable)))
		venue.Note = lack
	} else {
		venue.Link, err = online.NewLink(c.Server)
		venue.Door = venue.Link
	}
	venue.QR = qrcode.Of(venue.Link)
	return venue, err
}

type joinCommand struct {
	Link  string `arg:"" help:"The link that the host's lobby shows."`
	Watch bool   `help:"Watch, and leave a free seat to someone else."`
	windowFlags
}

func (joinCommand) Help() string {
	return `Examples:

	snakeduel join http://192.168.1.20:7453/K7M2Q9XD
	snakeduel join 192.168.1.20:7453/k7m2q9xd --watch`
}

func (c joinCommand) Run(ctx context.Context, env Env) error {
	link, err := online.ParseLink(c.Link)
	if err != nil {
		return err
	}
	purpose := online.ToPlay
	if c.Watch {
		purpose = online.ToWatch
	}
	return c.show(ctx, env, func(config *app.Config) (func(*app.App), error) {
		session := online.Join(config.Dial, link, config.Hello(purpose))
		return func(a *app.App) { a.Visit(session, online.Venue{}) }, session.Await(ctx, time.Now)
	})
}
