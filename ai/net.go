package ai

import (
	_ "embed" // for the fitted nets
	"encoding/binary"

	"snakeduel/match"
)

// The shape of a Net, and the integers that stand for 1.0 in it.
const (
	Inputs = 32 // features of each snake
	Hidden = 32

	FeatureUnit = 256
	WeightUnit  = 1024 // in Shared and Lead
	OutUnit     = 256
)

// Net turns Features into the log-odds that seat One wins. Each hidden unit takes Shared times
// the sum of the seats' features, plus and minus Lead times their difference, and gives the
// difference of those two, rectified. So swapping the seats negates the result exactly.
// It is all integers, so that every machine plays the same moves.
type Net struct {
	Shared, Lead Layer
	Out          [Hidden]int32
}

// Layer holds the weight from input i to unit j at [i/2][j][i%2], as the assembly reads it.
type Layer [Inputs / 2][Hidden][2]int16

// The nets are written by internal/tools/fit.
var (
	//go:embed nets/hunger.bin
	hungerWeights []byte
	//go:embed nets/overtime.bin
	overtimeWeights []byte
	//go:embed nets/growth.bin
	growthWeights []byte

	hungerNet, overtimeNet, growthNet = decodeNet(hungerWeights), decodeNet(overtimeWeights), decodeNet(growthWeights)
)

func decodeNet(weights []byte) *Net {
	net := &Net{}
	if _, err := binary.Decode(weights, binary.LittleEndian, net); err != nil {
		panic("ai: an embedded net does not have the shape of Net: " + err.Error())
	}
	return net
}

// Fitted is the net that the levels use on a board: one for rules with hunger, one for those in
// which an apple adds several cells, and one for the rest. Callers must not change it.
func Fitted(board *match.State) *Net {
	switch {
	case board.MaxHealth != 0:
		return hungerNet
	case board.ExtraGrowth != 0:
		return growthNet
	}
	return overtimeNet
}

// judge is the score for seat One.
func (n *Net) judge(features *Features) score { return score(n.sum(features) / OutUnit) }

func (n *Net) sumPortable(features *Features) (total int32) {
	var shared, lead [Hidden]int32
	for pair := range n.Shared {
		one, two := features[match.One][2*pair:], features[match.Two][2*pair:]
		accumulate(&shared, &n.Shared[pair], one[0]+two[0], one[1]+two[1])
		accumulate(&lead, &n.Lead[pair], one[0]-two[0], one[1]-two[1])
	}
	for j, out := range n.Out {
		total += out * (max(shared[j]+lead[j], 0)/FeatureUnit - max(shared[j]-lead[j], 0)/FeatureUnit)
	}
	return total
}

func accumulate(units *[Hidden]int32, weights *[Hidden][2]int16, a, b int16) {
	if a|b == 0 {
		return
	}
	for j := range units {
		units[j] += int32(a)*int32(weights[j][0]) + int32(b)*int32(weights[j][1])
	}
}
