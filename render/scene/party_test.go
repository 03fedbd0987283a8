package scene

import (
	"context"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// partyRounds are played until they have brought every prize, and many a trip through a portal.
var partyRounds = sync.OnceValue(func() (rounds []*replay.Recording) {
	taken, jumps := map[match.Item]bool{}, 0
	for seed := match.Seed(1); len(taken) <= int(match.Crown) || jumps < 10; seed++ {
		m, err := match.New(match.Party.Rules(), seed)
		if err != nil || seed > 100 {
			panic("party is not what these tests take it for")
		}
		recording, players := replay.New(&m, [2]string{"One", "Two"}), [2]ai.Player{ai.Level(4).Player(), ai.Level(4).Player()}
		for seat, player := range players {
			player.Start(context.Background(), ai.RoundOf(&m, match.Seat(seat)))
		}
		for m.Board.Result() == match.Undecided {
			var moves match.Moves
			for seat, player := range players {
				moves[seat] = player.Move(context.Background(), &m.Board, time.Millisecond).Move
			}
			events := m.Step(moves)
			recording.Add(&m, moves)
			for seat, item := range events.Took {
				if taken[item] = true; events.Jumped[seat] {
					jumps++
				}
			}
		}
		rounds = append(rounds, recording)
	}
	return rounds
})

// showing is a round on its way through a scene.
type showing struct {
	*Scene
	game      *game.Game
	presenter *present.Presenter
	frame     view.View
}

func show(recording *replay.Recording) *showing {
	s := &showing{Scene: New(nil), game: game.New(recording, nil)}
	s.game.Play()
	s.presenter = present.New(s.game)
	s.frame.Layout, s.frame.Stage = view.Arena, &s.presenter.Stage
	return s
}

// next draws a frame, and reports whether the round goes on.
func (s *showing) next(elapsed time.Duration) bool {
	s.presenter.Advance(elapsed, func(game.Event) bool { return true })
	s.frame.Cues = s.presenter.Cues
	s.React(&s.frame)
	s.Draw(&s.frame, 800, 600)
	return s.game.Phase == view.Playing
}

// cells is a field on which a pixel is a cell.
var cells = field{cell: 1}

func TestNoBodyIsDrawnBetweenTheEndsOfAPortal(t *testing.T) {
	for _, recording := range partyRounds() {
		for s := show(recording); s.next(37 * time.Millisecond); {
			const cell = 30
			s.Begin(800, 600, black)
			s.snakes(field{cell: cell}, s.frame.Stage, &s.effects)
			for triangle := range slices.Chunk(s.Vertices, 3) {
				if side := triangle[0].Position.Sub(triangle[2].Position).Len(); !(side < 3*cell) {
					t.Fatalf("a side of %.0f pixels in\n%s", side, sketch.Draw(&s.game.Match.Board))
				}
			}
		}
	}
}

func TestHeadsAndTailsNeverJump(t *testing.T) {
	const elapsed = 10 * time.Millisecond
	for _, recording := range partyRounds() {
		s := show(recording)
		var last [2]struct{ head, tip canvas.Vec }
		for first := true; s.next(elapsed); first = false {
			stage, board := s.frame.Stage, &s.game.Match.Board
			// smooth allows a step of that many cells a tick, and any from one end of a portal to the other.
			smooth := func(from, to canvas.Vec, speed float32) bool {
				return to.Sub(from).Len() < 1.2*speed*share(elapsed, stage.Match.Interval()) || slices.ContainsFunc(board.Portals(), func(p match.Portal) bool {
					return min(cells.centre(p[0]).Sub(to).Len(), cells.centre(p[1]).Sub(to).Len()) < 0.6+speed/8
				})
			}
			for _, seat := range board.Seats() {
				b := s.lay(cells, stage, seat)
				head, tip := poseHead(cells, stage, seat, &b, false).at[0], b.rib(min(int(b.tip), len(b.spine)-1), b.tip).Centre
				tailSpeed := float32(1)
				if board.AllStones() != (match.Bitboard{}) {
					tailSpeed += match.StoneCells
				}
				if was := last[seat]; !first && (!smooth(was.head, head, 1) || !smooth(was.tip, tip, tailSpeed)) {
					t.Fatalf("snake %d went from %v to %v and %v in\n%s", seat, was, head, tip, sketch.Draw(board))
				}
				last[seat].head, last[seat].tip = head, tip
			}
		}
	}
}

func TestFramesOfPartyDoNotAllocate(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the runtime allocates for each thread that it starts
	for _, recording := range partyRounds() {
		s := show(recording)
		s.next(0)
		// What may grow once has its room already: the buffers, and the score's figures.
		s.Vertices, s.Batches, s.spine = make([]canvas.Vertex, 0, 1<<16), make([]canvas.Batch, 0, 256), make([]joint, 0, 1024)
		s.presenter.Cues = make([]view.Cue, 0, 16)
		for figure := range 10 {
			s.game.Match.Board.Snakes[match.One].Score = int32(figure)
			s.next(0)
		}
		s.game.Seek(1, 0)
		var before, after runtime.MemStats
		debug.FreeOSMemory() // and when it collects
		runtime.ReadMemStats(&before)
		for s.game.Match.Board.Tick < min(s.game.Recorded()-1, 300) {
			s.next(50 * time.Millisecond)
		}
		if runtime.ReadMemStats(&after); after.Mallocs > before.Mallocs {
			t.Errorf("%d allocations in the round of seed %d", after.Mallocs-before.Mallocs, s.game.Match.Seed)
		}
	}
}

func BenchmarkFrameOfParty(b *testing.B) {
	rounds := partyRounds()
	s, shown := show(rounds[0]), 0
	for b.Loop() {
		if !s.next(time.Second / 60) {
			b.StopTimer()
			shown++
			s = show(rounds[shown%len(rounds)])
			s.next(0)
			b.StartTimer()
		}
	}
}

func TestNothingMovesForShowWithReducedMotionOrInAFilm(t *testing.T) {
	board := sketch.Board(`
		1 . . . . . . $
		. > A . i . B <
		* . . % . . . 1`)
	for _, c := range []struct {
		layout      view.Layout
		calm, moves bool
	}{{view.Arena, false, true}, {view.Arena, true, false}, {view.Cinema, false, false}} {
		s, v := New(nil), view.View{Page: view.Page{Layout: c.layout, Stage: view.Still(match.Match{Board: board})}, Look: view.Look{Calm: c.calm}}
		s.Draw(&v, 800, 600)
		first := slices.Clone(s.Vertices)
		v.Stage.Time += 300 * time.Millisecond
		if s.Draw(&v, 800, 600); slices.Equal(first, s.Vertices) == c.moves {
			t.Errorf("%+v: it is the other way", c)
		}
	}
}

func TestAnExpectedLineFollowsPortalsAndWaitsOutIce(t *testing.T) {
	board := sketch.Board(`
		> A . 1 . . . . 1 . . .
		> B . . . . . . . . . .`)
	board.Snakes[match.One].Frozen = 2
	line := []match.Dir{match.Down, match.Right, match.Right}
	got := slices.Collect(expected(&board, match.One, line))
	if want := []step{{match.At(2, 0), match.Right}, {match.At(9, 0), match.Right}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLessonsShowWhatTheySay(t *testing.T) {
	for _, l := range prizeLessons {
		board := &l.stage().Match.Board
		one, two := &board.Snakes[match.One], &board.Snakes[match.Two]
		shown := map[match.Item]bool{
			match.Golden: board.Coming(),
			match.Ice:    two.Frozen > 0,
			match.Stone:  board.Stones[match.One].Count() >= int(board.Size.H),
			match.Crown:  l.lengths[match.One] < l.lengths[match.Two] && one.Length > two.Length,
			match.Nothing: slices.ContainsFunc(board.List(match.One)[1:], func(c match.Cell) bool {
				_, _, through := board.Through(c, board.Trail(c))
				return through
			}),
		}
		if !shown[l.item] || board.Result() != match.Undecided {
			t.Errorf("%s shows\n%s", l.title, sketch.Draw(board))
		}
	}
}

func TestOnlyItsRivalIsWarnedOfAStone(t *testing.T) {
	board := sketch.Board(`
		> A . . .
		. . . B <`)
	for seat, c := range [2]match.Cell{match.At(2, 0), match.At(2, 1)} {
		board.Walls.Add(c)
		board.Stones[match.One].Add(c)
		if got := fatalReplies(&board, match.Seat(seat), board.Snakes[seat].Heading); got != seat*len(match.Dirs) {
			t.Errorf("%d replies are said to put snake %d out", got, seat)
		}
	}
}
