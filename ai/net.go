package ai

// The shape of a Net, and the integers that stand for 1.0 in it.
const (
	Inputs      = 32 // in each half of Features
	FirstUnits  = 24
	SecondUnits = 16

	FeatureUnit = 1 << featureBits
	WeightUnit  = 1 << weightBits // also of what a unit gives
	MaxActivity = 1<<14 - 1       // the most that it gives, so that two add up within an int16

	featureBits, weightBits = 8, 10
)

// Weights is a net as it is stored, with a row for each unit: its weights for the shared inputs, those
// for the lead inputs, its bias and its part in the result.
//
// A unit sees the board from each seat: it takes the shared sum plus the lead sum, and minus it, and
// rectifies both. The next layer gets their sum as a shared input and their difference as a lead, so
// swapping the seats negates the result exactly.
type Weights struct {
	First  [FirstUnits][2*Inputs + 2]int16
	Second [SecondUnits][2*FirstUnits + 2]int16
}

// Rows lists each layer's rows.
func (w *Weights) Rows() (layers [2][][]int16) {
	for j := range w.First {
		layers[0] = append(layers[0], w.First[j][:])
	}
	for j := range w.Second {
		layers[1] = append(layers[1], w.Second[j][:])
	}
	return layers
}

// Net turns Features into the log-odds that seat One wins. It is all integers, so that every
// machine plays the same moves.
type Net struct {
	Weights
	layers [2]layer
}

// layer is the rows of one, laid out to be multiplied quickly. Each array has the shared weights first.
type layer struct {
	paired    [2][Inputs / 2][FirstUnits][2]int16 // for the assembly: from input i to unit j at [i/2][j][i%2]
	wide      [FirstUnits / 2][2][Inputs]int64    // for plain Go: to units 2j and 2j+1, as halves, at [j]
	bias, out [FirstUnits]int32
}

// Set gives the net its weights.
func (n *Net) Set(weights *Weights) {
	*n = Net{Weights: *weights}
	for at, rows := range weights.Rows() {
		l := &n.layers[at]
		for j, row := range rows {
			inputs := len(row)/2 - 1
			for k, weight := range row[:2*inputs] {
				half, i := k/inputs, k%inputs
				l.paired[half][i/2][j][i%2] = weight
				l.wide[j/2][half][i] += int64(weight) << (j % 2 * 32)
			}
			l.bias[j], l.out[j] = int32(row[2*inputs]), int32(row[2*inputs+1])
		}
	}
}

// judge is the score for seat One.
func (n *Net) judge(features *Features) score { return score(n.sum(features) / WeightUnit) }

func (n *Net) sumPortable(features *Features) int32 {
	var inputs, first, second [2][Inputs]int64
	for i := range Inputs {
		inputs[0][i], inputs[1][i] = int64(features.Shared[i]), int64(features.Lead[i])
	}
	return n.layers[0].apply(&inputs, &first, Inputs, FirstUnits, featureBits) +
		n.layers[1].apply(&first, &second, FirstUnits, SecondUnits, weightBits)
}

// apply works on two units at once. It sets the next layer's inputs, and gives its own part in the result.
func (l *layer) apply(x, next *[2][Inputs]int64, inputs, units int, inputBits uint) (total int32) {
	for pair := range min(units, FirstUnits) / 2 {
		w := &l.wide[pair]
		var shared, lead int64
		for i := 0; i < min(inputs, Inputs); i += 8 {
			shared += dot((*[8]int64)(w[0][i&24:]), (*[8]int64)(x[0][i&24:]))
			lead += dot((*[8]int64)(w[1][i&24:]), (*[8]int64)(x[1][i&24:]))
		}
		for j, plus, minus := 2*pair, shared+lead, shared-lead; j < 2*pair+2; j++ {
			one := min(max(int32(plus)>>(inputBits&31)+l.bias[j], 0), MaxActivity)
			two := min(max(int32(minus)>>(inputBits&31)+l.bias[j], 0), MaxActivity)
			next[0][j], next[1][j] = int64(one+two), int64(one-two)
			total += l.out[j] * (one - two)
			plus, minus = (plus+1<<31)>>32, (minus+1<<31)>>32
		}
	}
	return total
}

// dot is written out, since the compiler unrolls no loop.
func dot(w, x *[8]int64) int64 {
	return w[0]*x[0] + w[1]*x[1] + w[2]*x[2] + w[3]*x[3] + w[4]*x[4] + w[5]*x[5] + w[6]*x[6] + w[7]*x[7]
}
