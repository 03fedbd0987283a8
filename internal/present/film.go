package present

import (
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	longestClip = 5 * time.Second // of play
	clipResult  = 1600 * time.Millisecond
)

// Film plays a stretch of one round of a recording at a fixed frame rate, for a GIF.
type Film struct {
	presenter *Presenter
	frame     view.View
	from, to  match.Tick
	hold      time.Duration // of the result, if the film gets that far
}

// NewFilm stands before the first frame of a whole round.
func NewFilm(recording *replay.Recording, round int, look view.Look) *Film {
	g := game.New(recording, nil)
	g.Seek(round, 0)
	return newFilm(g, g.Recorded(), game.ResultTime, look)
}

// NewClip is a film from the board after one tick to the board after another. Of a stretch that
// is too long it keeps the end.
func NewClip(recording *replay.Recording, round int, from, to match.Tick, look view.Look) *Film {
	g := game.New(recording, nil)
	g.Seek(round, to)
	to = g.Match.Board.Tick
	g.Seek(round, max(min(from, to-1), to-match.Tick(longestClip/g.Match.Interval())))
	return newFilm(g, to, clipResult, look)
}

func newFilm(g *game.Game, to match.Tick, hold time.Duration, look view.Look) *Film {
	g.Play()
	f := &Film{presenter: New(g), from: g.Match.Board.Tick, to: to, hold: hold}
	f.frame = view.View{Page: view.Page{Layout: view.Cinema, Stage: &f.presenter.Stage}, Look: look}
	return f
}

// Next implements view.Film.
func (f *Film) Next() *view.View {
	if f.over() {
		return nil
	}
	f.presenter.Advance(view.FilmFrame, func(game.Event) bool { return f.presenter.game.Match.Board.Tick < f.to })
	if g := f.presenter.game; g.Decided() {
		f.presenter.Ending(g.Match.Round)
	}
	f.presenter.Narrate()
	f.frame.Cues = f.presenter.Cues
	return &f.frame
}

func (f *Film) over() bool {
	g := f.presenter.game
	if g.ShowingResult() {
		return g.PhaseTime >= f.hold
	}
	wait, _ := g.UntilTick()
	return !g.Running() || g.Match.Board.Tick >= f.to && wait <= view.FilmFrame
}

// Progress implements view.Film.
func (f *Film) Progress() float32 {
	return float32(f.presenter.game.Match.Board.Tick-f.from) / float32(max(f.to-f.from, 1))
}

// Board implements view.Film.
func (f *Film) Board() match.Size { return f.presenter.game.Match.Board.Size }
