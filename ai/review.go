package ai

import (
	"cmp"
	"context"
	"math"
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
	studyWaves   = 8
	studiesAWave = 4
	trialNodes   = 15_000 // for one pair of moves on a suspect tick
	maxTrials    = 5
)

const (
	maxMistakes = 3
	// A move is to blame if it lost this much win chance, or nearly all of a slimChance.
	blameLoss  = 0.2
	slimChance = 0.04
	// A guess is fair if making it this often is as good as always playing the better move.
	fairShare = 0.3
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

// judge gives the seat's chance on a board, and after each of its moves. A search lets the
// other side reply knowing its move, so the truth lies between the two seats' searches.
func (r *review) judge(ctx context.Context, a *Analyst, board *match.State, nodes int) (float64, [4]float64) {
	switch board.Result() {
	case match.Undecided:
		ours, theirs := a.Analyse(ctx, board, r.seat, nodes/2), a.Analyse(ctx, board, r.seat.Rival(), nodes/2)
		return (ours.WinChance + 1 - theirs.WinChance) / 2, ours.Chances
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

func (r *review) chances() []float64 {
	chances := make([]float64, len(r.turns))
	for tick := range r.turns {
		chances[tick] = r.turns[tick].chance
	}
	return chances
}

// better is the best move that was not played.
func (t *turn) better(seat match.Seat) match.Dir {
	best := t.board.Snakes[seat].Heading
	for _, d := range match.Dirs {
		if d != t.moves[seat] && (best == t.moves[seat] || t.chances[d] > t.chances[best]) {
			best = d
		}
	}
	return best
}

// peaks gives, for each tick, the best chance that the seat had at any later one.
func (r *review) peaks() []float64 {
	peaks := make([]float64, len(r.turns))
	for tick := len(r.turns) - 2; tick >= 0; tick-- {
		peaks[tick] = max(peaks[tick+1], r.turns[tick+1].chance)
	}
	return peaks
}

// suspects lists the ticks on which another move promised more than ever came after, most first.
func (r *review) suspects() (ticks []int) {
	lost := r.peaks()
	for tick := range len(r.turns) - 1 {
		t := &r.turns[tick]
		if lost[tick] = t.chances[t.better(r.seat)] - lost[tick]; lost[tick] > slimChance/2 {
			ticks = append(ticks, tick)
		}
	}
	slices.SortStableFunc(ticks, func(a, b int) int { return cmp.Compare(lost[b], lost[a]) })
	return ticks
}

// payoffs is the seat's chance after one of its moves, for each of the rival's.
type payoffs [4]float64

// mistakes tries the main suspects, with the played and the better move against every reply.
func (r *review) mistakes(ctx context.Context) (found []Mistake) {
	ticks := r.suspects()
	ticks = ticks[:min(len(ticks), maxTrials)]
	trials := make([][2]payoffs, len(ticks))
	r.each(ctx, len(ticks)*8, func(a *Analyst, job int) {
		trial, choice, reply := job/8, job/4%2, match.Dir(job%4)
		t := &r.turns[ticks[trial]]
		moves, next := t.moves, t.board
		if moves[r.seat.Rival()] = reply; choice == 1 {
			moves[r.seat] = t.better(r.seat)
		}
		next.Step(moves) // spawns no apple, so nobody is blamed for missing one
		trials[trial][choice][reply], _ = r.judge(ctx, a, &next, trialNodes)
	})
	peaks := r.peaks()
	for i, tick := range ticks {
		t, played, better := &r.turns[tick], trials[i][0], trials[i][1]
		before, after := slices.Min(better[:]), played[t.moves[r.seat.Rival()]]
		if blameworthy(before, max(after, peaks[tick])) && !fairGuess(played, better) {
			found = append(found, Mistake{t.board.Tick + 1, t.moves[r.seat], t.better(r.seat), before, after})
		}
	}
	slices.SortStableFunc(found, func(a, b Mistake) int { return cmp.Compare(b.Before-b.After, a.Before-a.After) })
	return found[:min(len(found), maxMistakes)]
}

func blameworthy(before, after float64) bool {
	return before-after >= blameLoss || before >= slimChance && after < before/10
}

// fairGuess reports whether a sound player would often play that move too, because always
// playing the better one is no safer against a rival who expects it.
func fairGuess(played, better payoffs) bool {
	mixed := math.Inf(1)
	for reply := range played {
		mixed = min(mixed, fairShare*played[reply]+(1-fairShare)*better[reply])
	}
	return mixed >= slices.Min(better[:])
}
