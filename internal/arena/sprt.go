package arena

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

const sprtError = 0.05 // the chance of each wrong verdict

// SPRT is a sequential test of whether the first side is stronger by Elo1 or only by Elo0.
// As text it reads "0,20".
type SPRT struct{ Elo0, Elo1 float64 }

// Verdict is how a sequential test stands.
type Verdict uint8

// The verdicts.
const (
	Inconclusive Verdict = iota
	Passed               // Elo1 is accepted
	Failed               // Elo0 is accepted
	Invalid              // a bot failed: see Tally.Failure
)

func (v Verdict) String() string {
	return [...]string{"inconclusive", "passed", "failed", "invalid"}[v]
}

// Bound is the log-likelihood ratio, either way, at which a test ends.
func (SPRT) Bound() float64 { return math.Log((1 - sprtError) / sprtError) }

// LLR is the log-likelihood ratio of Elo1 to Elo0, in the normal approximation. A forfeit is
// no evidence of strength, so it counts for whichever side brings the ratio nearer to 0.
func (s SPRT) LLR(t *Tally) float64 {
	ratios := []float64{s.llr(t.Pairs), s.llr(t.Sides[First].Forgiven), s.llr(t.Sides[Second].Forgiven)}
	return min(max(slices.Min(ratios), 0), slices.Max(ratios))
}

func (s SPRT) llr(pairs Pairs) float64 {
	mean, variance := pairs.mean()
	low, high := scoreOf(s.Elo0), scoreOf(s.Elo1)
	return (high - low) * (2*mean - low - high) / (2 * variance)
}

// Verdict judges the rounds so far.
func (s SPRT) Verdict(t *Tally) Verdict {
	switch llr := s.LLR(t); {
	case t.Failure() != nil:
		return Invalid
	case llr >= s.Bound():
		return Passed
	case llr <= -s.Bound():
		return Failed
	}
	return Inconclusive
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *SPRT) UnmarshalText(text []byte) error {
	const limit = 1000
	first, second, _ := strings.Cut(string(text), ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if ordered := -limit <= elo0 && elo0 < elo1 && elo1 <= limit; err0 != nil || err1 != nil || !ordered {
		return fmt.Errorf("%q is not a test: write two Elo differences within ±%d, the lower first, such as 0,20", text, limit)
	}
	*s = SPRT{elo0, elo1}
	return nil
}
