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

// GlanceNodes is the effort for one point of the win-chance graph: a few milliseconds.
const GlanceNodes = 6000

// Observer gives a stage its Insight. It judges the round on a thread of its own: first the tick
// shown, then the gaps in the graph.
type Observer struct {
	view.Insight
	Idle bool // it asks for no judgement, since the graph will come from elsewhere

	presenter   *Presenter
	round       int // that Chances is of
	outlooks    [2]outlook
	mapped      game.Position // that Regions is of
	busy        bool
	asks        chan match.Match
	replies     chan judgement
	commentator commentator
	stop        context.CancelFunc
}

// judgement is player one's analysis of a board.
type judgement struct {
	ai.Analysis
	board match.State
	from  game.Position
	took  time.Duration
}

// NewObserver starts one, which must be closed.
func NewObserver(p *Presenter, pool *player.Pool) *Observer {
	ctx, stop := context.WithCancel(pool.Context())
	o := &Observer{presenter: p, asks: make(chan match.Match, 1), replies: make(chan judgement, 1), stop: stop}
	o.Chances, p.Stage.Insight = make([]float32, 0, 1024), &o.Insight
	pool.Go(func() {
		analyst := ai.NewAnalyst()
		var m match.Match
		for m = range o.asks {
			began := time.Now()
			analysis := analyst.Analyse(ctx, &m.Board, match.One, GlanceNodes)
			o.replies <- judgement{analysis, m.Board, game.PositionOf(&m), time.Since(began)}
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
		o.round, o.Chances, o.commentator = now.Round, o.Chances[:0], newCommentator()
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
	o.Remarks = o.commentator.upTo(now.Tick)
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

func (o *Observer) note(reply judgement, now game.Position) {
	const recent = 3 // ticks: a quick game moves on while a board is judged
	if o.busy = false; reply.from.Round != o.round {
		return
	}
	if o.Chances[reply.from.Tick] == view.Unknown {
		o.Chances[reply.from.Tick] = float32(reply.WinChance)
	}
	if age := now.Tick - reply.from.Tick; age >= 0 && age <= recent && o.presenter.game.Phase == view.Playing {
		o.commentator.hear(&reply.board, reply.Analysis, o.presenter.names())
	}
	if reply.from == now {
		seen := outlook{thought: reply.Thought, took: reply.took, from: now}
		o.outlooks = [2]outlook{seen, seen}
	}
}

// Settled reports whether the snakes are walled apart, with the winner beyond doubt.
func (o *Observer) Settled() bool { return o.commentator.settled }
