package settings

import (
	"fmt"
	"strconv"

	"snakeduel/ai"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// A field ties a key of the file to its place in Settings. Values pass as text, as rulebook's do.
type field struct {
	key
	get   func(*Settings) string
	set   func(*Settings, string) error // after an error the settings are unusable
	words bool                          // the value is text even if it looks like a number
}

// A group is the fields that are valid or not only together, in the order in which they apply.
// A group of rules begins with its preset.
type group []field

var groups = []group{
	{choice(key{"", "theme"}, view.Themes, func(s *Settings) *view.Theme { return &s.Theme })},
	{number("volume", 0, MaxVolume, func(s *Settings) *int { return &s.Volume })},
	{bound(key{"", "mute"}, rulebook.ParseSwitch, strconv.FormatBool, func(s *Settings) *bool { return &s.Mute })},
	{bound(key{"", "reduced_motion"}, rulebook.ParseSwitch, strconv.FormatBool, func(s *Settings) *bool { return &s.ReducedMotion })},
	{number("level", ai.MinLevel, ai.MaxLevel, func(s *Settings) *ai.Level { return &s.Level })},
	{bound(key{"", "watch"},
		func(text string) ([2]ai.Level, error) { return rulebook.ParsePair(text, ai.MinLevel, ai.MaxLevel) },
		func(levels [2]ai.Level) string { return fmt.Sprintf("%d,%d", levels[match.One], levels[match.Two]) },
		func(s *Settings) *[2]ai.Level { return &s.Watch })},
	{name(match.One)},
	{name(match.Two)},
	{colour(match.One), colour(match.Two)},
	append(steering(match.One), steering(match.Two)...),
	rules("duel", func(s *Settings) *match.Rules { return &s.Duel }),
	rules("solo", func(s *Settings) *match.Rules { return &s.Solo }),
}

func bound[T any](k key, parse func(string) (T, error), format func(T) string, at func(*Settings) *T) field {
	return field{
		key: k,
		get: func(s *Settings) string { return format(*at(s)) },
		set: func(s *Settings, text string) (err error) {
			*at(s), err = parse(text)
			return err
		},
	}
}

func number[N ~int](name string, low, high N, at func(*Settings) *N) field {
	parse := func(text string) (N, error) { return rulebook.ParseNumber(text, low, high) }
	return bound(key{"", name}, parse, func(n N) string { return strconv.Itoa(int(n)) }, at)
}

func choice[T fmt.Stringer](k key, choices []T, at func(*Settings) *T) field {
	return bound(k, func(text string) (T, error) { return match.ByName(k.name, text, choices) }, T.String, at)
}

func playerKey(seat match.Seat, name string) key { return key{fmt.Sprint("player", int(seat)+1), name} }

func name(seat match.Seat) field {
	f := bound(playerKey(seat, "name"),
		func(text string) (string, error) { return text, checkName(text) },
		func(name string) string { return name },
		func(s *Settings) *string { return &s.Players[seat].Name })
	f.words = true
	return f
}

func colour(seat match.Seat) field {
	return choice(playerKey(seat, "colour"), view.Colours, func(s *Settings) *view.Colour { return &s.Players[seat].Colour })
}

func steering(seat match.Seat) (keys group) {
	for _, d := range []match.Dir{match.Up, match.Left, match.Down, match.Right} {
		keys = append(keys, field{
			key: playerKey(seat, d.String()), words: true,
			get: func(s *Settings) string { return s.Players[seat].Keys[d].String() },
			set: func(s *Settings, text string) error { return s.Players[seat].Keys[d].UnmarshalText([]byte(text)) },
		})
	}
	return keys
}

func rules(table string, at func(*Settings) *match.Rules) (fields group) {
	for _, rule := range rulebook.Rules {
		fields = append(fields, field{
			key: key{table, rule.Key},
			get: func(s *Settings) string { return rule.Get(*at(s)) },
			set: func(s *Settings, text string) error { return rule.Set(at(s), text) },
		})
	}
	return fields
}

func (g group) isRules() bool { return g[0].name == "preset" }
