package arena

import (
	"math"
)

const z95 = 1.96

// Estimate is a measured value and its 95% interval.
type Estimate struct{ Value, Low, High float64 }

// Score is the first side's share of the points, with a draw as half a point.
func (t *Tally) Score() Estimate {
	if t.Games == 0 {
		return Estimate{0.5, 0, 1}
	}
	score := (float64(t.Sides[First].Wins) + float64(t.Draws)/2) / float64(t.Games)
	mean, variance := t.Pairs.mean()
	margin := z95 * math.Sqrt(variance)
	return Estimate{score, min(max(mean-margin, 0), score), max(min(mean+margin, 1), score)}
}

// Elo is Score as a difference in rating. It is infinite where a side has all the points.
func (t *Tally) Elo() Estimate {
	score := t.Score()
	return Estimate{eloOf(score.Value), eloOf(score.Low), eloOf(score.High)}
}

// mean is the mean score of a pair and the variance of that mean. The sample is the pair,
// as its two rounds share a start. One lost and one won pair are added, after Agresti and
// Coull, so that a short or one-sided run does not look certain.
func (pairs Pairs) mean() (mean, variance float64) {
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
