package view

import "snakeduel/match"

// Puzzle is what is shown beside a Stage that is being solved. The Page's Title says which one it
// is, and its Note what to do or what has happened.
type Puzzle struct {
	Seat          match.Seat // the solver's
	Turns, Played int
	Right         int // the turns that stand, and will not be undone
	Standing      Standing
	Ways          [4]Way // by match.Dir, while a move can be made
	Headline      string
	Facts         string // the rules that the board does not show
	Grade, Grades int    // its difficulty; 0 if it has none
	Rating        int    // the solver's, if the puzzle bears on it or did
	Change        int    // of the Rating, by this puzzle
}

// Standing is how an attempt at a puzzle stands.
type Standing uint8

// The standings.
const (
	Pondering Standing = iota
	OnTrack
	Astray
	Solved
)

// Way is what a solver knows of a move.
type Way uint8

// The kinds of way.
const (
	Shut Way = iota
	Untried
	Refuted
	Hinted
)

// Progress is a person's in puzzles.
type Progress struct {
	Figures [3]Figure
	Streak  int
	Week    [7]Weekday // up to today
}

// Figure is a number and what it counts.
type Figure struct {
	Value int
	Label string
}

// Weekday is one day of a streak.
type Weekday struct {
	Initial string
	Solved  bool
}

// SolvedToday reports whether today's puzzle is.
func (p *Progress) SolvedToday() bool { return p.Week[len(p.Week)-1].Solved }
