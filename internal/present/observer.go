package present

import (
	"context"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/player"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// glanceNodes is the effort for one point of the win-chance graph: a few milliseconds.
const glanceNodes = 6000

// Observer gives a stage its Insight. It judges the round on a thread of its own: first the tick
// shown, then the gaps in the graph.
type Observer struct {
	view.Insight
	Idle bool // it asks for no judgement, since the graph will come from elsewhere

	presenter *Presenter
	round     int // that Chances is of
	outlooks  [2]outlook
	mapped    game.Position // that Regions is of
	busy      bool
	asks      chan match.Match
	replies   chan outlook
	stop      context.CancelFunc
}

// NewObserver starts one, which must be closed.
func NewObserver(p *Presenter, pool *player.Pool) *Observer {
	ctx, stop := context.WithCancel(pool.Context())
	o := &Observer{presenter: p, asks: make(chan match.Match, 1), replies: make(chan outlook, 1), stop: stop}
	o.Chances, p.Stage.Insight = make([]float32, 0, 1024), &o.Insight
	pool.Go(func() {
		analyst := ai.NewAnalyst()
		var m match.Match
		for m = range o.asks {
			began := time.Now()
			thought := analyst.Analyse(ctx, &m.Board, match.One, glanceNodes).Thought
			o.replies <- outlook{thought: thought, took: time.Since(began), from: game.PositionOf(&m)}
			pool.Rouse()
		}
	})
	return o
}

// Close ends its thread.
func (o *Observer) Close() {
	o.stop()
	close(o.asks)
}

// Observe follows the presenter's Pose. It reports whether a judgement has come in.
func (o *Observer) Observe() (news bool) {
	g := o.presenter.game
	now := game.PositionOf(&g.Match)
	if o.round != now.Round {
		o.round, o.Chances = now.Round, o.Chances[:0]
	}
	for len(o.Chances) <= int(g.Recorded()) {
		o.Chances = append(o.Chances, view.Unknown)
	}
	if g.Match.Board.Solo {
		return false
	}
	if o.Territory && o.mapped != now && !g.Decided() {
		o.mapped, o.Regions = now, ai.Territory(&g.Match.Board)
	}
	if news = len(o.replies) > 0; news {
		o.note(<-o.replies, now)
	}
	o.lendSearches(now)
	switch gap := slices.Index(o.Chances, view.Unknown); {
	case o.busy, o.Idle:
	case o.Chances[now.Tick] == view.Unknown, !g.Decided() && o.outlooks[match.One].from != now:
		o.ask(&g.Match)
	case gap >= 0:
		m := g.Recording.At(now.Round, match.Tick(gap))
		o.ask(&m)
	}
	return news
}

// lendSearches gives a side that expects no line the observer's, and in a replay its whole search.
func (o *Observer) lendSearches(now game.Position) {
	for at := range o.outlooks {
		own, lent := &o.presenter.Stage.Sides[at].Search, o.outlooks[at].search(match.Seat(at), now)
		if !o.presenter.game.Seated() {
			*own = lent
		} else if len(own.Line) == 0 {
			own.Line = lent.Line
		}
	}
}

func (o *Observer) ask(m *match.Match) {
	if result := m.Board.Result(); result != match.Undecided {
		o.Chances[m.Board.Tick] = [...]float32{match.OneWon: 1, match.TwoWon: 0, match.NobodyWon: 0.5}[result]
		return
	}
	o.busy = true
	o.asks <- *m
}

func (o *Observer) note(reply outlook, now game.Position) {
	o.busy = false
	if reply.from.Round == o.round && o.Chances[reply.from.Tick] == view.Unknown {
		o.Chances[reply.from.Tick] = float32(reply.thought.WinChance)
	}
	if reply.from == now {
		o.outlooks = [2]outlook{reply, reply}
	}
}
