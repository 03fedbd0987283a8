package app

import (
	"slices"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// viewerScreen plays a recording.
type viewerScreen struct{ playback }

// ViewReplay opens the viewer.
func (a *App) ViewReplay(recording *replay.Recording) { a.pushViewer(past{recording: recording}, 1) }

func (a *App) pushViewer(of past, round int) {
	s := &viewerScreen{a.newPlayback(of, round)}
	s.game.Play()
	a.push(s)
}

func (a *App) openReplay(path string) {
	a.withReplayFile(func() (func(), error) {
		recording, err := a.config.Store.ReadReplay(path)
		return func() { a.ViewReplay(recording) }, err
	})
}

// withReplayFile does one such job at a time, in the background, and goes on or says why not.
func (a *App) withReplayFile(job func() (then func(), err error)) {
	if a.fileBusy {
		return
	}
	a.fileBusy = true
	a.background(func() func() {
		then, err := job()
		return func() {
			if a.fileBusy = false; err != nil {
				a.complain(err.Error())
			} else {
				then()
			}
		}
	})
}

func (s *viewerScreen) page() page {
	g := s.game
	p := s.spectatorPage(controls{s.hear, s.resume, g.StepBy}, s.resultKeys(confirm("Watch again", s.rewind))...)
	p.bindings = slices.Concat(p.bindings, []binding{s.roundKeys()}, s.overlayKeys())
	if !g.Match.Board.Solo && s.roundResult() != match.Undecided {
		p.bindings = append(p.bindings, bind('R', input.PadRS, "Review the round", func() { s.app.pushReview(s.past, g.Match.Round) }))
	}
	p.bindings = append(p.bindings, s.lastKeys()...)
	return p
}

func (s *viewerScreen) hear(e game.Event) {
	if e.Kind == game.ResultSeen && s.game.Phase == view.RoundOver {
		s.game.NextRound()
	}
}

func (s *viewerScreen) resume() {
	if s.game.AtEnd() {
		s.rewind()
	} else {
		s.game.Resume()
	}
}

func (s *viewerScreen) rewind() {
	s.game.Seek(1, 0)
	s.game.Play()
}
