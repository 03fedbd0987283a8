package app

import (
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// visit is a stay in a room. It goes on whichever screen is on top.
type visit struct {
	*online.Session
	app    *App
	venue  online.Venue // a host's
	people [2]view.Player
	left   chan struct{}
}

// Hello is how this computer's first player greets a room.
func (c *Config) Hello(purpose online.Purpose) online.Hello {
	return online.Hello{Version: c.Version, Purpose: purpose, Secret: c.Secret, Profile: profileOf(c.Settings.Players[match.One]), Seed: c.Seed}
}

func profileOf(p view.Player) online.Profile { return online.Profile{Name: p.Name, Colour: p.Colour} }

func (a *App) beginVisit(session *online.Session, venue online.Venue) *visit {
	v := &visit{Session: session, app: a, venue: venue, people: a.settings.Players, left: make(chan struct{})}
	go func() { // not in the pool, whose threads give way: a move must not wait
		for {
			select {
			case <-session.Arrived():
				a.pool.Rouse()
			case <-v.left:
				return
			}
		}
	}()
	a.visit = v
	v.pass(0)
	v.follow()
	return v
}

func (v *visit) end() {
	v.Leave()
	close(v.left)
	if v.app.visit = nil; v.venue.Close != nil {
		v.app.pool.Go(v.venue.Close)
	}
}

func (v *visit) pass(elapsed time.Duration) {
	a := v.app
	if v.Introduce(profileOf(a.settings.Players[match.One])); v.hosting() {
		v.Offer(a.settings.Duel)
	}
	if v.Pass(elapsed) {
		a.stale = true
		v.follow()
	}
}

func (v *visit) hosting() bool { return v.venue.Link != online.Link{} }

// follow takes over the players' names and colours. Someone who has left keeps theirs, for the
// match that may still be shown.
func (v *visit) follow() {
	for at, member := range v.Room.Seats {
		if member.ID != 0 || v.Admitted() && v.people[at].Colour == v.people[match.One].Colour {
			v.people[at].Name, v.people[at].Colour = member.Name, member.Colour
		}
	}
}

// people is the two who play: this computer's, or in a room those in its seats. There the first
// player's keys go with this person's seat.
func (a *App) people() [2]view.Player {
	if _, editing := a.top().screen.(*playersScreen); a.visit == nil || editing {
		return a.settings.Players
	}
	people := a.visit.people
	own, _ := a.visit.Room.Seat()
	people[own].Keys, people[own.Rival()].Keys = a.settings.Players[match.One].Keys, a.settings.Players[match.Two].Keys
	return people
}
