// Package review judges a round that has been played: where it turned, and how it was lost.
package review

import (
	"context"
	"slices"

	"snakeduel/ai"
	"snakeduel/match"
)

// Verdict is where a round turned, for one seat.
type Verdict struct {
	Chances  []float32 // the win chance after each tick, from tick 0; a draw counts as half
	Mistakes []Mistake // worst first, at most three; none where no one move lost the round
}

// Mistake is a move that threw away chances which never came back.
type Mistake struct {
	Tick           match.Tick // on which it was played: the choice was made on the board of Tick-1
	Played, Better match.Dir
	Before, After  float32 // the win chance with the better move, and with the one played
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

	maxSuspects = studyWaves*studiesAWave + maxTrials
)

// Round goes over a round of two snakes, from its start at tick 0. It judges a move only by what
// was on the board then, and gives the same verdict with any number of helpers. It holds about 20 bytes a
// tick. If ctx ends first, the verdict is empty.
func Round(ctx context.Context, start match.Match, moves []match.Moves, seat match.Seat, helpers Helpers) Verdict {
	if start.Board.Solo {
		return Verdict{}
	}
	r := review{seat: seat, tape: newTape(start, moves), team: newTeam(helpers)}
	ticks := len(r.tape.moves) + 1
	r.turns, r.chances, r.peaks = make([]turn, ticks), make([]float32, ticks), make([]float32, ticks-1)
	r.survey(ctx)
	for range studyWaves {
		r.study(ctx)
	}
	mistakes := r.mistakes(ctx)
	if ctx.Err() != nil {
		return Verdict{}
	}
	r.plot(mistakes)
	return Verdict{Chances: r.chances, Mistakes: mistakes}
}

type review struct {
	seat match.Seat
	tape tape
	team *team

	// By tick. The last tick is the round's end, and has no move and no peak.
	turns   []turn
	chances []float32 // the graph
	peaks   []float32 // the best chance that the seat had at any later tick
}

// turn is what the analysts found on one board.
type turn struct {
	chance  float32
	other   float32 // of the seat's best move but the one played, against the rival's best reply
	forced  bool
	studied bool
}

// judge gives the seat's chance on a board, and after each of its moves.
func (r *review) judge(ctx context.Context, a *ai.Analyst, board *match.State, nodes int) (float64, [4]float64) {
	switch board.Result() {
	case match.Undecided:
		found := a.Analyse(ctx, board, r.seat, nodes/max(r.team.Thrift, 1))
		return found.WinChance, found.Chances
	case match.Won(r.seat):
		return 1, [4]float64{}
	case match.NobodyWon:
		return 0.5, [4]float64{}
	default:
		return 0, [4]float64{}
	}
}

// look judges the board of a tick, and notes what it finds.
func (r *review) look(ctx context.Context, a *ai.Analyst, tick int, board *match.State, nodes int) {
	chance, others := r.judge(ctx, a, board, nodes)
	if tick < len(r.tape.moves) {
		others[r.tape.moves[tick][r.seat]] = 0
	}
	t := &r.turns[tick]
	t.chance, t.other = float32(chance), float32(slices.Max(others[:]))
	_, t.forced = onlyMove(board, r.seat)
}

func (r *review) survey(ctx context.Context) {
	nodes := min(surveyNodes/len(r.turns), studyNodes/2)
	r.team.share(ctx, len(r.tape.marks), func(a *ai.Analyst, stretch int) {
		for tick, board := range r.tape.stretch(stretch) {
			if ctx.Err() != nil {
				return
			}
			r.look(ctx, a, tick, board, nodes)
		}
	})
	r.draw()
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
	r.team.share(ctx, len(ticks), func(a *ai.Analyst, job int) {
		board := r.tape.at(ticks[job])
		r.look(ctx, a, ticks[job], &board, studyNodes)
	})
	r.draw()
}

// onlyMove is the move of a snake that has no choice on an undecided board.
func onlyMove(board *match.State, seat match.Seat) (d match.Dir, forced bool) {
	if board.Result() != match.Undecided {
		return d, false
	}
	return ai.OnlyMove(board, seat)
}

// crashed reports whether a snake is out by its own move alone. That move threw its chances
// away, even if the rival crashed as well and made it a draw.
func crashed(board *match.State, seat match.Seat) bool {
	out := board.Snakes[seat].Out
	return out != match.Alive && out != match.HeadOn
}

// draw brings chances and peaks up to date. A corridor can be longer than a search sees, so where
// the seat had no choice it was no better off than it turned out to be.
func (r *review) draw() {
	last := len(r.peaks)
	r.chances[last] = r.turns[last].chance
	var peak float32
	for tick := last - 1; tick >= 0; tick-- {
		if r.chances[tick] = r.turns[tick].chance; r.turns[tick].forced {
			r.chances[tick] = min(r.chances[tick], r.chances[tick+1])
		}
		peak = max(peak, r.chances[tick+1])
		r.peaks[tick] = peak
	}
	if last > 0 && crashed(&r.tape.end, r.seat) {
		r.peaks[last-1] = 0
	}
}

// plot puts the trials' figures in the graph, which had only a shallower look at those boards.
func (r *review) plot(mistakes []Mistake) {
	for _, m := range mistakes {
		if int(m.Tick) < len(r.peaks) {
			r.chances[m.Tick] = m.After
		}
	}
	for _, m := range mistakes {
		r.chances[m.Tick-1] = m.Before
	}
}

// suspects lists the ticks on which another move promised more than ever came after, most first.
func (r *review) suspects() (ticks []int) {
	lost := func(tick int) float32 { return r.turns[tick].other - r.peaks[tick] }
	for tick := range r.peaks {
		if lost(tick) <= slimChance/2 {
			continue
		}
		place := len(ticks)
		for place > 0 && lost(ticks[place-1]) < lost(tick) {
			place--
		}
		ticks = slices.Insert(ticks, place, tick)
		ticks = ticks[:min(len(ticks), maxSuspects)]
	}
	return ticks
}
