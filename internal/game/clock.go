package game

import (
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	counts    = 3
	firstBeat = 800 * time.Millisecond // there is the goal to read
	laterBeat = 500 * time.Millisecond
	// ResultTime is how long a result is shown before anything follows it by itself.
	ResultTime = 3500 * time.Millisecond

	// maxDebt is how much lateness of a player the following ticks make up for.
	maxDebt       = 40 * time.Millisecond
	leastMoveTime = 2 * time.Millisecond
	// fastestReplay bounds the speed where no player is there to set the pace.
	fastestReplay = 32
)

// clock is what has yet to come due.
type clock struct {
	beat       time.Duration // of the countdown
	count      int
	sinceTick  time.Duration // in the match's time
	lastTick   time.Duration // on Game.Time
	settled    bool          // the snakes rest on their cells, with no glide to finish
	stepping   bool          // a paused spectator waits for one more tick
	resultSeen bool
}

// Kind is a sort of event.
type Kind uint8

// The kinds of event.
const (
	Counted    Kind = iota // the countdown went down by one
	Started                // it ended
	Ticked                 // Moves, Events, Fresh, Answers, Gap
	Committed              // online, the person's move is made and shown: Tick, Move
	RanOut                 // the recording stops in mid-round, so the game has paused
	ResultSeen             // a result has been shown for ResultTime
	SeatFailed             // Err
)

// Event is something that has just happened. The game stands as the event left it.
type Event struct {
	Kind Kind
	match.Events
	Tick    match.Tick
	Move    match.Dir
	Moves   match.Moves
	Fresh   bool // the moves are the seats' Answers, and now recorded; else they were recorded before
	Answers [2]Answer
	Gap     time.Duration // since the tick before
	Err     error
}

// Pass lets time go by. Next then gives what has come due.
func (g *Game) Pass(elapsed time.Duration) {
	g.askSeats()
	if g.Phase == view.Paused {
		return
	}
	scaled := time.Duration(float64(elapsed) * g.Rate())
	g.Time += elapsed
	g.PhaseTime += scaled
	if g.Phase == view.Playing || g.ShowingResult() {
		g.sinceTick += scaled
	}
}

// Rate is the Speed, as far as the game can keep it.
func (g *Game) Rate() float64 { return g.referee.rate() }

// Next does the first thing that is due, if any is. It neither waits nor allocates.
func (g *Game) Next() (e Event, ok bool) {
	for _, seat := range g.seats {
		if err := seat.Failure(); err != nil {
			g.Pause()
			return Event{Kind: SeatFailed, Err: err}, true
		}
	}
	if e, ok = g.referee.news(); ok {
		return e, true
	}
	switch {
	case g.Phase == view.Countdown:
		return g.countDown()
	case g.Phase == view.Playing && g.sinceTick >= g.Match.Interval():
		return g.referee.dueTick()
	case g.stepping:
		if e, ok = g.tick(); ok {
			g.cut()
		}
	case g.ShowingResult() && !g.resultSeen && g.PhaseTime >= ResultTime:
		g.resultSeen = true
		return Event{Kind: ResultSeen}, true
	}
	return e, ok
}

func (g *Game) countDown() (Event, bool) {
	count := counts - int(g.PhaseTime/g.beat)
	if count <= 0 {
		g.beat = laterBeat
		g.Play()
		return Event{Kind: Started}, true
	}
	changed := count != g.count
	g.count = count
	return Event{Kind: Counted}, changed
}

// Count is the countdown's number, or 0, and the share of its time that has passed.
func (g *Game) Count() (count int, beat float32) {
	return g.count, float32(g.PhaseTime%g.beat) / float32(g.beat)
}

// holdTick keeps a tick that cannot be played yet from running up more than maxDebt.
func (g *Game) holdTick() {
	g.sinceTick = min(g.sinceTick, g.Match.Interval()+time.Duration(float64(maxDebt)*g.Rate()))
}

// tick plays one, unless a seat has yet to answer.
func (g *Game) tick() (e Event, ok bool) {
	if e.Fresh = g.live(); !e.Fresh {
		e.Moves = g.Recording.Moves(g.Match.Round, g.Match.Board.Tick+1)
	} else if !g.takeAnswers(&e) {
		return e, false
	}
	g.step(&e)
	g.settled = false
	if e.Fresh {
		g.Recording.Add(&g.Match, e.Moves)
		g.showSeats()
	} else {
		g.askSeats()
	}
	return e, true
}

// step plays an event's moves, and fills in what came of them.
func (g *Game) step(e *Event) {
	g.before = g.Match
	e.Kind, e.Events, e.Gap = Ticked, g.Match.Step(e.Moves), g.Time-g.lastTick
	g.lastTick = g.Time
}

func (g *Game) takeAnswers(e *Event) bool {
	for _, seat := range g.seats {
		if !seat.Ready() {
			return false
		}
	}
	for at, seat := range g.seats {
		e.Answers[at] = seat.Take(&g.Match.Board.Snakes[at])
		e.Moves[at] = e.Answers[at].Move
	}
	return true
}

func (g *Game) askSeats() {
	if g.live() && !g.Decided() {
		g.showSeats()
	}
}

func (g *Game) showSeats() {
	moveTime := g.MoveTime
	if moveTime == 0 {
		moveTime = max(time.Duration(float64(g.Match.Interval())/max(g.Rate(), 1))/2, leastMoveTime)
	}
	for _, seat := range g.seats {
		seat.Show(&g.Match, moveTime)
	}
}

// UntilTick is the time to pass before a tick is due, if one is on its way.
func (g *Game) UntilTick() (wait time.Duration, ok bool) {
	wait = g.Match.Interval() - g.sinceTick
	return time.Duration(float64(wait) / g.Rate()), g.Phase == view.Playing && wait > 0
}

// Glide is how far the snakes have come from the last tick's cells to this one's, from 0 to 1.
func (g *Game) Glide() float32 {
	if g.settled {
		return 1
	}
	return min(float32(g.sinceTick)/float32(g.Match.Interval()), 1)
}

// Awaits reports whether the tick is noticeably overdue for want of a seat's move.
func (g *Game) Awaits(at match.Seat) bool {
	const noticeable = 250 * time.Millisecond
	interval := g.Match.Interval()
	overdue := g.Phase == view.Playing && g.sinceTick >= interval && g.Time-g.lastTick > interval+noticeable
	return overdue && g.live() && !g.seats[at].Ready()
}
