package app

import (
	"errors"
	"fmt"

	"snakeduel/internal/online"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/match"
)

// fixture is a room's match, as those who play it and those who watch it both keep it.
type fixture struct {
	visit  *visit
	room   *online.Match
	record records.Game
	kept   bool
}

func (a *App) newFixture(v *visit, mode records.Mode) fixture {
	recording := newRecording(v.Match.Rules, v.Match.Seed, a.names([2]player.Spec{}, [2]string{}))
	return fixture{visit: v, room: v.Match, record: records.Game{ID: records.NewGameID(), Mode: mode, Online: true, Recording: recording}}
}

// keep records the match as it stands, once.
func (f *fixture) keep() {
	switch {
	case f.kept:
		return
	case f.room.Ending == online.GivenUp:
		f.record.Awarded = match.Won(f.room.Quitter.Rival())
	case f.room.Ending == online.Deserted:
		f.record.Awarded = match.OneWon
	case errors.Is(f.visit.Err, online.HostLeft):
		f.record.Awarded = match.TwoWon
	}
	f.kept = true
	f.visit.app.config.Store.Finish(f.record)
	duel := f.record
	duel.Mode = records.Duel // a spectator's tally is the players'
	f.visit.app.tally(duel)
}

func (f *fixture) name(at match.Seat) string { return f.record.Recording.Names[at] }

// cutShort says why the match will never be played out, if it will not.
func (f *fixture) cutShort() (title, why string) {
	switch {
	case f.room.Over():
	case f.room.Ending == online.GivenUp:
		return f.name(f.room.Quitter) + " gave up", "The match is over."
	case f.room.Ending == online.Deserted:
		return f.name(match.Two) + " has left", "The match is over."
	case f.room.Ending == online.TooLong:
		return "Time is up", fmt.Sprintf("A match in a room ends after %d moves.", online.MaxTicks)
	case f.visit.Err != nil:
		return "The match is over", sentence(f.visit.Err)
	case f.visit.Match != f.room:
		return "The match is over", "It ended while your connection was lost."
	}
	return "", ""
}

// holdUp says why the snakes stand still, if there is more to it than waiting for the next round.
func (f *fixture) holdUp() (title, why string) {
	if !f.visit.Connected() {
		return "Connection lost", fmt.Sprintf("Reconnecting… Your place is held for %.0f minutes.", online.Hold.Minutes())
	}
	for at, member := range f.visit.Room.Seats {
		switch name := f.name(match.Seat(at)); {
		case member.ID == f.visit.Room.You:
		case member.Away:
			return name + " lost the connection", fmt.Sprintf("Their seat is held for %.0f minutes.", online.Hold.Minutes())
		case member.Stance == online.Paused:
			return name + " paused", "A countdown follows when they resume."
		}
	}
	return "", ""
}
