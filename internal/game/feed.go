package game

import (
	"snakeduel/internal/online"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Feed records a room's match for someone who watches, whatever part of it is being shown.
type Feed struct {
	Match match.Match // as last confirmed

	recording *replay.Recording
	room      *online.Match
	taken     int
}

// Watch is a game that plays a room's match as far as its feed has recorded it, and then waits.
// The recording must be at the start of that match.
func Watch(recording *replay.Recording, room *online.Match) (*Game, *Feed) {
	feed := newFeed(recording, room)
	return New(recording, []Seat{elsewhere{}, elsewhere{}}), feed
}

// newFeed records the match so far.
func newFeed(recording *replay.Recording, room *online.Match) *Feed {
	f := &Feed{Match: recording.End(), recording: recording, room: room}
	for more := true; more; {
		_, more = f.Next()
	}
	return f
}

// Next records one more tick, if one has been confirmed.
func (f *Feed) Next() (e Event, ok bool) {
	if f.taken == len(f.room.Confirmed) {
		return e, false
	}
	if f.Match.Board.Result() != match.Undecided {
		f.Match.NextRound()
	}
	e = Event{Kind: Ticked, Moves: f.room.Confirmed[f.taken], Fresh: true}
	e.Events = f.Match.Step(e.Moves)
	f.recording.Add(&f.Match, e.Moves)
	f.taken++
	return e, true
}
