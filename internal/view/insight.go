package view

import "snakeduel/match"

// Overlays says which of a spectator's aids are on.
type Overlays struct{ Territory, Lines, Search bool }

// Unknown stands in Insight.Chances for a tick that has not been judged yet.
const Unknown = -1

// Insight is what a spectator sees besides the board.
type Insight struct {
	Overlays
	Chances   []float32         // player one's at each tick of the round, from 0
	LeastSpan int               // of the timeline, in ticks, while the round may still grow
	Regions   [2]match.Bitboard // each side's territory
	Route     []match.Dir       // the autopilot's, from the board shown
	Marks     []Mark
	Remarks   []Remark // up to the tick shown, the latest last
	Status    string   // the speed, or that it is paused
}

// Remark is a few words from the engine on how a round is going.
type Remark struct {
	Tick match.Tick
	Seat match.Seat // for whom it is good news
	Text string
}

// Mark is a move that threw much away.
type Mark struct {
	Tick           match.Tick // the board before it
	Seat           match.Seat
	Played, Better match.Dir
}

// ChanceOf turns a seat's chance into player one's, and back.
func ChanceOf(seat match.Seat, chance float32) float32 {
	if seat == match.Two {
		return 1 - chance
	}
	return chance
}

// Percents is player one's chance as each seat's, in whole percent that add up to 100.
func Percents(chance float32) [2]int {
	one := int(100*chance + 0.5)
	return [2]int{one, 100 - one}
}
