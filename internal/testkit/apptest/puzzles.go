package apptest

import (
	"slices"
	"strings"
	"testing"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Move makes a move in a puzzle as a swipe does, and lets time pass until all that it leads to has been shown.
func (p *Player) Move(d match.Dir) {
	p.T.Helper()
	from := p.Board().Tick
	p.Send(input.Event{Kind: input.Swiped, Dir: d})
	p.Until("the move", func() bool { return !p.solving() || p.Board().Tick != from })
	p.Until("the next turn", func() bool { return !p.solving() || p.View().Puzzle.Ways != [4]view.Way{} })
}

// solving is false once the puzzle is solved, or covered by a file that was slow to open.
func (p *Player) solving() bool { return p.View().Screen == "puzzle" }

// Solve follows the hints to the end of the puzzle shown, and calls look at each of them and at the end.
func (p *Player) Solve(look func()) {
	p.T.Helper()
	for {
		hinted := -1
		// It keeps asking, since a move that was still waiting takes the hint's turn away.
		p.Until("a hint", func() bool {
			if p.Send(input.Event{Kind: input.PadPressed, Button: input.PadY}); p.solving() {
				hinted = slices.Index(p.View().Puzzle.Ways[:], view.Hinted)
			}
			return hinted >= 0 || !p.solving()
		})
		if look(); hinted < 0 {
			return
		}
		p.Move(match.Dir(hinted))
	}
}

// Squandered is a match that is nearly over, in which the person in the second seat has let wins go.
func Squandered(t testing.TB) records.Game {
	rules := match.Party.Rules()
	for seed := range match.Seed(1000) {
		m, _ := match.New(rules, seed)
		recording, players := replay.New(&m, [2]string{"Racer", "Ada"}), [2]ai.Player{ai.Level(3).Player(), ai.Level(3).Player()}
		for m.Wins[match.One] < rules.Rounds-1 && m.Wins[match.Two] < rules.Rounds-1 {
			if m.Board.Result() != match.Undecided {
				m.NextRound()
			}
			var moves match.Moves
			for seat, player := range players {
				player.Start(t.Context(), ai.RoundOf(&m, match.Seat(seat)))
				moves[seat] = player.Move(t.Context(), &m.Board, 0).Move
			}
			m.Step(moves)
			recording.Add(&m, moves)
		}
		if len(puzzle.FindMissed(t.Context(), "", recording, match.Two)) >= 2 {
			return records.Game{ID: records.NewGameID(), Players: [2]player.Spec{player.AtLevel(3), {}}, Recording: recording}
		}
	}
	t.Fatal("level 3 misses no wins")
	return records.Game{}
}

// Squander loses such a match, and waits on its summary until its missed wins are offered.
func (p *Player) Squander() {
	p.T.Helper()
	p.Continue(Squandered(p.T))
	p.Press('P')
	p.Reach("match-over")
	p.Until("the offer", func() bool {
		return slices.ContainsFunc(p.View().Hints, func(h view.Hint) bool { return strings.HasSuffix(h.Label, "missed wins") })
	})
}
