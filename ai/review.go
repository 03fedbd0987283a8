package ai

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"snakeduel/match"
)

// Verdict is where a round turned, for one seat.
type Verdict struct {
	Chances  []float64 // the win chance after each tick, from tick 0; a draw counts as half
	Mistakes []Mistake // worst first, at most three; none where no one move lost the round
}

// Mistake is a move that threw away chances which never came back.
type Mistake struct {
	Tick           match.Tick // on which it was played: the choice was made on the board of Tick-1
	Played, Better match.Dir
	Before, After  float64 // the win chance with the better move, and with the one played
}

// A review's effort is counted in nodes, so that every machine gives the same verdict.
const (
	surveyNodes  = 900_000 // for a glance at every tick
	studyNodes   = 30_000  // for a second look at one tick
	studyWaves   = 10
	studiesAWave = 4
	trialNodes   = 15_000 // for one pair of moves on a suspect tick
	maxTrials    = 5
	forcedNodes  = 100 // for the rival's move while the seat has no choice
	maxForced    = 100 // ticks
)

// Review goes over a round of two snakes, from its start at tick 0, on all cores. It judges a
// move only by what was on the board then. If ctx ends first, the verdict is empty.
func Review(ctx context.Context, start match.Match, moves []match.Moves, seat match.Seat) Verdict {
	if start.Board.Solo {
		return Verdict{}
	}
	r := review{seat: seat, analysts: make([]*Analyst, min(runtime.GOMAXPROCS(0), 8))}
	for _, played := range moves {
		if start.Board.Result() == match.Undecided {
			r.turns = append(r.turns, turn{board: start.Board, moves: played})
			start.Step(played)
		}
	}
	r.turns = append(r.turns, turn{board: start.Board})
	r.survey(ctx)
	for range studyWaves {
		r.study(ctx)
	}
	verdict := Verdict{Chances: r.chances(), Mistakes: r.mistakes(ctx)}
	if ctx.Err() != nil {
		return Verdict{}
	}
	return verdict
}

type review struct {
	seat     match.Seat
	turns    []turn // by tick; the last is the round's end, and has no moves
	analysts []*Analyst
}

// turn is a board and what was played on it.
type turn struct {
	board   match.State
	moves   match.Moves
	chance  float64    // of the board
	chances [4]float64 // of each of the seat's moves, against the rival's best reply to it
	studied bool
}

// each shares out n jobs among the analysts.
func (r *review) each(ctx context.Context, n int, do func(a *Analyst, job int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for i := range r.analysts {
		workers.Go(func() {
			if r.analysts[i] == nil {
				r.analysts[i] = NewAnalyst()
			}
			for job := int(next.Add(1)) - 1; job < n && ctx.Err() == nil; job = int(next.Add(1)) - 1 {
				do(r.analysts[i], job)
			}
		})
	}
	workers.Wait()
}

// judge gives the seat's chance on a board, and after each of its moves.
func (r *review) judge(ctx context.Context, a *Analyst, board *match.State, nodes int) (float64, [4]float64) {
	switch board.Result() {
	case match.Undecided:
		found := a.Analyse(ctx, board, r.seat, nodes)
		return found.WinChance, found.Chances
	case match.Won(r.seat):
		return 1, [4]float64{}
	case match.NobodyWon:
		return 0.5, [4]float64{}
	default:
		return 0, [4]float64{}
	}
}

func (r *review) survey(ctx context.Context) {
	nodes := min(surveyNodes/len(r.turns), studyNodes/2)
	r.each(ctx, len(r.turns), func(a *Analyst, tick int) {
		t := &r.turns[tick]
		t.chance, t.chances = r.judge(ctx, a, &t.board, nodes)
	})
}

// study looks again at the most suspect ticks and those just before. Where it finds that the
// round was lost already, the suspicion moves back, towards the move that lost it.
func (r *review) study(ctx context.Context) {
	var ticks []int
	for _, suspect := range r.suspects() {
		for tick := suspect; tick >= max(suspect-1, 0) && len(ticks) < studiesAWave; tick-- {
			if !r.turns[tick].studied {
				r.turns[tick].studied = true
				ticks = append(ticks, tick)
			}
		}
	}
	r.each(ctx, len(ticks), func(a *Analyst, job int) {
		t := &r.turns[ticks[job]]
		t.chance, t.chances = r.judge(ctx, a, &t.board, studyNodes)
	})
}

// forced reports whether a snake has no choice of move on an undecided board.
func forced(board *match.State, seat match.Seat) bool {
	return board.Result() == match.Undecided && openMoves(board, seat).n == 1
}

// crashed reports whether a snake is out by its own move alone. That move threw its chances
// away, even if the rival crashed as well and made it a draw.
func crashed(board *match.State, seat match.Seat) bool {
	out := board.Snakes[seat].Out
	return out != match.Alive && out != match.HeadOn
}

// chances is the graph. A corridor can be longer than a search sees, so where the seat had no
// choice it was no better off than it turned out to be.
func (r *review) chances() []float64 {
	chances := make([]float64, len(r.turns))
	for tick := len(r.turns) - 1; tick >= 0; tick-- {
		chances[tick] = r.turns[tick].chance
		if tick+1 < len(chances) && forced(&r.turns[tick].board, r.seat) {
			chances[tick] = min(chances[tick], chances[tick+1])
		}
	}
	return chances
}

// peaks gives, for each tick but the last, the best chance that the seat had at any later one.
func (r *review) peaks() []float64 {
	peaks := r.chances()[1:]
	for tick := len(peaks) - 2; tick >= 0; tick-- {
		peaks[tick] = max(peaks[tick], peaks[tick+1])
	}
	if last := len(peaks); crashed(&r.turns[last].board, r.seat) && last > 0 {
		peaks[last-1] = 0
	}
	return peaks
}

// suspects lists the ticks on which another move promised more than ever came after, most first.
func (r *review) suspects() (ticks []int) {
	lost := r.peaks()
	for tick, peak := range lost {
		others := r.turns[tick].chances
		others[r.turns[tick].moves[r.seat]] = 0
		if lost[tick] = slices.Max(others[:]) - peak; lost[tick] > slimChance/2 {
			ticks = append(ticks, tick)
		}
	}
	slices.SortStableFunc(ticks, func(a, b int) int { return cmp.Compare(lost[b], lost[a]) })
	return ticks
}
