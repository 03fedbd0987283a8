package main

import (
	"math"
	"math/rand/v2"

	"snakeduel/ai"
)

const (
	batchSize = 256
	maxWeight = 8 // keeps the integer net's sums within 32 bits
	decay     = 0.02
)

// model is an ai.Weights in floating point, with the state of its optimiser, AdamW.
type model struct {
	layers [2][]unit
	steps  float64
}

// unit is a row of ai.Weights.
type unit struct {
	weights, gradient, mean, variance []float32
	one, two                          float32 // what it last gave, for each seat
}

func (u *unit) inputs() int { return len(u.weights) - 2 }

// inputs is the shared inputs of a layer, and then the lead ones.
type inputs [2 * ai.Inputs]float32

func modelOf(net *ai.Weights) *model {
	m := &model{}
	for at, rows := range net.Rows() {
		for _, row := range rows {
			blank := func() []float32 { return make([]float32, len(row)) }
			u := unit{weights: blank(), gradient: blank(), mean: blank(), variance: blank()}
			for i, weight := range row {
				u.weights[i] = float32(weight) / ai.WeightUnit
			}
			m.layers[at] = append(m.layers[at], u)
		}
	}
	return m
}

func randomWeights(random *rand.Rand) *ai.Weights {
	net := &ai.Weights{}
	for _, rows := range net.Rows() {
		for _, row := range rows {
			for i := range row {
				row[i] = int16(random.NormFloat64() * ai.WeightUnit / 10)
			}
		}
	}
	return net
}

func (m *model) rounded() *ai.Weights {
	net := &ai.Weights{}
	for at, rows := range net.Rows() {
		for j, row := range rows {
			for i, weight := range m.layers[at][j].weights {
				row[i] = int16(math.Round(float64(weight * ai.WeightUnit)))
			}
		}
	}
	return net
}

// forward gives seat One's win chance, and the inputs of each layer. A fitted unit stays far below
// ai.MaxActivity, so that is left out.
func (m *model) forward(features *ai.Features) (chance float32, x [3]inputs) {
	for i := range ai.Inputs {
		x[0][i], x[0][ai.Inputs+i] = float32(features.Shared[i])/ai.FeatureUnit, float32(features.Lead[i])/ai.FeatureUnit
	}
	var logOdds float32
	for at, units := range m.layers {
		for j := range units {
			u := &units[j]
			n := u.inputs()
			shared, lead := u.weights[n]+dot(u.weights[:n/2], x[at][:]), dot(u.weights[n/2:n], x[at][n/2:])
			u.one, u.two = max(shared+lead, 0), max(shared-lead, 0)
			x[at+1][j], x[at+1][len(units)+j] = u.one+u.two, u.one-u.two
			logOdds += u.weights[n+1] * (u.one - u.two)
		}
	}
	return float32(1 / (1 + math.Exp(-float64(logOdds)))), x
}

// loss is the root mean square error of the win chances.
func (m *model) loss(samples []sample) float64 {
	var sum float64
	for i := range samples {
		chance, _ := m.forward(&samples[i].features)
		miss := float64(chance - samples[i].target)
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// fit lowers the cross-entropy on that many random draws from the samples.
func (m *model) fit(samples []sample, draws int, rate float64, random *rand.Rand) {
	for done := 0; done < draws; done += batchSize {
		for range batchSize {
			m.addGradient(&samples[random.IntN(len(samples))])
		}
		// The last steps are the smallest, so that the net which plays next has settled.
		m.descend(rate * min(1, 2*float64(draws-done)/float64(draws)))
	}
}

func (m *model) addGradient(s *sample) {
	chance, x := m.forward(&s.features)
	miss := chance - s.target
	var slopes [len(x)]inputs // of the loss, by each input
	for at := len(m.layers) - 1; at >= 0; at-- {
		for j, u := range m.layers[at] {
			n := u.inputs()
			sum, difference := slopes[at+1][j], slopes[at+1][len(m.layers[at])+j]+miss*u.weights[n+1]
			one, two := active(u.one)*(sum+difference), active(u.two)*(sum-difference)
			u.gradient[n] += one + two
			u.gradient[n+1] += miss * (u.one - u.two)
			addScaled(u.gradient, x[at][:n], one+two, one-two)
			if at > 0 {
				addScaled(slopes[at][:], u.weights[:n], one+two, one-two)
			}
		}
	}
}

func active(activity float32) float32 {
	if activity > 0 {
		return 1
	}
	return 0
}

func dot(weights, x []float32) (sum float32) {
	for i, weight := range weights {
		sum += weight * x[i]
	}
	return sum
}

// addScaled has a factor for each half of from.
func addScaled(to, from []float32, shared, lead float32) {
	for i, half := 0, len(from)/2; i < half; i++ {
		to[i] += shared * from[i]
		to[half+i] += lead * from[half+i]
	}
}

func (m *model) descend(rate float64) {
	const keepMean, keepVariance = 0.9, 0.999
	m.steps++
	step := float32(rate * math.Sqrt(1-math.Pow(keepVariance, m.steps)) / (1 - math.Pow(keepMean, m.steps)))
	for _, units := range m.layers {
		for _, u := range units {
			for i, g := range u.gradient {
				w, mean, variance := &u.weights[i], &u.mean[i], &u.variance[i]
				*mean += (1 - keepMean) * (g - *mean)
				*variance += (1 - keepVariance) * (g*g - *variance)
				*w -= step**mean/float32(math.Sqrt(float64(*variance))+1e-6) + float32(rate*decay)**w
				*w = min(max(*w, -maxWeight), maxWeight)
			}
			clear(u.gradient)
		}
	}
}
