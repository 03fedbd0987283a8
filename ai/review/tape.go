package review

import (
	"iter"

	"snakeduel/match"
)

// maxMarks bounds the positions that a tape keeps, however long the round.
const maxMarks = 64

// tape gives the board of any tick of a round, by playing on from the nearest mark.
type tape struct {
	moves  []match.Moves // up to the round's end
	marks  []match.Match // one every stride ticks, from tick 0
	stride int
	end    match.State
}

func newTape(m match.Match, moves []match.Moves) tape {
	t := tape{stride: len(moves)/maxMarks + 1}
	for tick := 0; ; tick++ {
		if tick%t.stride == 0 {
			t.marks = append(t.marks, m)
		}
		if tick == len(moves) || m.Board.Result() != match.Undecided {
			t.moves, t.end = moves[:tick], m.Board
			return t
		}
		m.Step(moves[tick])
	}
}

func (t *tape) at(tick int) match.State {
	m := t.marks[tick/t.stride]
	for _, moves := range t.moves[tick-tick%t.stride : tick] {
		m.Step(moves)
	}
	return m.Board
}

// stretch yields the ticks from one mark to just before the next, each with its board.
func (t *tape) stretch(mark int) iter.Seq2[int, *match.State] {
	return func(yield func(int, *match.State) bool) {
		m, first := t.marks[mark], mark*t.stride
		for tick := first; tick < first+t.stride && yield(tick, &m.Board) && tick < len(t.moves); tick++ {
			m.Step(t.moves[tick])
		}
	}
}
