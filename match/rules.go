package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// The limits that Rules.Validate holds.
const (
	MinLength   = 2
	MaxLength   = 30
	MaxApples   = 20
	MaxRounds   = 99
	MaxOvertime = 100_000
	MaxHealth   = 1000
	MaxGrowth   = 9
)

// Rules is everything that is agreed before a match. It can be compared with ==. Files hold every
// field, so that they mean the same after a preset has changed.
type Rules struct {
	Preset   Preset `json:"preset"` // where these started from: only a name, which decides nothing
	Solo     bool   `json:"solo"`   // one snake plays alone
	Size     Size   `json:"size"`
	Wrap     bool   `json:"wrap"`
	Map      Map    `json:"map"`
	Start    Start  `json:"start"`
	Lengths  [2]int `json:"lengths"` // at the start, for each seat
	Health   int16  `json:"health"`  // what a snake starts with and an apple refills, or 0 without hunger
	Pace     Pace   `json:"pace"`
	Overtime Tick   `json:"overtime"` // the first tick of overtime, or 0 for none
	Rounds   int    `json:"rounds"`   // the first to win this many takes the match

	Apples     int `json:"apples"`      // the fewest on the board
	ExtraApple int `json:"extra_apple"` // the chance of one more on a tick when none is missing, in percent
	Clearance  int `json:"clearance"`   // no apple appears within this many moves of a head, or a quarter of width plus height

	Growth  int     `json:"growth"` // the cells that an apple adds
	Golden  bool    `json:"golden"` // golden apples come
	Pickups Pickups `json:"pickups"`
}

// Ends reports whether every round must end, however well the snakes play.
func (r Rules) Ends() bool { return r.Overtime != 0 || r.Health != 0 }

// SetMap chooses a map. One that was drawn sets the board's size too.
func (r *Rules) SetMap(m Map) {
	if r.Map = m; m.Drawn() {
		r.Size = m.size
	}
}

// StackedSizes lists the boards that have a stacked start.
var StackedSizes = []Size{{7, 7}, {11, 11}, {19, 19}, {25, 25}}

// Validate gives the reason why these rules cannot be played, or nil.
func (r Rules) Validate() error {
	if int(r.Preset) >= len(Presets) || r.Pickups&^AllPickups != 0 || int(r.Start) >= len(starts) {
		return errors.New("unknown preset, pick-up or start")
	}
	_, sizeErr := NewSize(int(r.Size.W), int(r.Size.H))
	if err := cmp.Or(
		sizeErr,
		InRange("a start length", r.Lengths[One], MinLength, MaxLength),
		InRange("a start length", r.Lengths[Two], MinLength, MaxLength),
		InRange("the number of apples", r.Apples, 0, MaxApples),
		InRange("growth", r.Growth, 1, MaxGrowth),
		InRange("the overtime tick", r.Overtime, 0, MaxOvertime),
		InRange("the number of rounds to win", r.Rounds, 1, MaxRounds),
		InRange("health", r.Health, 0, MaxHealth),
		InRange("the chance of an extra apple", r.ExtraApple, 0, 100),
		InRange("the clearance of a head", r.Clearance, 0, MaxSide),
		r.Pace.validate(),
	); err != nil {
		return err
	}
	switch stacked := r.Start == Stacked; {
	case r.Solo && r.Overtime != 0:
		return errors.New("the solo game has no overtime: turn it off")
	case r.Solo && r.Apples == 0:
		return errors.New("the solo game needs at least one apple")
	case r.Solo && r.Rounds != 1:
		return errors.New("the solo game is a single round")
	case r.Solo && (r.Golden || r.Pickups != NoPickups):
		return errors.New("golden apples and pick-ups are for two snakes: turn them off")
	case r.Solo && stacked:
		return errors.New("the stacked start is for two snakes")
	case stacked && !slices.Contains(StackedSizes, r.Size):
		return fmt.Errorf("the battlesnake rules have no %v board: use 7x7, 11x11, 19x19 or 25x25", r.Size)
	case stacked && r.Map != Open:
		return errors.New("the battlesnake start leaves no room for a map: use the open one")
	}
	return r.Map.fits(r.Size)
}
