package arena

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const (
	z95       = 1.96
	sprtError = 0.05 // the chance of each wrong verdict
)

// Estimate is a measured value and its 95% interval.
type Estimate struct{ Value, Low, High float64 }

// Score is the first side's share of the points, with a draw as half a point.
func (t *Tally) Score() Estimate {
	if t.Games == 0 {
		return Estimate{0.5, 0, 1}
	}
	score := (float64(t.Sides[First].Wins) + float64(t.Draws)/2) / float64(t.Games)
	mean, variance := t.pairMean()
	margin := z95 * math.Sqrt(variance)
	return Estimate{score, min(max(mean-margin, 0), score), max(min(mean+margin, 1), score)}
}

// Elo is Score as a difference in rating. It is infinite where a side has all the points.
func (t *Tally) Elo() Estimate {
	score := t.Score()
	return Estimate{eloOf(score.Value), eloOf(score.Low), eloOf(score.High)}
}

// pairMean is the mean score of a pair and the variance of that mean. The sample is the pair,
// as its two rounds share a start. One lost and one won pair are added, after Agresti and
// Coull, so that a short or one-sided run does not look certain.
func (t *Tally) pairMean() (mean, variance float64) {
	pairs := t.Pairs
	pairs[0]++
	pairs[len(pairs)-1]++
	var n, sum, squares float64
	for halfPoints, count := range pairs {
		score := float64(halfPoints) / 4
		n += float64(count)
		sum += float64(count) * score
		squares += float64(count) * score * score
	}
	mean = sum / n
	return mean, (squares/n - mean*mean) / (n - 1)
}

func eloOf(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

func scoreOf(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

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
)

func (v Verdict) String() string { return [...]string{"inconclusive", "passed", "failed"}[v] }

// Bound is the log-likelihood ratio, either way, at which a test ends.
func (SPRT) Bound() float64 { return math.Log((1 - sprtError) / sprtError) }

// LLR is the log-likelihood ratio of Elo1 to Elo0, in the normal approximation.
func (s SPRT) LLR(t *Tally) float64 {
	mean, variance := t.pairMean()
	low, high := scoreOf(s.Elo0), scoreOf(s.Elo1)
	return (high - low) * (2*mean - low - high) / (2 * variance)
}

// Verdict judges the rounds so far.
func (s SPRT) Verdict(t *Tally) Verdict {
	switch llr := s.LLR(t); {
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
