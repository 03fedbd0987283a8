package app

import (
	"context"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// glanceNodes is the effort for one point of the win-chance graph: a few milliseconds.
const glanceNodes = 6000

// outlook is a search and the position that it started from.
type outlook struct {
	thought ai.Thought
	took    time.Duration
	from    position
	line    [ai.MaxLine]match.Dir
}

func (o *outlook) set(thought ai.Thought, took time.Duration, from position) {
	o.thought, o.took, o.from = thought, took, from
}

// search is what the outlook still says of one seat at a later position, if that is recent.
func (o *outlook) search(at match.Seat, now position) (view.Search, bool) {
	played := int(now.tick - o.from.tick)
	if o.from.round != now.round || played < 0 || played > 1 || o.thought.Nodes == 0 {
		return view.Search{}, false
	}
	line := o.line[:0]
	for i := played; i < o.thought.LineLen; i++ {
		line = append(line, o.thought.Line[i][at])
	}
	return view.Search{Depth: o.thought.Depth, Nodes: o.thought.Nodes, Took: o.took, Line: line}, true
}

// search is the seat's own look ahead. The observer's supplies what that lacks.
func (g *game) search(at match.Seat) view.Search {
	search, ok := g.outlooks[at].search(at, positionOf(&g.Match))
	if g.observer == nil || len(search.Line) > 0 {
		return search
	}
	onlooker, _ := g.observer.outlooks[at].search(at, positionOf(&g.Match))
	if search.Line = onlooker.Line; !ok {
		return onlooker
	}
	return search
}

// observer judges a spectated round on a goroutine of its own: first the tick shown, then the
// gaps in the graph.
type observer struct {
	view.Insight
	round    int // that Chances is of
	outlooks [2]outlook
	mapped   position // that Regions is of
	busy     bool
	asks     chan match.Match
	replies  chan outlook
	stop     context.CancelFunc
}

func (a *App) newObserver() *observer {
	ctx, stop := context.WithCancel(a.ctx)
	o := &observer{asks: make(chan match.Match, 1), replies: make(chan outlook, 1), stop: stop}
	o.Chances = make([]float32, 0, 1024)
	a.workers.Go(func() {
		giveWay()
		analyst := ai.NewAnalyst()
		var m match.Match
		for m = range o.asks {
			began := time.Now()
			thought := analyst.Analyse(ctx, &m.Board, match.One, glanceNodes).Thought
			o.replies <- outlook{thought: thought, took: time.Since(began), from: positionOf(&m)}
			a.rouse()
		}
	})
	return o
}

func (o *observer) leave() {
	o.stop()
	close(o.asks)
}

func (g *game) observe() {
	o, now := g.observer, positionOf(&g.Match)
	if o.round != now.round {
		o.round, o.Chances = now.round, o.Chances[:0]
	}
	for len(o.Chances) <= int(g.recorded()) {
		o.Chances = append(o.Chances, view.Unknown)
	}
	if g.Match.Board.Solo {
		return
	}
	if o.Overlays = g.app.viewing.Overlays; o.Territory && o.mapped != now && !g.decided() {
		o.mapped, o.Regions = now, ai.Territory(&g.Match.Board)
	}
	if len(o.replies) > 0 {
		o.note(<-o.replies, now)
		g.app.changed = true
	}
	if o.busy || g.review != nil && !g.review.done {
		return
	}
	switch gap := slices.Index(o.Chances, view.Unknown); {
	case o.Chances[now.tick] == view.Unknown, !g.decided() && o.outlooks[match.One].from != now:
		o.ask(&g.Match)
	case gap >= 0:
		m := g.Recording.At(now.round, match.Tick(gap))
		o.ask(&m)
	}
}

func (o *observer) ask(m *match.Match) {
	if result := m.Board.Result(); result != match.Undecided {
		o.Chances[m.Board.Tick] = [...]float32{match.OneWon: 1, match.TwoWon: 0, match.NobodyWon: 0.5}[result]
		return
	}
	o.busy = true
	o.asks <- *m
}

func (o *observer) note(reply outlook, now position) {
	o.busy = false
	if reply.from.round == o.round && o.Chances[reply.from.tick] == view.Unknown {
		o.Chances[reply.from.tick] = float32(reply.thought.WinChance)
	}
	if reply.from == now {
		o.outlooks = [2]outlook{reply, reply}
	}
}
