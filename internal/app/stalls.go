package app

import "time"

const (
	// longestFrame is the most time that one update passes.
	longestFrame = 100 * time.Millisecond
	// recovery is how much steady time must follow a stall before the next one is news.
	recovery = time.Second
)

// stalls drops the time of a lone long frame, so that nobody dies behind a frozen picture. Where
// frames are long one after another, the game goes on slowly instead.
type stalls struct{ recovering time.Duration }

func (s *stalls) filter(elapsed time.Duration) time.Duration {
	if elapsed <= longestFrame {
		s.recovering = max(s.recovering-elapsed, 0)
		return elapsed
	}
	lone := s.recovering == 0
	if s.recovering = recovery; lone {
		return 0
	}
	return longestFrame
}
