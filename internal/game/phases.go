package game

import (
	"snakeduel/internal/view"
	"snakeduel/match"
)

func (g *Game) enter(phase view.Phase) {
	g.Phase, g.PhaseTime, g.count, g.resultSeen = phase, 0, 0, false
	g.referee.entered()
}

// Begin goes to whatever comes before the snakes move.
func (g *Game) Begin() {
	if g.Seated() {
		g.enter(g.referee.opening())
	} else {
		g.Play()
	}
}

// Play lets the snakes move, with no countdown.
func (g *Game) Play() {
	g.enter(view.Playing)
	g.lastTick = g.Time
}

// Pause stops the clock, and drops the turns that people had queued.
func (g *Game) Pause() {
	g.dropTurns()
	g.enter(view.Paused)
}

// Resume goes on from a pause. A person is counted back in.
func (g *Game) Resume() {
	switch {
	case g.Decided() && g.Goal(&g.Match):
		g.enter(view.MatchOver)
	case g.Decided():
		g.NextRound()
	case g.HasPerson():
		g.Begin()
	default:
		g.Play()
	}
}

// NextRound begins the round after a decided one, or pauses if nobody can play it.
func (g *Game) NextRound() {
	if g.layOutNextRound() {
		g.Begin()
	} else {
		g.Pause()
	}
}

func (g *Game) layOutNextRound() bool {
	if g.Match.Result != match.Undecided || g.Match.Round >= g.Recording.Rounds() && !g.Seated() {
		return false
	}
	g.Match.NextRound()
	g.cut()
	g.dropTurns()
	return true
}

func (g *Game) showResult() {
	if g.Goal(&g.Match) {
		g.enter(view.MatchOver)
	} else {
		g.enter(view.RoundOver)
	}
}

// ShowingResult reports whether a round has just been played to its end.
func (g *Game) ShowingResult() bool { return g.Phase == view.RoundOver || g.Phase == view.MatchOver }

// Running reports whether anything happens as time passes.
func (g *Game) Running() bool {
	return g.Phase == view.Countdown || g.Phase == view.Playing || g.ShowingResult() && !g.resultSeen
}
