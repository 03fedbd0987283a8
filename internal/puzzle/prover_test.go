package puzzle

import (
	"slices"
	"testing"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// plainly is the definition of a forced win, with nothing left out.
func plainly(board match.State, seat match.Seat, turns int) bool {
	if board.Result() != match.Undecided || turns == 0 {
		return board.Result() == match.Won(seat)
	}
	return slices.ContainsFunc(match.Dirs[:], func(move match.Dir) bool {
		return !slices.ContainsFunc(match.Dirs[:], func(reply match.Dir) bool {
			var moves match.Moves
			after := board
			moves[seat], moves[seat.Rival()] = move, reply
			after.Step(moves)
			return !plainly(after, seat, turns-1)
		})
	})
}

// wander plays a round of random open moves, and shows each board.
func wander(t testing.TB, rules match.Rules, seed match.Seed, visit func(*match.State)) {
	m, err := match.New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	random := match.NewRandom(seed, 0, match.One)
	for m.Board.Result() == match.Undecided {
		visit(&m.Board)
		var moves match.Moves
		for _, seat := range m.Board.Seats() {
			open := choices(&m.Board, seat)
			moves[seat] = open[random.IntN(len(open))]
		}
		m.Step(moves)
	}
}

func TestTheProversShortCutsChangeNoAnswer(t *testing.T) {
	small, wrapping, portals := match.Party.Rules(), match.Party.Rules(), match.Party.Rules()
	small.Map, small.Size, small.Clearance = match.Open, match.Size{W: 9, H: 8}, 0
	wrapping.Map, wrapping.Size, wrapping.Wrap = match.Open, match.Size{W: 7, H: 7}, true
	drawn, err := match.ParseMap("", ".........\n.A.......\n.........\n.........\n.........\n.........\n.......A.\n.........")
	if err != nil {
		t.Fatal(err)
	}
	portals.SetMap(drawn)
	const turns = 5
	for name, rules := range map[string]match.Rules{"prizes": small, "wrapping": wrapping, "portals": portals, "hunger": match.Battlesnake.Rules()} {
		wins := 0
		for seed := range match.Seed(80) {
			wander(t, rules, seed, func(board *match.State) {
				seat := match.Seat(board.Tick & 1)
				prover := Prover{Seat: seat}
				if want := plainly(*board, seat, turns); prover.Wins(board, turns) != want {
					t.Fatalf("%s, seed %d, tick %d: seat %d wins is %v on\n%s", name, seed, board.Tick, seat, want, sketch.Draw(board))
				} else if want {
					wins++
				}
			})
		}
		if wins < 10 {
			t.Errorf("%s: only %d wins were compared", name, wins)
		}
	}
}

func TestIceCatchesARivalThatWouldOutrun(t *testing.T) {
	board := sketch.Board(`
		> > > > A i . . . .
		# # # # # . # # # #
		# # # # # . # # # #
		# # # # # v # # # #
		# # # # # B # # # #
		# # # # # . # # # #
		# # # # # . # # # #
		# # # # # . # # # #
		# # # # # . # # # #`)
	if outruns(&board, match.Two, 3) {
		t.Error("a rival that can be frozen is not sure to keep ahead")
	}
	board.Pickup = match.Prize{}
	if !outruns(&board, match.Two, 3) || outruns(&board, match.Two, 5) {
		t.Error("it has four cells to run")
	}
}

func TestAProofAllocatesNothing(t *testing.T) {
	p, prover := Shipped()[len(Lessons)].Problem(), Prover{}
	if allocations := testing.AllocsPerRun(10, func() { prover.Wins(&p.Board, p.Turns) }); allocations > 0 || prover.Nodes == 0 {
		t.Errorf("%v allocations in %d nodes", allocations, prover.Nodes)
	}
}

// Every line that a solver can take through a puzzle ends as its verdict says.
func TestVerdicts(t *testing.T) {
	var walk func(p Problem)
	walk = func(p Problem) {
		verdicts, _ := p.Judge()
		for move, verdict := range verdicts {
			if open := slices.Contains(Open(&p.Board, p.Seat), match.Dir(move)); open != (verdict.Line != nil) {
				t.Fatalf("%v is open: %v, but has the line %v", match.Dir(move), open, verdict.Line)
			} else if !open {
				continue
			}
			prover, after := Prover{Seat: p.Seat}, p.After(verdict.Line)
			switch turns, wins := prover.Fastest(&after.Board, after.Turns); {
			case verdict.Line[0][p.Seat] != match.Dir(move) || wins != verdict.Wins:
				t.Fatalf("%+v does not fit %v on\n%s", verdict, match.Dir(move), sketch.Draw(&p.Board))
			case wins && turns != after.Turns:
				t.Fatalf("the defence %v lasts %d turns of %d on\n%s", verdict.Line, turns, after.Turns, sketch.Draw(&p.Board))
			case !wins && !after.Over() && after.Turns > 0:
				t.Fatalf("the refutation %v stops early on\n%s", verdict.Line, sketch.Draw(&p.Board))
			case wins && !after.Over():
				walk(after)
			}
		}
	}
	for _, p := range Shipped() {
		walk(p.Problem())
	}
}

func TestTheRestPlaysItselfOnceEveryMoveWinsAndNoSooner(t *testing.T) {
	spared := 0
	for _, shipped := range Shipped() {
		prover, ticks := Prover{}, []match.Moves(nil)
		for p, asked := shipped.Problem(), false; !p.Over(); p, ticks = p.After(ticks[:1]), ticks[1:] {
			winning := prover.Winning(&p.Board, p.Turns)
			takesThought := len(winning) < len(Open(&p.Board, p.Seat))
			if len(ticks) > 0 {
				if spared++; takesThought || !asked {
					t.Fatalf("%v plays itself with %d turns left, after a real choice: %v", shipped, p.Turns, asked)
				}
				continue
			}
			verdicts, _ := p.Judge()
			ticks, asked = verdicts[winning[0]].Line, takesThought
		}
	}
	if spared < len(Shipped()) {
		t.Errorf("only %d moves played themselves", spared)
	}
}

func BenchmarkTablePuzzle(b *testing.B) {
	b.Run("judging a first turn, on average", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			Shipped()[i%len(Shipped())].Problem().Judge()
		}
	})
	b.Run("proving all that ship", func(b *testing.B) {
		for b.Loop() {
			for _, p := range Shipped() {
				board, prover := p.Problem().Board, Prover{}
				prover.Winning(&board, p.Turns)
			}
		}
	})
}
