package app

import (
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// past is a recording that will not grow, and what is known of who played it.
type past struct {
	recording *replay.Recording
	players   [2]player.Spec
	sides     [2]view.Side // empty for a file
}

// pastOfFile knows of the players only the levels that the file names.
func pastOfFile(recording *replay.Recording) past {
	of := past{recording: recording}
	for at, level := range recording.Levels {
		if present.RivalOf(ai.Level(level)) != view.Nobody {
			of.players[at] = player.AtLevel(ai.Level(level))
		}
	}
	return of
}

// pastOf is the table's game so far.
func (t *table) pastOf(players [2]player.Spec) past {
	return past{t.game.Recording.Clone(), players, t.stage.Sides}
}

// playback is a spectator of the past.
type playback struct {
	spectator
	past past
}

func (a *App) newPlayback(of past, round int) playback {
	g := game.New(of.recording, nil)
	g.Seek(round, 0)
	s := playback{a.newSpectator(g), of}
	for at, side := range of.sides {
		if side.Role != "" {
			again := &s.stage.Sides[at]
			again.Name, again.Role, again.Rival = side.Name, side.Role, side.Rival
		}
	}
	return s
}

// listKeys adds the keys that every playback has to a screen's own.
func (s *playback) listKeys(p *page, usual []binding, rare ...binding) {
	s.spectator.listKeys(p, append(usual, s.clipKey(s.game.Match.Round), s.app.back("Back")),
		append(rare, bind('F', input.PadRT, "Save the whole round", s.saveRound))...)
}

func (s *playback) playedHere() bool {
	return s.past.sides[match.One].Person || s.past.sides[match.Two].Person
}

// protagonist is the seat that a person would want to see again: their own, or else the loser's.
func (s *playback) protagonist() match.Seat {
	one, two := s.past.players[match.One].Kind == player.Person, s.past.players[match.Two].Kind == player.Person
	if !s.game.Match.Board.Solo && (two && !one || one == two && s.roundResult() == match.OneWon) {
		return match.Two
	}
	return match.One
}

// retryKey plays on from a little before the tick shown, as practice. Where the players are not
// here, a person takes that seat, against the level that was there or else the one chosen in the menu.
func (s *playback) retryKey(seat match.Seat) binding {
	const rewind = 2 * time.Second
	return bind(input.KeyEnter, input.PadA, "Try again from here", func() {
		g, players := s.game, s.past.players
		if rival := &players[seat.Rival()]; !s.playedHere() {
			if players[seat] = (player.Spec{}); rival.Kind == player.Person {
				*rival = player.AtLevel(s.app.settings.Level)
			}
		}
		rewound := g.Branch(g.Match.Board.Tick - match.Tick(rewind/g.Match.Interval()) - 1)
		rewound.Names = s.app.names(players, rewound.Names)
		s.app.pushRetry(rewound, players)
	})
}

func (s *playback) saveRound() {
	m := &s.game.Match
	s.app.saveFilm(present.NewFilm(s.past.recording.Clone(), m.Round, s.app.view.Look), fmt.Sprintf("snakeduel-%d-round-%d.gif", m.Seed, m.Round))
}

// saveFilm makes a GIF of that name beside the game, unless one is being made.
func (a *App) saveFilm(film view.Film, name string) {
	if a.film != nil {
		return
	}
	a.film = film
	a.config.Camera.Shoot(film, func(gif []byte, err error) {
		a.background(func() func() {
			var path string
			if err == nil {
				path, err = a.config.Store.SavePicture(name, gif)
			}
			return func() {
				if a.film = nil; err != nil {
					a.complain(err.Error())
				} else {
					a.Notify("Saved " + path)
				}
			}
		})
	})
}
