package main

import (
	"math"
	"math/rand/v2"

	"snakeduel/ai"
	"snakeduel/match"
)

const (
	batchSize = 256
	maxWeight = 8 // keeps the integer net's sums within 32 bits
	decay     = 0.01
)

// A hidden unit's weights lie in one row: Shared, then Lead, then Out.
const (
	leadAt   = ai.Inputs
	outAt    = 2 * ai.Inputs
	rowWidth = outAt + 1
)

type (
	weights [ai.Hidden][rowWidth]float32
	inputs  [2 * ai.Inputs]float32
)

// model is an ai.Net in floating point, with the state of its optimiser, AdamW.
type model struct {
	weights
	mean, variance weights
	steps          float64
}

func randomModel(random *rand.Rand) *model {
	m := &model{}
	for j := range m.weights {
		for i := range m.weights[j] {
			m.weights[j][i] = float32(random.NormFloat64()) * 0.15
		}
	}
	return m
}

func (m *model) load(net *ai.Net) {
	for j := range m.weights {
		row := &m.weights[j]
		for i := range ai.Inputs {
			row[i] = float32(net.Shared[i/2][j][i%2]) / ai.WeightUnit
			row[leadAt+i] = float32(net.Lead[i/2][j][i%2]) / ai.WeightUnit
		}
		row[outAt] = float32(net.Out[j]) / ai.OutUnit
	}
}

func (m *model) store(net *ai.Net) {
	whole := func(w float32) int16 { return int16(math.Round(float64(w))) }
	for j, row := range m.weights {
		for i := range ai.Inputs {
			net.Shared[i/2][j][i%2] = whole(row[i] * ai.WeightUnit)
			net.Lead[i/2][j][i%2] = whole(row[leadAt+i] * ai.WeightUnit)
		}
		net.Out[j] = int32(whole(row[outAt] * ai.OutUnit))
	}
}

func inputsOf(features *ai.Features) (x inputs) {
	for i, one := range features[match.One] {
		two := features[match.Two][i]
		x[i], x[leadAt+i] = float32(one+two)/ai.FeatureUnit, float32(one-two)/ai.FeatureUnit
	}
	return x
}

// forward gives seat One's win chance, and each hidden unit's two rectified sums.
func (m *model) forward(x *inputs) (chance float32, sums [ai.Hidden][2]float32) {
	var logOdds float32
	for j := range m.weights {
		row := &m.weights[j]
		var shared, lead float32
		for i := 0; i < ai.Inputs; i += 2 {
			shared += row[i]*x[i] + row[i+1]*x[i+1]
			lead += row[leadAt+i]*x[leadAt+i] + row[leadAt+i+1]*x[leadAt+i+1]
		}
		sums[j] = [2]float32{max(shared+lead, 0), max(shared-lead, 0)}
		logOdds += row[outAt] * (sums[j][0] - sums[j][1])
	}
	return float32(1 / (1 + math.Exp(-float64(logOdds)))), sums
}

// loss is the root mean square error of the win chances.
func (m *model) loss(samples []sample) float64 {
	var sum float64
	for i := range samples {
		x := inputsOf(&samples[i].features)
		chance, _ := m.forward(&x)
		miss := float64(chance - samples[i].target)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// fit lowers the cross-entropy on that many random draws from the samples.
func (m *model) fit(samples []sample, draws int, rate float64, random *rand.Rand) {
	for done := 0; done < draws; done += batchSize {
		var gradient weights
		for range batchSize {
			m.addGradient(&gradient, &samples[random.IntN(len(samples))])
		}
		// The last steps are the smallest, so that the net which plays next has settled.
		m.descend(&gradient, rate*min(1, 2*float64(draws-done)/float64(draws)))
	}
}

func (m *model) addGradient(gradient *weights, s *sample) {
	x := inputsOf(&s.features)
	chance, sums := m.forward(&x)
	miss := chance - s.target
	for j, sum := range sums {
		row, slope := &gradient[j], miss*m.weights[j][outAt]
		row[outAt] += miss * (sum[0] - sum[1])
		var one, two float32
		if sum[0] > 0 {
			one = slope
		}
		if sum[1] > 0 {
			two = slope
		}
		addScaled(row[:leadAt], x[:leadAt], one-two)
		addScaled(row[leadAt:outAt], x[leadAt:], one+two)
	}
}

func addScaled(to, from []float32, by float32) {
	if by == 0 {
		return
	}
	for i, x := range from {
		to[i] += by * x
	}
}

func (m *model) descend(gradient *weights, rate float64) {
	const keepMean, keepVariance = 0.9, 0.999
	m.steps++
	step := float32(rate * math.Sqrt(1-math.Pow(keepVariance, m.steps)) / (1 - math.Pow(keepMean, m.steps)))
	for j := range gradient {
		for i, g := range gradient[j] {
			w, mean, variance := &m.weights[j][i], &m.mean[j][i], &m.variance[j][i]
			*mean += (1 - keepMean) * (g - *mean)
			*variance += (1 - keepVariance) * (g*g - *variance)
			*w -= step**mean/float32(math.Sqrt(float64(*variance))+1e-6) + float32(rate*decay)**w
			*w = min(max(*w, -maxWeight), maxWeight)
		}
	}
}
