package app

import (
	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// viewerScreen plays a recording.
type viewerScreen struct{ playback }

// ViewReplay opens the viewer.
func (a *App) ViewReplay(recording *replay.Recording) { a.pushViewer(pastOfFile(recording), 1) }

func (a *App) pushViewer(of past, round int) {
	s := &viewerScreen{a.newPlayback(of, round)}
	s.game.Play()
	a.push(s)
}

func (s *viewerScreen) page() page {
	g := s.game
	first := s.resultKeys(confirm("Watch again", s.rewind))
	if g.Phase == view.Paused {
		first = append(first, s.retryKey(s.protagonist()).onButton(input.PadLT))
	}
	p := s.spectatorPage(controls{s.hear, s.resume, g.StepBy}, first...)
	usual := []binding{s.roundKeys()}
	if !g.Match.Board.Solo && s.roundResult() != match.Undecided {
		usual = append(usual, bind('R', input.PadRS, "Review the round", func() { s.app.pushReview(s.past, g.Match.Round) }))
	}
	s.listKeys(&p, usual)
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
