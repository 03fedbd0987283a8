package app

import (
	"log/slog"
	"time"

	"snakeduel/internal/replay"
	"snakeduel/internal/store"
	"snakeduel/match"
)

// FilmFrame is how long each picture of a Film is shown.
const FilmFrame = 40 * time.Millisecond

// Film plays one round of a recording at a fixed frame rate, for a GIF.
type Film struct {
	Path string // of the file to make
	app  *App
	game *game
}

// NewFilm stands before the first frame of a round.
func NewFilm(recording *replay.Recording, round int, settings store.Settings, path string) *Film {
	a := bare(Config{Settings: settings, Log: slog.New(slog.DiscardHandler)})
	g := a.play(store.Game{Recording: recording}, film)
	g.seek(round, 0)
	return &Film{Path: path, app: a, game: g}
}

// Next is the following frame, or nil after the last.
func (f *Film) Next() *View {
	if f.game.Phase == Paused || f.game.showingResult() && f.game.PhaseTime >= resultTime {
		return nil
	}
	f.app.view.Cues = f.app.view.Cues[:0]
	f.app.pass(FilmFrame)
	return f.app.View()
}

// Progress is the share of the round that has been played.
func (f *Film) Progress() float32 {
	return float32(f.game.Match.Board.Tick) / float32(max(f.game.recorded(), 1))
}

// Board is the size of the board filmed.
func (f *Film) Board() match.Size { return f.game.Match.Board.Size }
