package view

import (
	"time"

	"snakeduel/match"
)

// Phase is where a game stands.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Countdown
	Playing
	Paused
	RoundOver
	MatchOver
	Waiting // online, for the other player
)

func (p Phase) String() string {
	return [...]string{"ready", "countdown", "playing", "paused", "round-over", "match-over", "waiting"}[p]
}

// Stage is a board to draw, with all that surrounds it.
type Stage struct {
	Match     match.Match
	Sides     [2]Side
	Phase     Phase
	PhaseTime time.Duration
	Time      time.Duration // stands still in a pause
	Cuts      int           // changes whenever the picture jumps
	Glide     float32       // how far the snakes have come from the last tick's cells to this one's
	Count     int           // of the countdown
	Beat      float32       // the share of this count that has passed

	Headline, Detail string // the goal, or the result and its reason
	Caption          string // under the score: the round, or the tally
	OvertimeNear     bool
	Best             int  // the solo record
	Practice         bool // the game cannot beat it
	Insight          *Insight
}

// Still is a stage that shows one position and does not move.
func Still(m match.Match) *Stage {
	stage := &Stage{Match: m, Phase: Paused}
	stage.Settle()
	return stage
}

// Settle rests the snakes on their cells, for a board that was not reached by gliding.
func (s *Stage) Settle() {
	board := &s.Match.Board
	s.Glide = 1
	for _, at := range board.Seats() {
		tail := board.Snakes[at].Tail
		s.Sides[at].Tail, s.Sides[at].Drift = TailMotion{From: tail, Entry: board.Trail(tail)}, Offset{}
	}
}

// Speaking reports whether a rival has something to say.
func (s *Stage) Speaking() bool {
	return s.Sides[match.One].Says != "" || s.Sides[match.Two].Says != ""
}

// Side is what is shown of one seat.
type Side struct {
	Name, Role string
	Rival      Rival  // if a level plays
	Line       string // with which that introduces itself
	Manner
	Person    bool // at this computer
	Remote    bool // a person at another
	Tail      TailMotion
	Drift     Offset        // of the head from its place, while a wrong guess is mended
	Trip      time.Duration // to a Remote rival and back
	Turns     []match.Dir
	Awaited   bool // the tick is overdue for want of its move
	Late      int  // replies of a remote bot
	Broken    int
	ReplyTime time.Duration // of its last one
	Search    Search
}

// Offset is in cells, rightwards and downwards.
type Offset struct{ X, Y float32 }

// TailMotion is what the board has forgotten of the last tick, for the tail's glide.
type TailMotion struct {
	From  match.Cell // where the tail was: one cell back at most, unless it has turned to stone
	Entry match.Dir  // the move by which the snake had entered that cell
}

// Follow brings From up to a snake's tail, on the board that the next tick starts from.
func (t *TailMotion) Follow(board *match.State, at match.Seat) {
	for cells := 0; t.From != board.Snakes[at].Tail && cells <= match.StoneCells; cells++ {
		t.Entry = board.Trail(t.From)
		t.From = board.Next(t.From, t.Entry)
	}
	t.From = board.Snakes[at].Tail
}

// Search is a computer's last look ahead.
type Search struct {
	Depth, Nodes int
	Took         time.Duration
	Line         []match.Dir // the seat's moves that it expects, from the board shown
}
