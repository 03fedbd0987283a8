package app

import (
	"log/slog"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// maxDebt is how much lateness of a player the following ticks make up for.
	maxDebt         = 40 * time.Millisecond
	leastMoveTime   = 2 * time.Millisecond
	overtimeWarning = 3 * time.Second
)

// recorded is the number of ticks that the recording holds of the round shown.
func (g *game) recorded() match.Tick {
	if g.Match.Round > g.Recording.Rounds() {
		return 0
	}
	return g.Recording.Ticks(g.Match.Round)
}

// live reports whether the next tick is up to the seats.
func (g *game) live() bool {
	return len(g.seats) > 0 && g.Match.Round >= g.Recording.Rounds() && g.Match.Board.Tick == g.recorded()
}

func (g *game) askSeats() {
	if g.live() && !g.decided() {
		g.showSeats()
	}
}

func (g *game) showSeats() {
	moveTime := g.app.config.MoveTime
	if moveTime == 0 {
		moveTime = max(time.Duration(float64(g.Match.Interval())/max(g.speed(), 1))/2, leastMoveTime)
	}
	for _, s := range g.seats {
		s.show(&g.Match, moveTime)
	}
}

func (g *game) runTicks(elapsed time.Duration) {
	g.sinceTick += elapsed
	for g.Phase == view.Playing && g.sinceTick >= g.Match.Interval() {
		interval := g.Match.Interval()
		if !g.live() && g.Match.Board.Tick == g.recorded() {
			g.pause() // the recording stops in mid-round
			return
		}
		if !g.tick() {
			g.sinceTick = min(g.sinceTick, interval+time.Duration(float64(maxDebt)*g.speed()))
			return
		}
		g.sinceTick -= interval
	}
	if g.Time-g.lastSave >= saveEvery {
		g.save()
	}
}

func (g *game) nextTick() (time.Duration, bool) {
	wait := g.Match.Interval() - g.sinceTick
	return time.Duration(float64(wait) / g.speed()), g.Phase == view.Playing && wait > 0
}

// tick plays one, unless a seat has yet to answer.
func (g *game) tick() bool {
	if !g.live() {
		g.step(g.Recording.Moves(g.Match.Round, g.Match.Board.Tick+1), false)
		g.askSeats()
		return true
	}
	for _, s := range g.seats {
		if !s.ready() {
			return false
		}
	}
	var moves match.Moves
	for at, s := range g.seats {
		answer := s.take(&g.Match.Board.Snakes[at])
		moves[at] = answer.Move
		g.outlooks[at].set(answer.Thought, answer.took, positionOf(&g.Match))
		switch answer.Fault {
		case ai.Late:
			g.Sides[at].Late++
		case ai.Broken:
			g.Sides[at].Broken++
		case ai.NoFault:
		}
	}
	g.step(moves, true)
	g.showSeats()
	return true
}

// step plays a tick that is fresh from the seats, or else from the recording.
func (g *game) step(moves match.Moves, fresh bool) {
	board := &g.Match.Board
	for _, at := range board.Seats() {
		if tail, now := &g.Sides[at].Tail, board.Snakes[at].Tail; tail.From != now {
			*tail = view.TailMotion{From: now, Entry: board.Trail(tail.From)}
		}
	}
	warned := g.overtimeNear()
	events := g.Match.Step(moves)
	g.app.timing.Ticks.Add(g.Time - g.lastTick)
	g.settled, g.lastTick, g.app.changed = false, g.Time, true
	g.announce(events, warned)
	if fresh {
		g.Recording.Add(&g.Match, moves)
		g.logTick(moves, events)
	}
	if fresh && events.Match != match.Undecided && g.purpose == contest {
		g.finish()
	}
	if events.Round != match.Undecided && g.Phase == view.Playing {
		g.showResult()
	}
}

func (g *game) overtimeNear() bool {
	board := &g.Match.Board
	left := board.Overtime - board.Tick
	return left > 0 && time.Duration(left-1)*g.Match.Interval() < overtimeWarning && board.Overtime > 1
}

func (g *game) announce(events match.Events, warned bool) {
	for _, at := range g.Match.Board.Seats() {
		if events.Ate[at] {
			g.cue(view.Cue{Kind: view.Ate, Seat: at, Level: g.Match.Level()})
		}
		if g.Match.Board.Snakes[at].Out != match.Alive {
			g.cue(view.Cue{Kind: view.Crashed, Seat: at})
		}
	}
	switch winner, won := events.Round.Winner(); {
	case won && (g.person(winner) != nil || !g.hasPerson()):
		g.cue(view.Cue{Kind: view.Won, Seat: winner})
	case events.Round != match.Undecided:
		g.cue(view.Cue{Kind: view.Lost})
	case events.OvertimeBegan && g.Match.Board.Tick > 1:
		g.cue(view.Cue{Kind: view.OvertimeBegan})
	case g.overtimeNear() && !warned:
		g.cue(view.Cue{Kind: view.OvertimeNear})
	}
}

func (g *game) logTick(moves match.Moves, events match.Events) {
	log, board := g.app.config.Log, &g.Match.Board
	if g.purpose == backdrop || !log.Enabled(g.app.ctx, slog.LevelInfo) {
		return
	}
	var names, causes []string
	var heads [][2]int8
	var lengths []int32
	for _, at := range board.Seats() {
		snake := board.Snakes[at]
		names, causes = append(names, moves[at].String()), append(causes, snake.Out.String())
		heads, lengths = append(heads, [2]int8{snake.Head.X, snake.Head.Y}), append(lengths, snake.Length)
	}
	log.Info("tick", "tick", board.Tick, "moves", names, "heads", heads, "lengths", lengths)
	if events.Round != match.Undecided {
		number := 0
		if winner, ok := events.Round.Winner(); ok {
			number = int(winner) + 1
		}
		log.Info("round", "winner", number, "causes", causes)
	}
}

// seek jumps to a recorded tick.
func (g *game) seek(round int, tick match.Tick) {
	g.Match = g.Recording.At(round, tick)
	g.cut()
}

func (g *game) cut() {
	g.app.takes++
	g.Cuts, g.sinceTick, g.settled, g.stepping, g.app.stale = g.app.takes, 0, true, false, true
	g.Settle()
}

// pose brings the Stage up to date for the next frame.
func (g *game) pose() {
	const noticeable = 250 * time.Millisecond
	interval := g.Match.Interval()
	g.Glide = min(float32(g.sinceTick)/float32(interval), 1)
	if g.settled {
		g.Glide = 1
	}
	g.OvertimeNear = g.overtimeNear() && !g.decided()
	overdue := g.Phase == view.Playing && g.sinceTick >= interval && g.Time-g.lastTick > interval+noticeable
	for at, s := range g.seats {
		g.Sides[at].Awaited = overdue && !s.ready()
		if p := g.person(match.Seat(at)); p != nil {
			g.Sides[at].Turns = p.Turns()
		}
	}
	if g.observer != nil {
		g.observe()
	}
	for _, at := range g.Match.Board.Seats() {
		g.Sides[at].Search = g.search(at)
	}
}
