package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"snakeduel/ai"
)

const (
	batchSize = 256
	maxWeight = 8 // keeps the integer net's sums within 32 bits
	decay     = 0.02
)

// row is an ai.Row in floating point, or something for each of its weights.
type row [len(ai.Row{})]float32

// model is an ai.Weights in floating point, with the state of its optimiser, AdamW.
type model struct {
	layers [ai.Layers][]unit
	steps  float64
}

type unit struct {
	weights, gradient, mean, variance row
	one, two                          float32 // what it last gave, for each seat
}

func modelOf(net *ai.Weights) *model {
	m := &model{}
	for at := range m.layers {
		m.layers[at] = make([]unit, net.Width)
		for j := range m.layers[at] {
			for i, weight := range net.Units[at][j] {
				m.layers[at][j].weights[i] = float32(weight) / ai.WeightUnit
			}
		}
	}
	return m
}

func randomWeights(width int32, random *rand.Rand) *ai.Weights {
	net := &ai.Weights{Width: width}
	for at, inputs := range [ai.Layers]int{ai.Inputs, int(width)} {
		for j := range width {
			for i := range net.Units[at][j] {
				if i%ai.Inputs < inputs {
					net.Units[at][j][i] = int16(random.NormFloat64() * ai.WeightUnit / 10)
				}
			}
		}
	}
	return net
}

func (m *model) rounded() *ai.Weights {
	net := &ai.Weights{Width: int32(len(m.layers[0]))}
	for at, units := range m.layers {
		for j := range units {
			for i, weight := range units[j].weights {
				net.Units[at][j][i] = int16(math.Round(float64(weight * ai.WeightUnit)))
			}
		}
	}
	return net
}

// forward gives seat One's win chance, and the inputs of each layer. A fitted unit stays far below
// ai.MaxActivity, so that is left out.
func (m *model) forward(features *ai.Features) (chance float32, x [ai.Layers + 1]row) {
	for i := range ai.Inputs {
		x[0][i], x[0][ai.LeadAt+i] = float32(features.Shared[i])/ai.FeatureUnit, float32(features.Lead[i])/ai.FeatureUnit
	}
	var logOdds float32
	for at, units := range m.layers {
		for j := range units {
			u := &units[j]
			shared, lead := u.weights[ai.BiasAt], float32(0)
			for i := range ai.Inputs {
				shared, lead = shared+u.weights[i]*x[at][i], lead+u.weights[ai.LeadAt+i]*x[at][ai.LeadAt+i]
			}
			u.one, u.two = max(shared+lead, 0), max(shared-lead, 0)
			x[at+1][j], x[at+1][ai.LeadAt+j] = u.one+u.two, u.one-u.two
			logOdds += u.weights[ai.OutAt] * (u.one - u.two)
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
	var slopes [len(x)]row // of the loss, by each input
	for at, units := range slices.Backward(m.layers[:]) {
		for j := range units {
			u := &units[j]
			sum, difference := slopes[at+1][j], slopes[at+1][ai.LeadAt+j]+miss*u.weights[ai.OutAt]
			one, two := active(u.one)*(sum+difference), active(u.two)*(sum-difference)
			u.gradient[ai.BiasAt] += one + two
			u.gradient[ai.OutAt] += miss * (u.one - u.two)
			if u.gradient.addScaled(&x[at], one+two, one-two); at > 0 {
				slopes[at].addScaled(&u.weights, one+two, one-two)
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

func (r *row) addScaled(from *row, shared, lead float32) {
	for i := range ai.Inputs {
		r[i] += shared * from[i]
		r[ai.LeadAt+i] += lead * from[ai.LeadAt+i]
	}
}

func (m *model) descend(rate float64) {
	const keepMean, keepVariance = 0.9, 0.999
	m.steps++
	step := float32(rate * math.Sqrt(1-math.Pow(keepVariance, m.steps)) / (1 - math.Pow(keepMean, m.steps)))
	for _, units := range m.layers {
		for j := range units {
			u := &units[j]
			for i, g := range u.gradient {
				w, mean, variance := &u.weights[i], &u.mean[i], &u.variance[i]
				*mean += (1 - keepMean) * (g - *mean)
				*variance += (1 - keepVariance) * (g*g - *variance)
				*w -= step**mean/float32(math.Sqrt(float64(*variance))+1e-6) + float32(rate*decay)**w
				*w = min(max(*w, -maxWeight), maxWeight)
			}
			u.gradient = row{}
		}
	}
}
