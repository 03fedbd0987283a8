package arena

import "snakeduel/match"

// Tally sums up rounds in a fixed amount of memory. It can be compared with ==.
type Tally struct {
	Games, Draws int
	Sides        [2]SideTally
	// Pairs counts the pairs by the first side's half points, from two losses to two wins.
	Pairs                     [5]int
	Ticks, MinTicks, MaxTicks int
}

// SideTally is one entrant's part of a Tally.
type SideTally struct {
	Name    string
	Wins    int
	Crashes [match.Starved + 1]int // by cause; Alive counts the rounds survived
	Faults
}

// MeanTicks is the mean length of a round.
func (t *Tally) MeanTicks() float64 { return float64(t.Ticks) / float64(max(t.Games, 1)) }

func (t *Tally) addPair(rounds []Round) {
	halfPoints := 0
	for i := range rounds {
		halfPoints += t.add(&rounds[i])
	}
	t.Pairs[halfPoints*2/len(rounds)]++ // a lone round stands for a pair with that result twice
}

// add counts a round and returns the first side's half points.
func (t *Tally) add(r *Round) int {
	ticks := len(r.Moves)
	if t.Games++; t.Games == 1 {
		t.MinTicks = ticks
	}
	t.Ticks += ticks
	t.MinTicks, t.MaxTicks = min(t.MinTicks, ticks), max(t.MaxTicks, ticks)
	for seat, cause := range r.Causes {
		side := &t.Sides[r.side(match.Seat(seat))]
		side.Crashes[cause]++
		side.Late += r.Faults[seat].Late
		side.Broken += r.Faults[seat].Broken
	}
	winner, ok := r.Result.Winner()
	if !ok {
		t.Draws++
		return 1
	}
	t.Sides[r.side(winner)].Wins++
	if r.side(winner) == First {
		return 2
	}
	return 0
}
