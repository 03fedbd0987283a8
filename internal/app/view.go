package app

import (
	"time"

	"snakeduel/internal/store"
	"snakeduel/match"
)

// View is all that there is to draw and to sound. It is valid until the next Update.
type View struct {
	Page
	Look   Look
	Cursor int // in Items
	Notice Notice
	Cues   []Cue // what the last Update brought
	Debug  *Timing
	Film   *Film // a GIF that the window is asked to make; it answers with FilmSaved

	Gamepad    bool // hints should name buttons, not keys
	Fullscreen bool
	Moving     bool // the picture changes with time alone
	Quit       bool
}

// Notice is a message that blocks nothing. One without text is none.
type Notice struct {
	Text  string
	Fault bool
}

// Layout is a kind of screen.
type Layout uint8

// The layouts.
const (
	Home      Layout = iota // the title and Items, with a game behind
	Form                    // Items, with a Stage as a preview
	Sheet                   // a Table alone
	Showcase                // a few Items, beside a sample of the theme
	Shelf                   // Items, beside the Stage of the selected one if it has any
	Players                 // Items in two columns, under each player's keys
	Records                 // the Ladder, the Table and Items
	HowToPlay               // pictures of the rules
	Arena                   // a Stage with people in it
	Gallery                 // a Stage with its Insight
	Cinema                  // a Stage alone
)

// Page is what one screen shows.
type Page struct {
	Screen  string // its name in the event log
	Layout  Layout
	Title   string
	Note    string // in place of the selected item's Help
	Refusal bool   // the Note says why something cannot be done
	Items   []Item
	Hints   []Hint
	Table   [][]string // the first row is the heading
	Ladder  []Rung
	Tally   string // of the matches between two people
	Stage   *Stage
}

// Item is an entry of a menu.
type Item struct {
	Label, Value, Help string
	Key                Key  // shown in place of Value
	Adjustable         bool // left and right change the value
	Half               bool // it shares its row with a neighbour
	Editing            bool
	Swatch             bool // it wears the colour of Seat
	Seat               match.Seat
}

// Hint names one key, or a pair with opposite effects, and what it does.
type Hint struct {
	Keys    [2]Key
	Buttons [2]Button
	Label   string
	On      bool // it switches something that is now on
	Main    bool // it belongs on the result's card
}

// Rung is a person's record against one level.
type Rung struct {
	store.LevelRecord
	Name string
	Next bool
}

// Theme is a look of the game.
type Theme = store.Theme

// The themes.
const (
	Dark     = store.Dark
	Light    = store.Light
	Contrast = store.Contrast
	Mono     = store.Mono
)

// Look is the settings that bear on drawing and sound.
type Look struct {
	Theme   Theme
	Players [2]store.Player
	Calm    bool    // no shake and no particles
	Volume  float32 // from 0 to 1
}

// CueKind is something that deserves a sound or an effect.
type CueKind uint8

// The kinds of cue.
const (
	Moved CueKind = iota // in a menu
	Chose
	Refused
	Counted
	Went
	Ate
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
	Level  int // of Ate: from 1, rising with the apples eaten
	Silent bool
}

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
)

func (p Phase) String() string {
	return [...]string{"ready", "countdown", "playing", "paused", "round-over", "match-over"}[p]
}

// Stage is a board to draw, with all that surrounds it.
type Stage struct {
	Match     match.Match
	Sides     [2]Side
	Phase     Phase
	PhaseTime time.Duration
	Time      time.Duration // stands still in a pause
	Take      int           // changes whenever the picture jumps
	Glide     float32       // how far the snakes have come from the last tick's cells to this one's
	Count     int           // of the countdown
	Beat      float32       // the share of this count that has passed

	Headline, Detail string // the goal, or the result and its reason
	Caption          string // under the score: the round, or the tally
	OvertimeNear     bool
	Best             int // the solo record
	Insight          *Insight
}

// Still is a stage that shows one position and does not move.
func Still(m match.Match) *Stage {
	stage := &Stage{Match: m, Phase: Paused}
	stage.settle()
	return stage
}

// settle rests the snakes on their cells, for a board that was not reached by gliding.
func (s *Stage) settle() {
	board := &s.Match.Board
	s.Glide = 1
	for _, at := range board.Seats() {
		tail := board.Snakes[at].Tail
		s.Sides[at].Tail = TailMotion{From: tail, Entry: board.Trail(tail)}
	}
}

// Side is what is shown of one seat.
type Side struct {
	Name, Role string
	Person     bool
	Tail       TailMotion
	Turns      []match.Dir
	Awaited    bool // the tick is overdue for want of its move
	Late       int  // replies of a remote bot
	Broken     int
	Search     Search
}

// TailMotion is what the board has forgotten of the last tick, for the tail's glide.
type TailMotion struct {
	From  match.Cell // where the tail was
	Entry match.Dir  // the move by which the snake had entered that cell
}

// Search is a computer's last look ahead.
type Search struct {
	Depth, Nodes int
	Took         time.Duration
	Line         []match.Dir // the seat's moves that it expects, from the board shown
}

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
	Marks     []Mark
	Status    string // the speed, or that it is paused
}

// Mark is a move that threw much away.
type Mark struct {
	Tick           match.Tick // the board before it
	Seat           match.Seat
	Played, Better match.Dir
}
