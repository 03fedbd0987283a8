package view

import "snakeduel/match"

// Summary is a match of two snakes that is over.
type Summary struct {
	Rounds       []RoundRow
	Selected     int // in Rounds; a click on one is a click on the Item of that number
	Apples       [2]int
	TurningPoint string
}

// RoundRow is one round of a Summary.
type RoundRow struct {
	Result       match.Result
	Reason, Time string
	Apples       [2]int
	Turning      bool // the match's turning point lies in it
}
