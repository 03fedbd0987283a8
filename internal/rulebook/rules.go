package rulebook

import (
	"fmt"
	"strconv"
	"strings"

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
	if r.Start == match.Stacked {
		return []Dial{{Label: "Size", Value: strings.Replace(r.Size.String(), "x", "×", 1), Turn: func(r *match.Rules, step int) {
			r.Size = Cycle(match.StackedSizes, r.Size, step)
		}}}
	}
	return []Dial{
		{Label: "Width", Value: fmt.Sprint(r.Size.W), Turn: func(r *match.Rules, step int) { nudge(&r.Size.W, step, match.MinSide, match.MaxSide) }},
		{Label: "Height", Value: fmt.Sprint(r.Size.H), Turn: func(r *match.Rules, step int) { nudge(&r.Size.H, step, match.MinSide, match.MaxSide) }},
	}
})

// Edges says whether a board wraps.
func Edges(r match.Rules) string {
	if r.Wrap {
		return "wrapping"
	}
	return "walls"
}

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

var obstacles = spelled("map", func(r *match.Rules) spelling { return &r.Map }).
	worded(func(r match.Rules) string { return fmt.Sprint(r.Map, " map") }).
	turned(func(r match.Rules) []Dial {
		return []Dial{{Label: "Map", Value: Title(r.Map.String()), Help: "Every map is the same for both sides.", Turn: func(r *match.Rules, step int) {
			r.Map = Cycle(match.Maps, r.Map, step)
		}}}
	})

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
		const help = "A longer start is a handicap: it wins head-ons."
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
		if tick == 0 {
			return "no overtime"
		}
		return fmt.Sprint("overtime from tick ", tick)
	},
}.rule().turned(func(r match.Rules) []Dial {
	if r.Solo {
		return nil
	}
	dial := Dial{Label: "Overtime", Value: "Off", Help: "From this tick on both snakes grow on every move.", Turn: turnOvertime}
	if r.Overtime != 0 {
		dial.Value = fmt.Sprint("Tick ", r.Overtime)
	}
	return []Dial{dial}
})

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
