package ai

import (
	_ "embed" // for the fitted nets
	"encoding/binary"

	"snakeduel/match"
)

// Phase is a kind of position that has a net of its own.
type Phase uint8

// The phases.
const (
	Hunger   Phase = iota // any under rules with hunger
	Plain                 // an apple adds one cell
	Growth                // it adds several
	Overtime              // no tail will move again, and nobody is starving
)

// PhaseOf is the phase of a board.
func PhaseOf(board *match.State) Phase {
	switch {
	case board.MaxHealth != 0 && min(board.Snakes[match.One].Health, board.Snakes[match.Two].Health) < hungerMargin:
		return Hunger
	case board.InOvertime():
		return Overtime
	case board.MaxHealth != 0:
		return Hunger
	case board.ExtraGrowth != 0:
		return Growth
	}
	return Plain
}

// Nets holds the net of each phase.
type Nets [Overtime + 1]Net

// fittedWeights is written by internal/tools/fit.
//
//go:embed nets.bin
var fittedWeights []byte

// Fitted is the nets that the levels use. Callers must not change them.
var Fitted = func() *Nets {
	nets, err := DecodeNets(fittedWeights)
	if err != nil {
		panic("ai: the embedded nets do not have the shape of Nets: " + err.Error())
	}
	return nets
}()

// Encode gives the Weights of each phase, little-endian.
func (n *Nets) Encode() (stored []byte) {
	for phase := range n {
		stored, _ = binary.Append(stored, binary.LittleEndian, n[phase].Weights) // they have a fixed size
	}
	return stored
}

// DecodeNets reads what Encode gave.
func DecodeNets(stored []byte) (*Nets, error) {
	nets, weights := &Nets{}, [len(Nets{})]Weights{}
	_, err := binary.Decode(stored, binary.LittleEndian, &weights)
	for phase := range nets {
		nets[phase].Set(&weights[phase])
	}
	return nets, err
}
