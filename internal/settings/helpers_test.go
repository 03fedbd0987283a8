package settings

import (
	"slices"
	"strings"
	"time"

	"pgregory.net/rapid"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/rulebook"
	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// ownMap has a name that TOML must escape, and lines that look like comments.
func ownMap() match.Map {
	drawn, err := match.ParseMap(`Bo's """`, "#.......\n"+strings.Repeat("........\n", 5)+".......#")
	if err != nil {
		panic(err)
	}
	return drawn
}

func decode(t rapid.TB, text string) File {
	t.Helper()
	file, err := Decode([]byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return file
}

func changed(t rapid.TB, file File, edit func(*Settings)) File {
	t.Helper()
	to := file.Settings
	edit(&to)
	after, err := file.Change(file.Settings, to)
	if err != nil {
		t.Fatalf("%v\n%s", err, file.Text)
	}
	return after
}

func anyRules(t *rapid.T, presets ...match.Preset) match.Rules {
	rules := rapid.SampledFrom(presets).Draw(t, "preset").Rules()
	ms := func(low, high int) time.Duration {
		return time.Duration(rapid.IntRange(low, high).Draw(t, "ms")) * time.Millisecond
	}
	for _, edit := range []func(*match.Rules){
		func(r *match.Rules) { r.Size = match.Size{W: 19, H: rapid.Int8Range(7, 32).Draw(t, "height")} },
		func(r *match.Rules) { r.Wrap = !r.Wrap },
		func(r *match.Rules) {
			r.SetMap(rapid.SampledFrom(append([]match.Map{ownMap()}, match.Maps...)).Draw(t, "map"))
		},
		func(r *match.Rules) { rapid.SampledFrom(rulebook.Dials(*r)).Draw(t, "dial").Turn(r, 1) },
		func(r *match.Rules) { r.Lengths[match.Two] = 9 },
		func(r *match.Rules) { r.Apples, r.Rounds, r.Overtime = 5, 1, 0 },
		func(r *match.Rules) { r.Pace = rapid.SampledFrom(match.Tempos).Draw(t, "tempo").Of(r.Preset) },
		func(r *match.Rules) { r.Pace = match.Steady(ms(10, 5000)) },
		func(r *match.Rules) {
			r.Pace = match.Pace{Start: ms(100, 300), Step: ms(0, 9) / 4, Every: 3, Floor: ms(10, 100)}
		},
	} {
		edited := rules
		if edit(&edited); rapid.Bool().Draw(t, "edit") && edited.Validate() == nil {
			rules = edited
		}
	}
	return rules
}

func anySettings(t *rapid.T) Settings {
	level := rapid.Map(rapid.IntRange(1, int(ai.MaxLevel)), func(n int) ai.Level { return ai.Level(n) })
	s := Settings{
		Theme: rapid.SampledFrom(view.Themes).Draw(t, "theme"), Volume: rapid.IntRange(0, MaxVolume).Draw(t, "volume"),
		Mute: rapid.Bool().Draw(t, "mute"), ReducedMotion: rapid.Bool().Draw(t, "motion"),
		Level: level.Draw(t, "level"), Watch: [2]ai.Level{level.Draw(t, "one"), level.Draw(t, "two")},
		Duel: anyRules(t, slices.DeleteFunc(slices.Clone(match.Presets), func(p match.Preset) bool { return p.Rules().Solo })...), Solo: anyRules(t, match.Classic),
	}
	var free []input.Key
	for key := range input.Key(400) {
		if canSteer(key) == nil {
			free = append(free, key)
		}
	}
	keys := rapid.SliceOfNDistinct(rapid.SampledFrom(free), 8, 8, rapid.ID).Draw(t, "keys")
	colours := rapid.Permutation(view.Colours).Draw(t, "colours")
	for seat := range s.Players {
		name := rapid.StringOfN(rapid.RuneFrom([]rune(`a 07,Zé'"\#=[]я蛇%`)), 0, MaxName, -1).Draw(t, "name")
		s.Players[seat] = view.Player{Name: name, Colour: colours[seat], Keys: [4]input.Key(keys[4*seat:])}
	}
	return s
}
