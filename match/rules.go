package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The limits that Rules.Validate holds.
const (
	MinLength   = 2
	MaxLength   = 30
	MaxApples   = 20
	MaxRounds   = 99
	MaxOvertime = 100_000
)

// Rules is everything that is agreed before a match. It can be compared with ==.
type Rules struct {
	Preset   Preset // the preset that these started from; it decides what no field covers
	Size     Size
	Wrap     bool
	Map      Map
	Lengths  [2]int // at the start, for each seat
	Apples   int
	Pace     Pace
	Overtime Tick // the first tick of overtime, or 0 for none
	Rounds   int  // the first to win this many takes the match
}

// Preset names a set of rules.
type Preset uint8

// The presets.
const (
	Versus Preset = iota
	Wrap
	Trails
	Battlesnake
	Classic
)

// Presets lists every preset.
var Presets = []Preset{Versus, Wrap, Trails, Battlesnake, Classic}

var presetRules = [...]Rules{
	Versus:      {Size: Size{25, 25}, Lengths: [2]int{4, 4}, Apples: 2, Pace: quickening(160, 3, 1, 85), Overtime: 400, Rounds: 3},
	Wrap:        {Size: Size{30, 20}, Wrap: true, Lengths: [2]int{3, 3}, Apples: 2, Pace: Steady(100 * time.Millisecond), Overtime: 400, Rounds: 3},
	Trails:      {Size: Size{25, 25}, Lengths: [2]int{4, 4}, Pace: Steady(100 * time.Millisecond), Overtime: 1, Rounds: 3},
	Battlesnake: {Size: Size{11, 11}, Lengths: [2]int{3, 3}, Apples: 1, Pace: Steady(150 * time.Millisecond), Rounds: 3},
	Classic:     {Size: Size{20, 20}, Lengths: [2]int{3, 3}, Apples: 1, Pace: quickening(130, 12, 5, 45), Rounds: 1},
}

// Rules is the preset's value.
func (p Preset) Rules() Rules {
	rules := presetRules[p]
	rules.Preset = p
	return rules
}

func (p Preset) String() string {
	return [...]string{"versus", "wrap", "trails", "battlesnake", "classic"}[p]
}

// MarshalText implements encoding.TextMarshaler.
func (p Preset) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Preset) UnmarshalText(text []byte) (err error) {
	*p, err = ByName("rules", string(text), Presets)
	return err
}

// ByName finds the choice with that name, in any letter case. Its error lists the choices.
func ByName[T fmt.Stringer](kind, name string, choices []T) (found T, err error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.String()
		if strings.EqualFold(names[i], strings.TrimSpace(name)) {
			return choice, nil
		}
	}
	return found, fmt.Errorf("unknown %s %q: choose from %s", kind, name, strings.Join(names, ", "))
}

// Solo reports whether one snake plays alone.
func (r Rules) Solo() bool { return r.Preset == Classic }

// Health is what a snake starts with and an apple refills, or 0 without hunger.
func (r Rules) Health() int16 {
	if r.Preset == Battlesnake {
		return 100
	}
	return 0
}

// Ends reports whether every round must end, however well the snakes play.
func (r Rules) Ends() bool { return r.Overtime != 0 || r.Health() != 0 }

// BattlesnakeSizes lists the boards that the battlesnake preset allows.
var BattlesnakeSizes = []Size{{7, 7}, {11, 11}, {19, 19}, {25, 25}}

// Validate gives the reason why these rules cannot be played, or nil.
func (r Rules) Validate() error {
	if int(r.Preset) >= len(Presets) || int(r.Map) >= len(Maps) {
		return errors.New("unknown preset or map")
	}
	_, sizeErr := NewSize(int(r.Size.W), int(r.Size.H))
	if err := cmp.Or(
		sizeErr,
		inRange("a start length", r.Lengths[One], MinLength, MaxLength),
		inRange("a start length", r.Lengths[Two], MinLength, MaxLength),
		inRange("the number of apples", r.Apples, 0, MaxApples),
		inRange("the overtime tick", int(r.Overtime), 0, MaxOvertime),
		inRange("the number of rounds to win", r.Rounds, 1, MaxRounds),
		r.Pace.validate(),
	); err != nil {
		return err
	}
	switch battlesnake := r.Preset == Battlesnake; {
	case r.Solo() && r.Overtime != 0:
		return errors.New("the solo game has no overtime: turn it off")
	case r.Solo() && r.Apples == 0:
		return errors.New("the solo game needs at least one apple")
	case r.Solo() && r.Rounds != 1:
		return errors.New("the solo game is a single round")
	case battlesnake && !slices.Contains(BattlesnakeSizes, r.Size):
		return fmt.Errorf("the battlesnake rules have no %v board: use 7x7, 11x11, 19x19 or 25x25", r.Size)
	case battlesnake && r.Map != Open:
		return errors.New("the battlesnake start leaves no room for a map: use the open one")
	case r.Map != Open && min(r.Size.W, r.Size.H) < minMapSide:
		return fmt.Errorf("the %v map needs a board of at least %dx%d", r.Map, minMapSide, minMapSide)
	}
	return nil
}

func inRange(what string, value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, low, high, value)
	}
	return nil
}
