package game

import (
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// horizon is about how far a player goes on without the rival's moves.
	horizon = 300 * time.Millisecond
	// longestHold is how long the picture may stand before the players are counted in again.
	longestHold = time.Second

	// The side that is ahead slows by its lead in every catchUp, and by no more than mostSlowing.
	catchUp     = time.Second
	mostSlowing = 0.08
)

// remote is a room as the referee. The person's moves are made on this game's own clock and shown
// at once, beside a guess at the rival's. Game.Match follows as ticks are confirmed.
type remote struct {
	*Game
	room  *online.Match
	own   match.Seat
	taken int // of the room's confirmed ticks
	guess guess

	turn      match.Dir     // the last that the person made
	committed time.Duration // on Game.Time
}

// Join plays one seat of a room's match, from where that stands. The recording must be at its start.
func Join(recording *replay.Recording, room *online.Match, own match.Seat) *Game {
	seats := []Seat{elsewhere{}, elsewhere{}}
	seats[own] = &Person{}
	taken := newFeed(recording, room).taken
	g := New(recording, seats)
	r := &remote{Game: g, room: room, own: own, taken: taken}
	g.referee = r
	r.guess.drop(g)
	return g
}

func (r *remote) opening() view.Phase { return view.Waiting }

func (r *remote) shown() (*match.Match, *match.State) {
	if r.guess.cuts != r.Cuts {
		r.guess.drop(r.Game)
	}
	return &r.guess.match, &r.guess.before
}

func (r *remote) rate() float64 {
	if r.Phase != view.Playing {
		return 1
	}
	return 1 - min(max(float64(r.room.Lead())/float64(catchUp), 0), mostSlowing)
}

// entered tells the room what the phase means for it.
func (r *remote) entered() {
	switch {
	case r.Phase == view.Paused:
		r.room.Stand(online.Paused)
	case r.Phase == view.Waiting && !r.room.Running() && r.taken == len(r.room.Confirmed):
		r.room.Stand(online.Ready)
	default:
		r.room.Stand(online.Busy)
	}
}

func (r *remote) news() (Event, bool) {
	switch moving := r.Phase == view.Countdown || r.Phase == view.Playing; {
	case r.taken < len(r.room.Confirmed):
		return r.confirm(), true
	case r.Phase == view.Waiting && r.room.Running():
		r.countIn()
	case r.Phase == view.Playing && r.Time-r.committed > r.Match.Interval()+longestHold:
		r.room.Stand(online.Ready)
		fallthrough
	case moving && !r.room.Running():
		r.dropTurns()
		r.enter(view.Waiting)
	default:
		r.entered()
	}
	if r.Phase == view.Countdown {
		r.committed = r.Time
	}
	return Event{}, false
}

// countIn starts both players' countdowns from the same tick, at about the same moment.
func (r *remote) countIn() {
	r.cut()
	r.enter(view.Countdown)
	r.beat, r.PhaseTime, r.turn = laterBeat, min(r.room.Delay(), horizon), r.Match.Board.Snakes[r.own].Heading
	if r.taken == 0 {
		r.beat = firstBeat
	}
}

// dueTick commits the person's move, unless the guess has gone as far as it may.
func (r *remote) dueTick() (Event, bool) {
	interval, ahead := r.Match.Interval(), len(r.room.Waiting(r.own))
	shown, _ := r.shown()
	if r.guess.held || time.Duration(ahead)*interval >= horizon || ahead == online.MaxLead {
		r.holdTick()
		return Event{}, false
	}
	e := Event{Kind: Committed, Tick: shown.Board.Tick + 1}
	e.Move = r.nextMove(&shown.Board.Snakes[r.own])
	r.room.Commit(e.Move)
	r.sinceTick, r.committed = r.sinceTick-interval, r.Time
	r.reguess()
	return e, true
}

// nextMove repeats a turn that the snake has not made after all, because ice held it unforeseen.
func (r *remote) nextMove(snake *match.Snake) match.Dir {
	if move := r.Person(r.own).Pop(snake); move != snake.Heading || snake.Reverses(r.turn) {
		r.turn = move
	}
	return r.turn
}

func (r *remote) confirm() Event {
	if r.Decided() { // only a room that breaks its own rules goes on unasked
		r.layOutNextRound()
	}
	e := Event{Moves: r.room.Confirmed[r.taken], Fresh: true}
	r.step(&e)
	r.taken++
	r.Recording.Add(&r.Match, e.Moves)
	if r.reguess(); r.Decided() && r.Phase != view.Paused {
		r.showResult()
	}
	return e
}

// reguess brings the picture up to the person's last move. Outside play it stands as it is, until
// the confirmed match has passed it.
func (r *remote) reguess() {
	shown, _ := r.shown()
	was, held := shown.Board.Tick, r.guess.held
	switch {
	case r.Phase == view.Playing && r.taken == len(r.room.Confirmed) && !r.Decided():
		r.guess.make(r.Game, r.own, r.room.Waiting(r.own))
	case r.Match.Board.Tick >= was || r.Decided():
		r.guess.drop(r.Game)
	default:
		return
	}
	now := shown.Board.Tick
	if r.settled = r.guess.held || now < was || now == was && r.settled; held && now > was {
		r.sinceTick = 0
	}
}
