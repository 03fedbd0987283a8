package view

import "time"

// Lobby is two players before a match.
type Lobby struct {
	Seats    [2]Entrant
	Evening  [2]int // matches won in this sitting
	AllTime  string
	Rules    string
	Audience string // who watches
	Link     string // for a friend, while this computer hosts
	QR       QR     // of the Link, while a seat is free
}

// Entrant is one seat of a Lobby.
type Entrant struct {
	Name, Status string
	Here         bool // at this computer, so that their keys are shown
	Ready        bool
	Trip         time.Duration // to a rival elsewhere and back
	Absent       bool          // the seat is free, or its connection is lost
}

// QR is a code's rows, without the margin. Dark modules are true.
type QR [][]bool
