package game

import (
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/match"
)

const (
	legMoves = match.MaxSide * match.MaxSide
	// legsAhead is enough for a frame at the highest speed.
	legsAhead = 64
)

// autopilot is the seat of a computer that plays alone. Nothing else changes its game, so it plays
// that ahead on a copy, and no tick waits for a thread to be woken. Its player sees one board at a
// time, like any other.
type autopilot struct {
	start   chan match.Match
	legs    chan leg
	failure chan error
	started bool
	leg     leg
	taken   int // of its moves
	stop    context.CancelFunc
}

// leg is the moves up to an apple, as far as they fit.
type leg struct {
	moves [legMoves]match.Dir
	count int
}

func newAutopilot(spec player.Spec, rules match.Rules, pool *player.Pool, factory player.Factory) *autopilot {
	ctx, stop := context.WithCancel(pool.Context())
	a := &autopilot{start: make(chan match.Match, 1), legs: make(chan leg, legsAhead), failure: make(chan error, 1), stop: stop}
	pool.Go(func() {
		thinker, err := factory(ctx, spec, rules)
		if err != nil {
			a.failure <- err
			pool.Rouse()
			return
		}
		select {
		case m := <-a.start:
			a.fly(ctx, thinker, &m, pool.Rouse)
		case <-ctx.Done():
		}
	})
	return a
}

func (a *autopilot) fly(ctx context.Context, thinker ai.Player, m *match.Match, answered func()) {
	thinker.Start(ctx, ai.RoundOf(m, match.One))
	defer thinker.End(ctx, &m.Board)
	for m.Result == match.Undecided && ctx.Err() == nil {
		var next leg
		for ate := false; !ate && next.count < legMoves && m.Result == match.Undecided; next.count++ {
			next.moves[next.count] = thinker.Move(ctx, &m.Board, 0).Move
			ate = m.Step(match.Moves{next.moves[next.count]}).Ate[match.One]
		}
		select {
		case a.legs <- next:
			if len(a.legs) <= 1 {
				answered()
			}
		case <-ctx.Done():
		}
	}
}

// Show needs only the first position: the rest follow from the seat's own moves.
func (a *autopilot) Show(m *match.Match, _ time.Duration) {
	if !a.started {
		a.started = true
		a.start <- *m
	}
}

func (a *autopilot) Ready() bool {
	if a.taken == a.leg.count && len(a.legs) > 0 {
		a.leg, a.taken = <-a.legs, 0
	}
	return a.taken < a.leg.count
}

func (a *autopilot) Take(*match.Snake) Answer {
	a.taken++
	return Answer{Decision: ai.Decision{Move: a.leg.moves[a.taken-1]}}
}

func (a *autopilot) Failure() error {
	if len(a.failure) == 0 {
		return nil
	}
	return <-a.failure
}

func (a *autopilot) Leave() { a.stop() }

// AppendRoute adds the moves that take an autopilot from the board shown to an apple on it, as far
// as they are known and there is room for them. The game must be Seated.
func (g *Game) AppendRoute(route []match.Dir) []match.Dir {
	board := &g.Match.Board
	pilot, flying := g.seats[match.One].(*autopilot)
	if !flying || board.Apples.Count() == 0 {
		return route
	}
	pilot.Ready()
	coming, at := pilot.leg.moves[pilot.taken:pilot.leg.count], board.Snakes[match.One].Head
	for tick := board.Tick + 1; len(route) < cap(route) && !board.Apples.Has(at); tick++ {
		var move match.Dir
		switch ahead := int(tick - g.Recorded()); {
		case ahead <= 0:
			move = g.Recording.Moves(g.Match.Round, tick)[match.One]
		case ahead <= len(coming):
			move = coming[ahead-1]
		default:
			return route
		}
		route, at = append(route, move), board.Next(at, move)
	}
	return route
}
