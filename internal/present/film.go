package present

import (
	"snakeduel/internal/game"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Film plays one round of a recording at a fixed frame rate, for a GIF.
type Film struct {
	presenter *Presenter
	frame     view.View
}

// NewFilm stands before the first frame of a round.
func NewFilm(recording *replay.Recording, round int, look view.Look) *Film {
	g := game.New(recording, nil)
	g.Seek(round, 0)
	g.Play()
	f := &Film{presenter: New(g)}
	f.frame = view.View{Page: view.Page{Layout: view.Cinema, Stage: &f.presenter.Stage}, Look: look}
	return f
}

// Next implements view.Film.
func (f *Film) Next() *view.View {
	if !f.presenter.game.Running() {
		return nil
	}
	f.presenter.Advance(view.FilmFrame, func(game.Event) bool { return true })
	f.presenter.Narrate()
	f.frame.Cues = f.presenter.Cues
	return &f.frame
}

// Progress implements view.Film.
func (f *Film) Progress() float32 {
	g := f.presenter.game
	return float32(g.Match.Board.Tick) / float32(max(g.Recorded(), 1))
}

// Board implements view.Film.
func (f *Film) Board() match.Size { return f.presenter.game.Match.Board.Size }
