package arena

import (
	"cmp"
	"fmt"

	"snakeduel/ai"
)

// A bot forfeits a round that it fails to win within blameTicks of an unusable reply. A run allows
// it spareForfeits, and one more for each roundsPerForfeit rounds, but never over half of them.
const (
	blameTicks       = 5
	spareForfeits    = 2
	roundsPerForfeit = 10
)

// Faults counts a remote bot's replies that could not be used, and keeps the first cause of each kind.
type Faults struct {
	Late, Broken           int
	FirstLate, FirstBroken string
}

func faultsOf(decision *ai.Decision) (f Faults) {
	var cause string
	if decision.Cause != nil {
		cause = decision.Cause.Error()
	}
	switch decision.Fault {
	case ai.Late:
		f.Late, f.FirstLate = 1, cause
	case ai.Broken:
		f.Broken, f.FirstBroken = 1, cause
	case ai.NoFault:
	}
	return f
}

func (f *Faults) add(later Faults) {
	f.Late, f.FirstLate = f.Late+later.Late, cmp.Or(f.FirstLate, later.FirstLate)
	f.Broken, f.FirstBroken = f.Broken+later.Broken, cmp.Or(f.FirstBroken, later.FirstBroken)
}

// Failure says why the tally measures a bot's faults and not its strength, or is nil.
func (t *Tally) Failure() error {
	for _, side := range t.Sides {
		switch {
		case side.SilentRound != 0:
			return fmt.Errorf("%s gave no usable reply in round %d: %s", side.Name, side.SilentRound, side.LatestCause)
		case side.Forfeits > min(spareForfeits+t.Games/roundsPerForfeit, (t.Games+1)/2):
			return fmt.Errorf("%s forfeited %d of %d rounds by unusable replies: %s", side.Name, side.Forfeits, t.Games, side.LatestCause)
		}
	}
	return nil
}
