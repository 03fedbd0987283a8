package game

import (
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Seek jumps to a recorded tick, or to the nearest one.
func (g *Game) Seek(round int, tick match.Tick) {
	g.Match = g.Recording.At(round, tick)
	g.cut()
}

func (g *Game) cut() {
	g.Cuts++
	g.sinceTick, g.settled, g.stepping = 0, true, false
}

// Scrub pauses at a tick of the round shown, or at the nearest one.
func (g *Game) Scrub(tick match.Tick) {
	if g.Pause(); g.Recorded() > 0 {
		g.Seek(g.Match.Round, tick)
	}
}

// StepBy pauses some ticks later or earlier. It stops at a round's ends, and only from there goes on
// to the round beside it, or asks the seats for one more tick.
func (g *Game) StepBy(ticks match.Tick) {
	g.Pause()
	switch from := g.Match.Board.Tick; {
	case ticks < 0 && from == 0 && g.Match.Round > 1:
		g.Seek(g.Match.Round-1, g.Recording.Ticks(g.Match.Round-1))
	case ticks > 0 && g.Decided():
		g.layOutNextRound()
	case ticks > 0 && g.live():
		g.stepping = true
	default:
		g.Scrub(from + ticks)
	}
}

// JumpRound goes to the start of the round before (-1) or after (1), or else as far as it can.
func (g *Game) JumpRound(step int) {
	round := g.Match.Round + step
	if round > g.Recording.Rounds() {
		if g.Scrub(g.Recorded()); g.Decided() {
			g.layOutNextRound()
		}
		return
	}
	if g.Seek(round, 0); g.Phase != view.Paused {
		g.Play()
	}
}
