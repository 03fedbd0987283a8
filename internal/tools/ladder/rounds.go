package main

import (
	"fmt"
	"slices"
	"time"

	"snakeduel/ai/review"
	"snakeduel/internal/arena"
	"snakeduel/match"
)

// mean is a running average.
type mean struct {
	sum   float64
	count int
}

func (m *mean) add(value float64) { m.sum, m.count = m.sum+value, m.count+1 }

func (m *mean) note(yes bool) {
	if m.count++; yes {
		m.sum++
	}
}

func (m mean) value() float64   { return m.sum / float64(max(m.count, 1)) }
func (m mean) percent() float64 { return 100 * m.value() }

// points is a seat's score for a round: a draw is half.
func points(result match.Result, seat match.Seat) float64 {
	return map[match.Result]float64{match.Won(seat): 1, match.NobodyWon: 0.5}[result]
}

// rounds sums up a pair's rounds, for its first player.
type rounds struct {
	rules                              match.Rules
	score, wins, draws, beforeOvertime mean
	betterFed                          mean    // wins of the snake with more apples, where one had more
	apples                             [2]mean // by side
	gifts, shutIn                      [2]mean // of each side's losses
	durations                          []time.Duration
}

func (o *options) measure(pair string, rules match.Rules) (*rounds, error) {
	seen := &rounds{rules: rules}
	return seen, o.play(pair, rules, seen.add)
}

func (r *rounds) add(round *arena.Round) error {
	m, err := match.New(r.rules, round.Seed)
	finish := review.Ending(m, round.Moves)
	var duration time.Duration
	for _, moves := range round.Moves {
		duration += m.Interval()
		m.Step(moves)
	}
	r.durations = append(r.durations, duration)
	first, second := round.FirstSeat, round.FirstSeat.Rival()
	r.score.add(points(round.Result, first))
	r.wins.note(round.Result == match.Won(first))
	r.draws.note(round.Result == match.NobodyWon)
	r.beforeOvertime.note(!m.Board.InOvertime())
	if winner, decisive := round.Result.Winner(); decisive {
		loser := winner.Rival()
		blunder, atOnce := finish.Fates[loser] == review.Blunder, finish.Decided == m.Board.Tick
		r.gifts[loser^first].note(blunder && atOnce)
		r.shutIn[loser^first].note(blunder && !atOnce)
	}
	ate, rivalAte := m.Board.Snakes[first].Score, m.Board.Snakes[second].Score
	r.apples[arena.First].add(float64(ate))
	r.apples[arena.Second].add(float64(rivalAte))
	if ate != rivalAte {
		r.betterFed.note(ate > rivalAte && round.Result == match.Won(first) || ate < rivalAte && round.Result == match.Won(second))
	}
	return err
}

func (r *rounds) median() time.Duration {
	return slices.Sorted(slices.Values(r.durations))[len(r.durations)/2]
}

const roundsHeading = " score    wins   draws  median round  before overtime  more apples wins  apples each       gifts     shut in"

func (r *rounds) String() string {
	return fmt.Sprintf("%5.1f%% %6.1f%% %6.1f%% %11.1f s %15.0f%% %16.0f%% %6.1f %5.1f %5.0f%% %3.0f%% %5.0f%% %3.0f%%",
		r.score.percent(), r.wins.percent(), r.draws.percent(), r.median().Seconds(), r.beforeOvertime.percent(),
		r.betterFed.percent(), r.apples[arena.First].value(), r.apples[arena.Second].value(),
		r.gifts[arena.First].percent(), r.gifts[arena.Second].percent(), r.shutIn[arena.First].percent(), r.shutIn[arena.Second].percent())
}
