package view

import "time"

// Rival is one of the computer's characters, by its level from 1. The zero one is nobody.
type Rival uint8

// The rivals.
const (
	Nobody Rival = iota
	Hatchling
	Garter
	Racer
	Adder
	Viper
	Cobra
	Mamba
	Basilisk
)

// Feeling is what a face shows.
type Feeling uint8

// The feelings.
const (
	Composed Feeling = iota
	Pleased
	Startled
	Cross
)

// Manner is how a rival takes what is going on.
type Manner struct {
	Feeling    Feeling
	Says       string
	Since      time.Duration // on the stage's Time
	Drowsiness float32       // above 0 while a nap comes on, and Asleep during it
}

// Asleep is the Drowsiness of a rival whose next move is made in its sleep.
const Asleep = 1

// Ladder is the rivals in order, and a person's record against each.
type Ladder struct {
	Rungs    []Rung
	Selected int     // a click on a rung is a click on the Item of that number
	Next     int     // the rung above the highest that has been won
	Standing float32 // where the person is drawn: on Next, or on the way up to it
	Time     time.Duration
}

// Rung is one rival of a Ladder.
type Rung struct {
	Rival
	Name, Epithet, Line string
	Record              string // the matches won and lost
	Tally               string // the same, in a few characters
	Beaten              bool
}
