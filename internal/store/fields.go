package store

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// A field ties a key of settings.toml to its place in one Settings.
type field struct {
	key string // with its table, as in "duel.size"
	binding
}

// A binding converts to and from a TOML value: a string, an int64, a bool or a []any.
type binding struct {
	get func() any
	set func(value any) error
}

// fields lists the keys in the order in which they are written and applied. A key that stands
// for several others, as a preset does, comes before them.
func (s *Settings) fields() []field {
	return slices.Concat(
		[]field{
			{"theme", choice(&s.Theme, "theme", view.Themes)},
			{"volume", number(&s.Volume, 0, MaxVolume)},
			{"mute", boolean(&s.Mute)},
			{"reduced_motion", boolean(&s.ReducedMotion)},
			{"level", number(&s.Level, 1, MaxLevel)},
			{"watch", pair(&s.Watch, 1, MaxLevel)},
		},
		playerFields("player1.", &s.Players[match.One]),
		playerFields("player2.", &s.Players[match.Two]),
		ruleFields("duel.", &s.Duel),
		ruleFields("solo.", &s.Solo),
	)
}

func playerFields(table string, p *view.Player) []field {
	fields := []field{
		{table + "name", text(func() string { return p.Name }, func(name string) error {
			p.Name = name
			return checkName(name)
		})},
		{table + "colour", choice(&p.Colour, "colour", view.Colours)},
	}
	for _, d := range []match.Dir{match.Up, match.Left, match.Down, match.Right} {
		key := spelled(&p.Keys[d])
		fields = append(fields, field{table + d.String(), binding{key.get, func(value any) error {
			return cmp.Or(key.set(value), canSteer(p.Keys[d]))
		}}})
	}
	return fields
}

func ruleFields(table string, r *match.Rules) []field {
	preset := spelled(&r.Preset)
	return []field{
		{table + "preset", binding{preset.get, func(value any) error {
			err := preset.set(value)
			*r = r.Preset.Rules()
			return err
		}}},
		{table + "size", spelled(&r.Size)},
		{table + "wrap", boolean(&r.Wrap)},
		{table + "map", spelled(&r.Map)},
		{table + "length", pair(&r.Lengths, match.MinLength, match.MaxLength)},
		{table + "apples", number(&r.Apples, 0, match.MaxApples)},
		{table + "rounds", number(&r.Rounds, 1, match.MaxRounds)},
		{table + "overtime", number(&r.Overtime, 0, match.MaxOvertime)},
		{table + "pace", pace(r)},
		{table + "pace_start", duration(&r.Pace.Start, match.MinTick)},
		{table + "pace_step", duration(&r.Pace.Step, 0)},
		{table + "pace_interval", number(&r.Pace.Every, 1, 1000)},
		{table + "pace_floor", duration(&r.Pace.Floor, match.MinTick)},
	}
}

// typed binds a value that must have one TOML type.
func typed[T any](kind string, get func() T, set func(T) error) binding {
	return binding{func() any { return get() }, func(value any) error {
		if v, ok := value.(T); ok {
			return set(v)
		}
		return errors.New("must be " + kind)
	}}
}

func text(get func() string, set func(string) error) binding {
	return typed("text in quotes", get, set)
}

func boolean(b *bool) binding {
	return typed("true or false, without quotes", func() bool { return *b }, func(v bool) error {
		*b = v
		return nil
	})
}

func number[N ~int | ~int32](n *N, low, high int64) binding {
	kind := fmt.Sprintf("a whole number from %d to %d, without quotes", low, high)
	return typed(kind, func() int64 { return int64(*n) }, func(v int64) error {
		*n = N(v)
		return between(v, low, high)
	})
}

// pair binds a number for each player. One number stands for both.
func pair(both *[2]int, low, high int64) binding {
	one, two := number(&both[match.One], low, high), number(&both[match.Two], low, high)
	return binding{func() any { return []any{one.get(), two.get()} }, func(value any) error {
		list, ok := value.([]any)
		if !ok {
			list = []any{value}
		}
		if len(list) < 1 || len(list) > 2 {
			return errors.New("must be one number, or one for each player, as in [4, 8]")
		}
		return cmp.Or(one.set(list[0]), two.set(list[len(list)-1]))
	}}
}

func choice[T fmt.Stringer](chosen *T, kind string, choices []T) binding {
	return text(func() string { return (*chosen).String() }, func(name string) (err error) {
		*chosen, err = match.ByName(kind, name, choices)
		return err
	})
}

type spelling interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

func spelled(v spelling) binding {
	return text(v.String, func(s string) error { return v.UnmarshalText([]byte(s)) })
}

func duration(d *time.Duration, low time.Duration) binding {
	kind := fmt.Sprintf(`a time from %v to %v in quotes, such as "120ms"`, low, match.MaxTick)
	return typed(kind, func() string { return d.String() }, func(s string) (err error) {
		*d, err = time.ParseDuration(strings.ToLower(strings.ReplaceAll(s, " ", "")))
		if err != nil || *d < low || *d > match.MaxTick {
			return errors.New("must be " + kind)
		}
		return nil
	})
}

// pace binds a tempo's name or a steady tick. Any other pace reads as the preset's, which the
// keys after it then adjust.
func pace(r *match.Rules) binding {
	const kind = `"relaxed", "preset", "frantic" or a steady tick such as "120ms"`
	get := func() string {
		if tempo, named := r.Tempo(); named {
			return tempo.String()
		}
		if r.Pace == match.Steady(r.Pace.Start) {
			return r.Pace.Start.String()
		}
		return match.PresetTempo.String()
	}
	return typed(kind, get, func(name string) error {
		if tempo, err := match.ByName("pace", name, match.Tempos); err == nil {
			r.Pace = tempo.Of(r.Preset)
			return nil
		}
		var tick time.Duration
		if duration(&tick, match.MinTick).set(name) != nil {
			return fmt.Errorf("must be %s, from %v to %v", kind, match.MinTick, match.MaxTick)
		}
		r.Pace = match.Steady(tick)
		return nil
	})
}
