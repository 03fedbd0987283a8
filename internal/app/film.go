package app

import (
	"log/slog"

	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Film plays one round of a recording at a fixed frame rate, for a GIF.
type Film struct {
	app  *App
	game *game
}

// NewFilm stands before the first frame of a round.
func NewFilm(recording *replay.Recording, round int, settings settings.Settings) *Film {
	a := bare(Config{Settings: settings, Log: slog.New(slog.DiscardHandler)})
	g := a.play(records.Game{Recording: recording}, film)
	g.seek(round, 0)
	return &Film{app: a, game: g}
}

// Next is the following frame, or nil after the last.
func (f *Film) Next() *view.View {
	if f.game.Phase == view.Paused || f.game.showingResult() && f.game.PhaseTime >= resultTime {
		return nil
	}
	f.app.view.Cues = f.app.view.Cues[:0]
	f.app.pass(view.FilmFrame)
	return f.app.View()
}

// Progress is the share of the round that has been played.
func (f *Film) Progress() float32 {
	return float32(f.game.Match.Board.Tick) / float32(max(f.game.recorded(), 1))
}

// Board is the size of the board filmed.
func (f *Film) Board() match.Size { return f.game.Match.Board.Size }
