package puzzle

import (
	"context"
	"fmt"
	"testing"

	"snakeduel/ai"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// played is a match of level 3 against itself. If it takes wins, the second seat never lets one go.
func played(t testing.TB, rules match.Rules, seed match.Seed, takesWins bool) *replay.Recording {
	m, err := match.New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	recording, players, prover := replay.New(&m, [2]string{}), [2]ai.Player{ai.Level(3).Player(), ai.Level(3).Player()}, Prover{Seat: match.Two}
	for m.Result == match.Undecided {
		if m.Board.Result() != match.Undecided {
			m.NextRound()
		}
		var moves match.Moves
		for seat, player := range players {
			player.Start(t.Context(), ai.RoundOf(&m, match.Seat(seat)))
			moves[seat] = player.Move(t.Context(), &m.Board, 0).Move
		}
		if takesWins {
			if turns, wins := prover.Fastest(&m.Board, missedTurns); wins {
				moves[match.Two] = prover.Winning(&m.Board, turns)[0]
			}
		}
		m.Step(moves)
		recording.Add(&m, moves)
	}
	return recording
}

func TestMissedWinsAreWinsThatWereLetGo(t *testing.T) {
	rules, found := match.Clash.Rules(), 0
	rules.Size, rules.Apples = match.Size{W: 11, H: 9}, 3
	for seed := range match.Seed(25) {
		recording := played(t, rules, seed, false)
		for _, missed := range FindMissed(t.Context(), "id", recording, match.Two) {
			found++
			p, ok := missed.Problem(recording)
			verdicts, _ := p.Judge()
			if move := recording.Moves(missed.Round, missed.Tick+1)[match.Two]; !ok || !plainly(p.Board, match.Two, p.Turns) || verdicts[move].Wins {
				t.Errorf("seed %d: %+v is no win that was let go", seed, missed)
			}
		}
		if missed := FindMissed(t.Context(), "id", played(t, rules, seed, true), match.Two); missed != nil {
			t.Errorf("seed %d: every win was taken, yet %+v", seed, missed)
		}
		ended, stop := context.WithCancel(t.Context())
		if stop(); FindMissed(ended, "id", recording, match.Two) != nil {
			t.Error("it goes on after it is told to stop")
		}
	}
	if found < 3 {
		t.Errorf("only %d wins were missed", found)
	}
}

func BenchmarkTableMissedWins(b *testing.B) {
	for _, preset := range []match.Preset{match.Clash, match.Party} {
		for _, rounds := range []int{3, 30} {
			rules, ticks := preset.Rules(), 0
			rules.Rounds = rounds
			recording := played(b, rules, 1, false)
			for round := range recording.Rounds() {
				ticks += len(recording.RoundMoves(round + 1))
			}
			b.Run(fmt.Sprintf("a %v match of %d ticks", preset, ticks), func(b *testing.B) {
				for b.Loop() {
					FindMissed(b.Context(), "id", recording, match.One)
				}
			})
		}
	}
}
