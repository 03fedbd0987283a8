package ai

import "snakeduel/match"

// temper is how a player falls short of the full engine.
type temper struct {
	nodes int // its effort for a move, or 0 to think by the clock
	sight int // if not 0, it is meek and sees only this many cells of room: see instinct

	// Without hunger, length pays too late and too little to keep a sound player racing.
	// In overtime an apple adds none, and the appetite is gone.
	appetite score

	style   style // nil for none
	zeal    score // what a step of its style is worth to it
	leisure score // and how much more, while it has no apple of its own to go for

	// Of each thousand ticks without a lead in length, on how many it is slow to turn unless it sees much harm in that.
	sluggish  int
	rattledAt int // in a race for apples with the heads this close, a meek player sees no room at all
	naps      naps
	satiable  bool // else a rival could win by only waiting for it to grow into a dead end
}

// sated reports whether it has eaten so much more than its rival that it wants no more.
func (t *temper) sated(board *match.State, seat match.Seat) bool {
	const lead, forEachOfTheirs = 6, 4
	return t.satiable && board.Snakes[seat].Score >= lead+forEachOfTheirs*board.Snakes[seat.Rival()].Score
}

// playingSafe is the temper once sated: it has the net, and no appetite or style. Its naps still
// come, since its face has told of them.
func (t *temper) playingSafe() temper { return temper{nodes: t.nodes, naps: t.naps} }

// tempers is a player's, for where an apple adds one cell, and for where it adds more.
type tempers struct{ usual, growing temper }

func (t *tempers) on(board *match.State) *temper {
	if allOvertime := board.Overtime == 1; board.ExtraGrowth != 0 && !allOvertime {
		return &t.growing
	}
	return &t.usual
}
