package arena

import (
	"cmp"

	"snakeduel/match"
)

// Tally sums up rounds in a fixed amount of memory. It can be compared with ==.
type Tally struct {
	Games, Draws              int
	Sides                     [2]SideTally
	Pairs                     Pairs
	Ticks, MinTicks, MaxTicks int
	BeforeOvertime            int       // rounds that ended before it began, draws included
	Durations                 Durations // of the rounds, at the rules' pace
}

// Pairs counts pairs of rounds by the first side's half points, from two losses to two wins.
type Pairs [5]int

// SideTally is one entrant's part of a Tally.
type SideTally struct {
	Name    string
	Wins    int
	Crashes [match.Starved + 1]int // by cause; Alive counts the rounds survived
	Faults
	Forfeits    int
	Forgiven    Pairs  // the tally's Pairs, had this side won the rounds that it forfeited
	SilentRound int    // the first in which none of its replies was usable, or 0
	LatestCause string // a cause from the last round that had one
}

// MeanTicks is the mean length of a round.
func (t *Tally) MeanTicks() float64 { return float64(t.Ticks) / float64(max(t.Games, 1)) }

// halfPointsIfWon is what the first side gets when each side wins.
var halfPointsIfWon = [2]int{First: 2, Second: 0}

func (t *Tally) addPair(rounds []Round) {
	var played int
	var forgiven [2]int
	for i := range rounds {
		r := &rounds[i]
		halfPoints := t.add(r)
		played += halfPoints
		for seat, forfeited := range r.Forfeited {
			if side := r.side(match.Seat(seat)); forfeited {
				forgiven[side] += halfPointsIfWon[side]
			} else {
				forgiven[side] += halfPoints
			}
		}
	}
	// A lone round stands for a pair with that result twice.
	t.Pairs[played*2/len(rounds)]++
	for side, halfPoints := range forgiven {
		t.Sides[side].Forgiven[halfPoints*2/len(rounds)]++
	}
}

// add counts a round and returns the first side's half points.
func (t *Tally) add(r *Round) int {
	ticks := len(r.Moves)
	if t.Games++; t.Games == 1 {
		t.MinTicks = ticks
	}
	t.Ticks += ticks
	t.MinTicks, t.MaxTicks = min(t.MinTicks, ticks), max(t.MaxTicks, ticks)
	t.Durations.add(r.Duration)
	if !r.ReachedOvertime {
		t.BeforeOvertime++
	}
	for _, seat := range [...]match.Seat{match.One, match.Two} {
		t.Sides[r.side(seat)].addRound(r, seat)
	}
	winner, ok := r.Result.Winner()
	if !ok {
		t.Draws++
		return 1
	}
	t.Sides[r.side(winner)].Wins++
	return halfPointsIfWon[r.side(winner)]
}

func (s *SideTally) addRound(r *Round, seat match.Seat) {
	s.Crashes[r.Causes[seat]]++
	faults := r.Faults[seat]
	s.add(faults)
	s.LatestCause = cmp.Or(faults.FirstBroken, faults.FirstLate, s.LatestCause)
	if r.Forfeited[seat] {
		s.Forfeits++
	}
	// One reply is too few to judge by.
	if ticks := len(r.Moves); ticks > 1 && faults.Late+faults.Broken == ticks {
		s.SilentRound = cmp.Or(s.SilentRound, r.Number)
	}
}
