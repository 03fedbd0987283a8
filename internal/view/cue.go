package view

import "snakeduel/match"

// CueKind is something that deserves a sound or an effect.
type CueKind uint8

// The kinds of cue.
const (
	Moved CueKind = iota // in a menu
	Chose
	Refused
	Counted
	Went
	Ate // an apple
	AteGolden
	TookIce
	TookStone
	TookCrown
	GoldenAnnounced
	GoldenCame
	PickupCame
	Thawed
	BrokeStone
	Jumped // through a portal
	OvertimeNear
	OvertimeBegan
	Crashed
	Won
	Lost
	CueKinds
)

// Cue is one such thing.
type Cue struct {
	Kind   CueKind
	Seat   match.Seat
	Item   match.Item // what the snake has taken, if that is the cue
	Level  int        // of Ate: from 1, rising with the apples eaten
	Silent bool
}
