package match

import "time"

// Preset names a set of rules.
type Preset uint8

// The presets.
const (
	Versus Preset = iota
	Wrap
	Trails
	Battlesnake
	Clash
	Party
	Classic
)

// Presets lists every preset.
var Presets = []Preset{Versus, Wrap, Trails, Battlesnake, Clash, Party, Classic}

// wide is the board that fills a wide window.
var wide = Size{21, 13}

var presetRules = [...]Rules{
	Versus: {Size: Size{25, 25}, Lengths: [2]int{4, 4}, Apples: 2, Pace: quickening(160, 3, 1, 85), Overtime: 400, Rounds: 3},
	Wrap:   {Size: Size{30, 20}, Wrap: true, Lengths: [2]int{3, 3}, Apples: 2, Pace: Steady(100 * time.Millisecond), Overtime: 400, Rounds: 3},
	Trails: {Size: Size{25, 25}, Lengths: [2]int{4, 4}, Pace: Steady(100 * time.Millisecond), Overtime: 1, Rounds: 3},
	Battlesnake: {
		Size: Size{11, 11}, Start: Stacked, Lengths: [2]int{3, 3}, Health: 100, Pace: Steady(150 * time.Millisecond), Rounds: 3,
		Apples: 1, ExtraApple: 14, Clearance: 1, // the official setting says 15, and its engine gives 14
	},
	Clash:   clash(Open, NoPickups),
	Party:   clash(Tour, AllPickups),
	Classic: {Solo: true, Size: Size{20, 20}, Lengths: [2]int{3, 3}, Apples: 1, Pace: quickening(130, 12, 5, 45), Rounds: 1},
}

// clash is set by measurement: docs/tuning.md has the commands.
func clash(layout Map, pickups Pickups) Rules {
	return Rules{
		Size: wide, Map: layout, Lengths: [2]int{3, 3}, Pace: quickening(230, 6, 1, 80), Overtime: 500, Rounds: 3,
		Apples: 2, Clearance: 8, Growth: 3, Golden: true, Pickups: pickups,
	}
}

// Rules is the preset's value.
func (p Preset) Rules() Rules {
	rules := presetRules[p]
	rules.Preset, rules.Growth = p, max(rules.Growth, 1)
	return rules
}

func (p Preset) String() string {
	return [...]string{"versus", "wrap", "trails", "battlesnake", "clash", "party", "classic"}[p]
}

// MarshalText implements encoding.TextMarshaler.
func (p Preset) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Preset) UnmarshalText(text []byte) (err error) {
	*p, err = ByName("rules", string(text), Presets)
	return err
}
