package app

import (
	"fmt"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
)

// past is a recording that will not grow, and what is known of who played it.
type past struct {
	recording *replay.Recording
	players   [2]player.Spec
	sides     [2]view.Side // empty for a file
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
			s.stage.Sides[at].Name, s.stage.Sides[at].Role = side.Name, side.Role
		}
	}
	return s
}

// lastKeys end the list of each playback's.
func (s *playback) lastKeys() []binding {
	return []binding{bind('G', input.PadBack, "Save as GIF", s.saveRound), s.app.back("Back")}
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
