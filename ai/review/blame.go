package review

import (
	"cmp"
	"context"
	"slices"

	"snakeduel/ai"
	"snakeduel/match"
)

const (
	maxMistakes = 3
	// A move is to blame if it lost this much win chance, or four fifths of a slimChance.
	blameLoss  = 0.2
	slimChance = 0.04
	// A guess is fair if making it fairShare of the time keeps fairKeep of the win chance.
	fairShare = 0.3
	fairKeep  = 0.93
)

// trial is the seat's win chance after each of its moves and each of the rival's, by Dir.
type trial [4][4]float64

// mistakes tries the main suspects, and gives those that are to blame.
func (r *review) mistakes(ctx context.Context) (found []Mistake) {
	ticks := r.suspects()
	ticks = ticks[:min(len(ticks), maxTrials)]
	trials := make([]trial, len(ticks))
	r.team.share(ctx, len(ticks)*16, func(a *ai.Analyst, job int) {
		i, own, reply := job/16, match.Dir(job/4%4), match.Dir(job%4)
		trials[i][own][reply] = r.outcome(ctx, a, r.tape.at(ticks[i]), ai.Joint(r.seat, own, reply))
	})
	for i, tick := range ticks {
		moves, chances := r.tape.moves[tick], &trials[i]
		m := Mistake{Tick: match.Tick(tick + 1), Played: moves[r.seat]}
		m.After = float32(chances[m.Played][moves[r.seat.Rival()]])
		m.Better, m.Before = chances.best(m.Played, 0)
		_, guessing := chances.best(m.Played, fairShare)
		if guessing < fairKeep*m.Before && blameworthy(m.Before, max(m.After, r.peaks[tick])) {
			found = append(found, m)
		}
	}
	slices.SortStableFunc(found, func(a, b Mistake) int { return cmp.Compare(b.Before-b.After, a.Before-a.After) })
	return found[:min(len(found), maxMistakes)]
}

// outcome is the seat's chance after a turn and the forced moves that follow it. No apple
// appears meanwhile, so nobody is blamed for not foreseeing one.
func (r *review) outcome(ctx context.Context, a *ai.Analyst, board match.State, moves match.Moves) float64 {
	if board.Step(moves); crashed(&board, r.seat) {
		return 0
	}
	chance, _ := r.judge(ctx, a, &board, trialNodes)
	from := board.Tick
	for own, forced := onlyMove(&board, r.seat); forced && board.Tick < from+maxForced; own, forced = onlyMove(&board, r.seat) {
		board.Step(ai.Joint(r.seat, own, a.Analyse(ctx, &board, r.seat.Rival(), forcedNodes).Move))
	}
	if board.Tick == from {
		return chance
	}
	later, _ := r.judge(ctx, a, &board, trialNodes)
	return min(chance, later)
}

// best solves the turn for a seat that must make the played move at least that share of the
// time. It gives the other move to make most often, and the chance that the seat can be sure of.
func (t *trial) best(played match.Dir, share float64) (other match.Dir, secured float32) {
	var bound trial
	for own := range t {
		for reply, chance := range t[own] {
			bound[own][reply] = share*t[played][reply] + (1-share)*chance
		}
	}
	mix, chance := ai.Solve(bound)
	mix[played] = -1
	return match.Dir(slices.Index(mix[:], slices.Max(mix[:]))), float32(chance)
}

func blameworthy(before, after float32) bool {
	return before-after >= blameLoss || before >= slimChance && after < before/5
}
