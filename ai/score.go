package ai

// score is how good a position is for one seat: the log-odds of winning, times logOdds.
type score int32

const (
	logOdds  score = WeightUnit
	maxGuess score = 12 * logOdds // anything past this is proven
	won      score = 30 * logOdds // less one for each ply that it takes
	infinite       = won + 1
)

func (s score) proven() bool { return s > maxGuess || s < -maxGuess }

// payoff is the win chance out of certain. A proven loss still pays for each ply that it takes,
// since the rival may not see it.
func (s score) payoff() int {
	switch {
	case s > 0:
		return certain - (-s).payoff()
	case s.proven():
		return int(s + won)
	}
	// exp(x) as (1+x/256)^256, in integers: floating point differs between machines.
	const one = 1 << 30
	odds := one + int64(s)*(one/256/int64(logOdds))
	for range 8 {
		odds = odds * odds / one
	}
	return maxPly + int(odds*(certain-2*maxPly)/(odds+one))
}

// chance turns a payoff into a win chance that is exactly 0 or 1 when proven.
func chance(payoff int) float64 {
	return min(max(float64(payoff-maxPly)/(certain-2*maxPly), 0), 1)
}
