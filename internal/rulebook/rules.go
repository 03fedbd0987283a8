package rulebook

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snakeduel/match"
)

var preset = Rule{
	Key: "preset",
	Get: func(r match.Rules) string { return r.Preset.String() },
	Set: func(r *match.Rules, text string) error {
		err := r.Preset.UnmarshalText([]byte(text))
		*r = r.Preset.Rules()
		return err
	},
}

var size = spelled("size", func(r *match.Rules) spelling { return &r.Size }).turned(func(r match.Rules) []Dial {
	if r.Map.Drawn() {
		return []Dial{{Label: "Size", Value: sizeText(r.Size), Help: "This map sets the size.", Turn: func(*match.Rules, int) {}}}
	}
	if r.Start == match.Stacked {
		return []Dial{{Label: "Size", Value: sizeText(r.Size), Turn: func(r *match.Rules, step int) {
			r.Size = Cycle(match.StackedSizes, r.Size, step)
		}}}
	}
	return []Dial{
		{Label: "Width", Value: fmt.Sprint(r.Size.W), Turn: func(r *match.Rules, step int) { nudge(&r.Size.W, step, match.MinSide, match.MaxSide) }},
		{Label: "Height", Value: fmt.Sprint(r.Size.H), Turn: func(r *match.Rules, step int) { nudge(&r.Size.H, step, match.MinSide, match.MaxSide) }},
	}
})

func sizeText(size match.Size) string { return fmt.Sprintf("%d×%d", size.W, size.H) }

// Edges says whether a board wraps.
func Edges(r match.Rules) string { return either(r.Wrap, "wrapping", "walls") }

var wrap = Rule{
	Key: "wrap",
	Get: func(r match.Rules) string { return strconv.FormatBool(r.Wrap) },
	Set: func(r *match.Rules, text string) (err error) {
		r.Wrap, err = ParseSwitch(text)
		return err
	},
	phrase: Edges,
	dials: func(r match.Rules) []Dial {
		return []Dial{{Label: "Edges", Value: Title(Edges(r)), Turn: func(r *match.Rules, _ int) { r.Wrap = !r.Wrap }}}
	},
}

var obstacles = Rule{
	Key: "map",
	Get: func(r match.Rules) string {
		text, _ := r.Map.MarshalText() // never fails
		return string(text)
	},
	Set: func(r *match.Rules, text string) error {
		err := r.Map.UnmarshalText([]byte(text))
		r.SetMap(r.Map)
		return err
	},
	phrase: func(r match.Rules) string {
		if r.Map == match.Tour {
			return "another map each round"
		}
		return fmt.Sprint(r.Map, " map")
	},
	dials: func(r match.Rules) []Dial {
		dial := Dial{Label: MapLabel, Value: Title(r.Map.String()), Help: "Every map is the same for both sides.", Turn: func(r *match.Rules, step int) {
			TurnMap(r, match.Maps, step)
		}}
		if r.Map == match.Tour {
			dial.Help = "Another map each round."
		}
		return []Dial{dial}
	},
}

// MapLabel is the label of the map's dial.
const MapLabel = "Map"

// TurnMap steps through choices. The size that a drawn map set leaves with it.
func TurnMap(r *match.Rules, choices []match.Map, step int) {
	if r.Map.Drawn() {
		r.Size = r.Preset.Rules().Size
	}
	r.SetMap(Cycle(choices, r.Map, step))
}

var apples = number[int]{
	key: "apples", label: "Apples", help: "How many lie on the board at once.",
	field: func(r *match.Rules) *int { return &r.Apples }, high: match.MaxApples, phrase: countApples,
}.rule()

func countApples(n int) string {
	if n == 1 {
		return "1 apple"
	}
	return fmt.Sprint(n, " apples")
}

var growth = number[int]{
	key: "growth", label: "Growth", help: "How much longer an apple makes a snake.",
	field: func(r *match.Rules) *int { return &r.Growth }, low: 1, high: match.MaxGrowth,
	phrase: func(n int) string { return fmt.Sprint("growth ", n) },
}.rule()

var golden = Rule{
	Key: "golden",
	Get: func(r match.Rules) string { return strconv.FormatBool(r.Golden) },
	Set: func(r *match.Rules, text string) (err error) {
		r.Golden, err = ParseSwitch(text)
		return err
	},
	phrase: func(r match.Rules) string { return either(r.Golden, "golden apples", "no golden apples") },
	dials: func(r match.Rules) []Dial {
		if r.Solo {
			return nil
		}
		return []Dial{{Label: "Golden apples", Value: either(r.Golden, "On", "Off"), Help: Explain(match.Golden), Turn: func(r *match.Rules, _ int) { r.Golden = !r.Golden }}}
	},
}

var pickups = spelled("pickups", func(r *match.Rules) spelling { return &r.Pickups }).
	worded(func(r match.Rules) string {
		return either(r.Pickups == match.NoPickups, "no pick-ups", strings.ReplaceAll(r.Pickups.String(), ",", " and "))
	}).
	turned(func(r match.Rules) []Dial {
		if r.Solo {
			return nil
		}
		choices := []match.Pickups{match.NoPickups, match.AllPickups}
		dial := Dial{Label: "Pick-ups", Value: Title(r.Pickups.String()), Help: "Ice, stone and a crown for the snake that is behind."}
		for _, item := range match.PickupItems {
			if choices = append(choices, match.Only(item)); r.Pickups == match.Only(item) {
				dial.Help = Explain(item)
			}
		}
		if r.Pickups == match.AllPickups {
			dial.Value = "All"
		}
		dial.Turn = func(r *match.Rules, step int) { r.Pickups = Cycle(choices, r.Pickups, step) }
		return []Dial{dial}
	})

// Explain is an item's rule in one sentence.
func Explain(item match.Item) string {
	return [...]string{
		match.Apple:  "An apple makes you longer.",
		match.Golden: "The golden apple shows where it will come, and is worth three.",
		match.Ice:    "Ice slows your rival to half speed for a while.",
		match.Stone:  "Stone leaves the end of your tail behind, as a wall that only you can break.",
		match.Crown:  "The crown makes you longer than your rival.",
	}[item]
}

var lengths = Rule{
	Key: "length",
	Get: func(r match.Rules) string { return fmt.Sprint(r.Lengths[match.One], ",", r.Lengths[match.Two]) },
	Set: func(r *match.Rules, text string) (err error) {
		r.Lengths, err = ParsePair(text, match.MinLength, match.MaxLength)
		return err
	},
	phrase: func(r match.Rules) string {
		if r.Solo {
			return fmt.Sprint("length ", r.Lengths[match.One])
		}
		return fmt.Sprint("lengths ", r.Lengths[match.One], " and ", r.Lengths[match.Two])
	},
	dials: func(r match.Rules) []Dial {
		dial := func(at match.Seat, help string) Dial {
			return Dial{Label: "Start length", Value: fmt.Sprint(r.Lengths[at]), Help: help, OfSeat: true, Seat: at, Turn: func(r *match.Rules, step int) {
				nudge(&r.Lengths[at], step, match.MinLength, match.MaxLength)
			}}
		}
		if r.Solo {
			return []Dial{dial(match.One, "")}
		}
		const help = "A longer start wins head-ons. It is a handicap for Two players only."
		return []Dial{dial(match.One, help), dial(match.Two, help)}
	},
}

var rounds = number[int]{
	key: "rounds", label: "Rounds to win", duelsOnly: true,
	field: func(r *match.Rules) *int { return &r.Rounds }, low: 1, high: match.MaxRounds,
	phrase: func(n int) string { return fmt.Sprint("first to ", n) },
}.rule()

var overtime = number[match.Tick]{
	key: "overtime", field: func(r *match.Rules) *match.Tick { return &r.Overtime }, high: match.MaxOvertime,
	phrase: func(tick match.Tick) string {
		return either(tick == 0, "no overtime", fmt.Sprint("overtime from tick ", tick))
	},
}.rule().captioned(func(r match.Rules) string {
	return either(r.Overtime == 0, "no overtime", "overtime "+overtimeWhen(r))
}).turned(func(r match.Rules) []Dial {
	if r.Solo {
		return nil
	}
	value := either(r.Overtime == 0, "Off", Title(overtimeWhen(r)))
	return []Dial{{Label: "Overtime", Value: value, Help: "From about then on, both snakes grow on every move.", Turn: turnOvertime}}
})

// overtimeWhen can only guess where apples quicken the pace.
func overtimeWhen(r match.Rules) string {
	const ticksAnApple = 12 // about what the middle levels take between them
	if r.Overtime == 1 {
		return "at once"
	}
	var wait time.Duration
	for tick := range int(r.Overtime) {
		wait += r.Pace.After(min(r.Apples, 1) * tick / ticksAnApple)
	}
	return fmt.Sprintf("after %.0f s", wait.Seconds())
}

// turnOvertime goes through off, 1, 50, 100 and so on.
func turnOvertime(r *match.Rules, step int) {
	const stride = 50
	switch tick := r.Overtime; {
	case int(tick)+step <= 1:
		r.Overtime = max(tick+match.Tick(step), 0)
	case step > 0:
		r.Overtime = min((tick/stride+1)*stride, match.MaxOvertime)
	default:
		r.Overtime = max((tick-1)/stride*stride, 1)
	}
}
