package online

import (
	"cmp"
	"fmt"
)

// Reason is why a room ends a connection. A client has the words, so a server cannot put its own
// on the screen.
type Reason string

// The reasons.
const (
	OtherVersion Reason = "version"
	NoRoom       Reason = "no-room"
	RoomFull     Reason = "room-full"
	ServerFull   Reason = "server-full"
	NoHosting    Reason = "no-hosting"
	TooManyTries Reason = "too-many-tries"
	TooFast      Reason = "too-fast"
	Garbled      Reason = "garbled"
	OutOfStep    Reason = "out-of-step"
	Removed      Reason = "removed"
	PlaceLost    Reason = "place-lost"
	HostLeft     Reason = "host-left"
	Idle         Reason = "idle"
	Stopped      Reason = "stopped"
)

var sentences = map[Reason]string{
	NoRoom:       "no room has that code: check the link, or ask for a new one",
	RoomFull:     fmt.Sprintf("that room is full: it holds two players and %d spectators", MaxSpectators),
	ServerFull:   "that server has no space for more just now: try again later",
	NoHosting:    "that server does not open this room: use one that runs \"snakeduel rooms\"",
	TooManyTries: "there were too many tries from your address: wait a minute",
	TooFast:      "the room ended the connection, because messages came too fast",
	Garbled:      "the connection has ended, because a message made no sense",
	OutOfStep:    "the game here and the room's no longer agree, so play has stopped",
	Removed:      "the host has removed you from the room",
	PlaceLost:    "your place in that room is no longer held",
	HostLeft:     "the host has left, so the room has closed",
	Idle:         fmt.Sprintf("the room has closed after %.0f minutes without play", MaxIdle.Minutes()),
	Stopped:      "the room's server has stopped",
}

// Error implements error.
func (r Reason) Error() string { return cmp.Or(sentences[r], "the room has ended the connection") }

// Refusal is the last message of a connection.
type Refusal struct {
	Reason Reason  `json:"reason"`
	Room   Version `json:"version,omitzero"` // the server's
}

// Refuse is the message that gives a reason.
func Refuse(reason Reason) Message { return Message{Refusal: &Refusal{Reason: reason}} }

// VersionError is a room that runs another version.
type VersionError struct{ Room, Ours Version }

func (e VersionError) Error() string {
	return fmt.Sprintf("that room runs version %s and you have %s: both need the same", e.Room.beside(e.Ours), e.Ours.beside(e.Room))
}

// UnreachableError is a server that has not answered.
type UnreachableError struct {
	Host string
	Lost bool // it did once
}

func (e UnreachableError) Error() string {
	if e.Lost {
		return fmt.Sprintf("the connection to %s did not come back within %.0f minutes", e.Host, Hold.Minutes())
	}
	return fmt.Sprintf("no game answers at %s: check the link, and that you can reach that network", e.Host)
}
