package ai

import (
	"context"

	"snakeduel/match"
)

// seated is what every built-in player keeps of a Round.
type seated struct {
	seat match.Seat
	seed match.Seed
}

func (s *seated) Start(_ context.Context, round Round) {
	random := match.NewRandom(round.Seed, round.Number, round.Seat)
	s.seat, s.seed = round.Seat, match.Seed(random.Uint64())
}

func (*seated) End(context.Context, *match.State) {}

// random is the generator for one tick, so that a rewind meets the same choices again.
func (s *seated) random(tick match.Tick) match.Random {
	return match.NewRandom(s.seed, int(tick), s.seat)
}

func shuffled(random *match.Random) [4]match.Dir {
	dirs := match.Dirs
	for i := range dirs {
		j := random.IntN(i + 1)
		dirs[i], dirs[j] = dirs[j], dirs[i]
	}
	return dirs
}
