package online

import (
	"fmt"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// Message has one of its fields set. Those that pass during play are values, so that a frame
// allocates nothing for them.
type Message struct {
	// Either way.
	Move Move `json:"-"`
	Ping Ping `json:"ping,omitzero"`

	// To the room. Only the host may send Rules, Remove and Seat.
	Hello   *Hello       `json:"hello,omitzero"`
	Stand   Stand        `json:"stand,omitzero"`
	Profile *Profile     `json:"profile,omitzero"`
	Rules   *match.Rules `json:"rules,omitzero"`
	Remove  MemberID     `json:"remove,omitzero"`
	Seat    MemberID     `json:"seat,omitzero"`    // gives a spectator the free seat
	GiveUp  int          `json:"give_up,omitzero"` // the match of that number
	Leave   bool         `json:"leave,omitzero"`

	// From the room. One who joins gets the Fixture, its Ticks and Moves so far, and then the Room.
	Fixture *Fixture `json:"fixture,omitzero"`
	Ticks   Ticks    `json:"ticks,omitzero"`
	Room    *Room    `json:"room,omitzero"`
	Refusal *Refusal `json:"refusal,omitzero"`
}

// protocol is raised whenever a message or a rule changes its meaning.
const protocol = 1

// Version must be the same at both ends. It and Refusal keep their form in every release.
type Version struct {
	Release  string `json:"release"`
	Protocol int    `json:"protocol"`
}

// VersionOf is that of this program, given the name of its release.
func VersionOf(release string) Version { return Version{release, protocol} }

// beside names a version so that it can be told from another.
func (v Version) beside(other Version) string {
	if v.Release == other.Release {
		return fmt.Sprintf("%s (protocol %d)", v.Release, v.Protocol)
	}
	return v.Release
}

// Secret holds a member's place. Only its owner and the room know it.
type Secret string

// NewSecret draws one.
func NewSecret() Secret {
	const length = 26 // 130 bits
	return Secret(randomText(length))
}

// Purpose is why someone connects.
type Purpose uint8

// The purposes.
const (
	ToPlay Purpose = iota // or to watch, if the seats are taken
	ToWatch
	ToHost
	ToReturn // to the place that the secret holds
)

// Hello is the first message of a connection.
type Hello struct {
	Version Version    `json:"version"`
	Purpose Purpose    `json:"purpose"`
	Secret  Secret     `json:"secret"`
	Profile Profile    `json:"profile"`
	Seed    match.Seed `json:"seed,string"` // a host's: that of the first match; each later one adds 1
}

// Profile is how someone appears.
type Profile struct {
	Name   string      `json:"name"`
	Colour view.Colour `json:"colour"`
}

// Stance is whether a player wants the snakes to move.
type Stance uint8

// The stances. Any but Busy ends a run, and follows the player's last move in it.
const (
	Busy Stance = iota // playing, or yet to say
	Ready
	Paused
)

// Stand is a stance, taken in the run of that number. A later run voids it.
type Stand struct {
	Run    int    `json:"run"`
	Stance Stance `json:"stance"`
}

// Move is one seat's move. It is played on its tick or not at all.
type Move struct {
	Seat  match.Seat
	Tick  int // from 1, through all the rounds of a match
	Dir   match.Dir
	Lag   time.Duration // how long after its own the player has been getting the rival's moves
	Check Check
}

// Check sums all the boards of a match up to a tick.
type Check struct {
	Ticks int    `json:"ticks"`
	Sum   uint32 `json:"sum"`
}

// Ticks is confirmed moves, in the digits of a replay.
type Ticks struct {
	After  int    `json:"after"`
	Digits string `json:"digits"`
	Check  Check  `json:"check,omitzero"`
}

// Ping goes to the room and comes back.
type Ping struct {
	Sent  time.Duration    `json:"sent"`           // on the client's clock, and never 0
	Trip  time.Duration    `json:"trip,omitzero"`  // the client's round trip, as last measured
	Trips [2]time.Duration `json:"trips,omitzero"` // on the way back, each seat's
}

// Fixture is what a match begins from.
type Fixture struct {
	Number int         `json:"number"` // in its room, from 1
	Rules  match.Rules `json:"rules"`
	Seed   match.Seed  `json:"seed,string"`
}

// MemberID tells the members of a room apart. It is never 0.
type MemberID int

// Member is someone in a room.
type Member struct {
	ID MemberID `json:"id"`
	Profile
	Stance Stance `json:"stance"`
	Away   bool   `json:"away"` // the connection is lost, and the place is held
}

// Ending is how a room's latest match ended.
type Ending uint8

// The endings.
const (
	PlayedOut Ending = iota // or there has been none
	UnderWay
	GivenUp
	Deserted // the guest has left for good
	TooLong
)

// Room is how a room stands. The host has the first seat, and a free seat has no ID.
type Room struct {
	You        MemberID    `json:"you"`
	Seats      [2]Member   `json:"seats"`
	Spectators []Member    `json:"spectators"`
	Rules      match.Rules `json:"rules"` // of the next match
	Run        int         `json:"run"`   // rises when a run starts, and whenever the players must stand anew
	Running    bool        `json:"running"`
	Ending     Ending      `json:"ending"`
	Quitter    match.Seat  `json:"quitter"` // of a match that was GivenUp
	Check      Check       `json:"check"`
}

// Seat is that of the member to whom the room was sent, unless that one watches.
func (r *Room) Seat() (at match.Seat, seated bool) {
	if r.Seats[match.Two].ID == r.You {
		at = match.Two
	}
	return at, r.You != 0 && r.Seats[at].ID == r.You
}

// Hosting reports whether the room was sent to its host.
func (r *Room) Hosting() bool {
	at, seated := r.Seat()
	return seated && at == match.One
}
