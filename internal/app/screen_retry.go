package app

import (
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/player"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
)

// retryScreen is the rest of one round, played again from a rewind. Nothing of it is kept.
type retryScreen struct {
	steered
	rewound *replay.Recording
}

func (a *App) pushRetry(rewound *replay.Recording, players [2]player.Spec) {
	s := &retryScreen{a.newSteered(rewound.Clone(), players), rewound}
	s.game.Goal = game.OneRound
	s.game.Begin()
	a.push(s)
}

func (s *retryScreen) page() page {
	a, p := s.app, s.steeringPage()
	p.advance = func(elapsed time.Duration) {
		s.pass(elapsed, func(e game.Event) {
			if e.Kind == game.SeatFailed {
				a.pop()
			}
		})
	}
	s.stage.Caption = "Practice"
	switch s.game.Phase {
	case view.Paused:
		p.items = append(p.items, button("Back to the replay", "", a.pop))
	case view.MatchOver:
		if !s.game.Match.Board.Solo {
			s.stage.Headline = s.presenter.RoundOutcome()
		}
		p.bindings = []binding{confirm("Try again", s.again), a.back("Back").main()}
	default:
	}
	return p
}

func (s *retryScreen) again() {
	s.app.drop()
	s.app.pushRetry(s.rewound, s.players)
}
