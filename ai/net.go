package ai

// The shape of a Net, and the integers that stand for 1.0 in it.
const (
	Inputs = 32 // in each half of Features
	Layers = 2

	Narrow = 16     // units in each layer
	Wide   = Inputs // the same, for overtime: nothing else repays three times the work

	FeatureUnit = 1 << featureBits
	WeightUnit  = 1 << weightBits // also of what a unit gives
	MaxActivity = 1<<14 - 1       // the most that it gives, so that two add up within an int16

	featureBits, weightBits = 8, 10
)

// Weights is a net as it is stored. A unit sees the board from each seat: it takes the shared sum plus
// the lead sum, and minus it, and rectifies both. The next layer gets their sum as a shared input and
// their difference as a lead, so swapping the seats negates the result exactly.
type Weights struct {
	Width int32 // Narrow or Wide: later units are all zeros
	Units [Layers][Wide]Row
}

// Row is a unit's weights for the shared inputs, then from LeadAt for the leads, its bias, and its
// part in the result.
type Row [OutAt + 1]int16

// The places in a Row.
const (
	LeadAt = Inputs
	BiasAt = 2 * Inputs
	OutAt  = BiasAt + 1
)

// Net turns Features into the log-odds that seat One wins. It is all integers, so that every
// machine plays the same moves.
type Net struct {
	Weights
	layers [Layers]layer
}

// layer is the rows of one, laid out to be multiplied quickly.
type layer struct {
	paired    [Inputs][Wide][2]int16 // for the assembly: from input i to unit j at [i/2][j][i%2]
	halved    [Wide / 2]signals      // for plain Go: to units 2j and 2j+1, as the halves of an int64, at [j]
	bias, out [Wide]int32
}

// signals is a layer's shared inputs and its leads, in blocks.
type signals [2][Inputs / Narrow]block

type block [Narrow]int64

// Set gives the net its weights.
func (n *Net) Set(weights *Weights) {
	*n = Net{Weights: *weights}
	for at := range n.layers {
		l := &n.layers[at]
		for j, row := range &weights.Units[at] {
			for i, weight := range row[:BiasAt] {
				l.paired[i/2][j][i%2] = weight
				l.halved[j/2][i/Inputs][i%Inputs/Narrow][i%Narrow] += int64(weight) << (j % 2 * 32)
			}
			l.bias[j], l.out[j] = int32(row[BiasAt]), int32(row[OutAt])
		}
	}
}

// judge is the score for seat One.
func (n *Net) judge(features *Features) score { return score(n.sum(features) / WeightUnit) }

func (n *Net) sumPortable(features *Features) int32 {
	var x, next signals
	for i := range uint(Inputs) {
		x[0][i/Narrow][i%Narrow], x[1][i/Narrow][i%Narrow] = int64(features.Shared[i]), int64(features.Lead[i])
	}
	width := uint(n.Width)
	return n.layers[0].apply(&x, &next, Inputs, width, featureBits) + n.layers[1].apply(&next, &x, width, width, weightBits)
}

// apply works on two units at once. It sets the next layer's inputs, and gives its own part in the result.
func (l *layer) apply(x, next *signals, inputs, units, inputBits uint) (total int32) {
	for pair := range min(units, Wide) / 2 {
		w := &l.halved[pair%(Wide/2)]
		shared, lead := w[0][0].dot(&x[0][0]), w[1][0].dot(&x[1][0])
		if inputs > Narrow {
			shared, lead = shared+w[0][1].dot(&x[0][1]), lead+w[1][1].dot(&x[1][1])
		}
		plus, minus := shared+lead, shared-lead
		for half := range uint(2) {
			j := (2*pair + half) % Wide
			one := min(max(int32(plus)>>(inputBits%32)+l.bias[j], 0), MaxActivity)
			two := min(max(int32(minus)>>(inputBits%32)+l.bias[j], 0), MaxActivity)
			next[0][j/Narrow][j%Narrow], next[1][j/Narrow][j%Narrow] = int64(one+two), int64(one-two)
			total += l.out[j] * (one - two)
			plus, minus = (plus+1<<31)>>32, (minus+1<<31)>>32
		}
	}
	return total
}

// dot is written out, since the compiler unrolls no loop.
func (w *block) dot(x *block) int64 {
	return w[0]*x[0] + w[1]*x[1] + w[2]*x[2] + w[3]*x[3] + w[4]*x[4] + w[5]*x[5] + w[6]*x[6] + w[7]*x[7] +
		w[8]*x[8] + w[9]*x[9] + w[10]*x[10] + w[11]*x[11] + w[12]*x[12] + w[13]*x[13] + w[14]*x[14] + w[15]*x[15]
}
