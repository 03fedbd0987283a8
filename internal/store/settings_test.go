package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"snakeduel/internal/input"
	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func homeWithSettings(t *testing.T, text string) (dir, path string) {
	t.Helper()
	dir = t.TempDir()
	path = filepath.Join(dir, "settings.toml")
	put(t, path, text)
	return dir, path
}

func change(s *Store, edit func(*Settings)) {
	settings := s.Settings()
	edit(&settings)
	s.SaveSettings(settings)
}

func wantSettings(t *testing.T, dir string, edit func(*Settings)) {
	t.Helper()
	want := DefaultSettings()
	edit(&want)
	runCleanly(t, dir, func(s *Store) {
		if diff := cmp.Diff(want, s.Settings()); diff != "" {
			t.Error(diff)
		}
	})
}

func mute(s *Settings) { s.Mute = true }

func TestTheFirstFileIsTheDefaults(t *testing.T) {
	settings, doc, err := decodeSettings(firstSettings)
	if err != nil || settings != DefaultSettings() {
		t.Fatalf("got %+v, %v", settings, err)
	}
	if diff := cmp.Diff(strings.ReplaceAll(string(firstSettings), "\r", ""), string(encodeSettings(settings, doc.notes))); diff != "" {
		t.Error(diff)
	}
}

func anyRules(t *rapid.T, presets ...match.Preset) match.Rules {
	rules := rapid.SampledFrom(presets).Draw(t, "preset").Rules()
	ms := func(low, high int) time.Duration {
		return time.Duration(rapid.IntRange(low, high).Draw(t, "ms")) * time.Millisecond
	}
	for _, edit := range []func(*match.Rules){
		func(r *match.Rules) { r.Size = match.Size{W: 19, H: rapid.Int8Range(7, 32).Draw(t, "height")} },
		func(r *match.Rules) { r.Wrap = !r.Wrap },
		func(r *match.Rules) { r.Map = rapid.SampledFrom(match.ScalingMaps).Draw(t, "map") },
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
	level := rapid.IntRange(1, MaxLevel)
	s := Settings{
		Theme: rapid.SampledFrom(view.Themes).Draw(t, "theme"), Volume: rapid.IntRange(0, MaxVolume).Draw(t, "volume"),
		Mute: rapid.Bool().Draw(t, "mute"), ReducedMotion: rapid.Bool().Draw(t, "motion"),
		Level: level.Draw(t, "level"), Watch: [2]int{level.Draw(t, "one"), level.Draw(t, "two")},
		Duel: anyRules(t, match.Versus, match.Wrap, match.Trails, match.Battlesnake), Solo: anyRules(t, match.Classic),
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
		name := rapid.StringOfN(rapid.RuneFrom([]rune(`a Zé'"\#=[]я蛇%`)), 0, MaxName, -1).Draw(t, "name")
		s.Players[seat] = view.Player{Name: name, Colour: colours[seat], Keys: [4]input.Key(keys[4*seat:])}
	}
	return s
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anySettings(t)
		text := encodeSettings(want, nil)
		if got, _, err := decodeSettings(text); err != nil || got != want {
			t.Fatalf("%v\n%s\n%s", err, text, cmp.Diff(want, got))
		}
	})
}

func TestMergingLosesNoChangeWithoutARival(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, ours, theirs := anySettings(t), anySettings(t), anySettings(t)
		if merge(base, ours, base) != ours || merge(base, base, theirs) != theirs {
			t.Fatal("a change was lost")
		}
		if err := merge(base, ours, theirs).Validate(); err != nil {
			t.Fatal(err)
		}
	})
}

func TestRulesAreAPresetAndWhatDiffers(t *testing.T) {
	s := DefaultSettings()
	s.Duel = match.Wrap.Rules()
	s.Duel.Apples, s.Duel.Pace.Floor = 4, 50*time.Millisecond
	s.Solo.Pace = match.Relaxed.Of(match.Classic)
	want := "[duel]\npreset = 'wrap'\napples = 4\npace_floor = '50ms'\n\n[solo]\npreset = 'classic'\npace = 'relaxed'\n"
	if got := string(encodeSettings(s, nil)); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	const plain = "theme = 'light'\nreduced_motion = true\n[player1]\nname = 'Zoë'\ncolour = 'teal'\nup = 'Keypad8'\n[duel]\npace = '90ms'\nlength = [6, 6]\n"
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for _, text := range []string{
		plain, crlf, "\ufeff" + crlf, wide,
		"THEME = \"Light\"\nReduced-Motion = true\nduel.Pace = '90 MS'\nduel.length = 6\nPlayer1 = {Name = 'Zoë', Color = 'TEAL', UP = 'keypad 8'}",
	} {
		dir, _ := homeWithSettings(t, text)
		wantSettings(t, dir, func(s *Settings) {
			s.Theme, s.ReducedMotion = view.Light, true
			s.Players[0].Name, s.Players[0].Colour, s.Players[0].Keys[match.Up] = "Zoë", view.Teal, input.KeyKeypad0+8
			s.Duel.Pace, s.Duel.Lengths = match.Steady(90*time.Millisecond), [2]int{6, 6}
		})
	}
}

func TestBadSettingsAreNamedAndLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"mute = true\nvolme = 3":                      `line 2: "volme": is not a setting: choose from theme, volume,`,
		"\n\nvolume = 101":                            `line 3: "volume": must be from 0 to 100, not 101`,
		"volume = '7'":                                "without quotes",
		"mute = true\ntheme = light":                  `line 2: "theme = light"`,
		"theme = 'pink'":                              "choose from dark, light, contrast, mono",
		"level = 2\nlevel = 3":                        "line 2",
		"\"\\u001b[2J\"=1\n\"\\u001b[2J\"=1":          "key [2J is",
		"level = 2\nLevel = 3":                        "set twice",
		"watch = [1, 2, 3]":                           "one for each player",
		"[solo]\nvolume = 3":                          "belongs at the top",
		"[player3]\nname = 'x'":                       "no known table",
		"[player1]\nup = 'P'":                         `"player1.up": P pauses`,
		"[player1]\nup = 'Hyper'":                     `unknown key "Hyper"`,
		"[player2]\nup = 'w'":                         "the W key cannot be both up for player 1 and up for player 2",
		"[player2]\ncolour = 'blue'":                  "both players have the colour blue",
		"[player1]\nname = 'Bartholomew the Bold'":    "at most 12",
		"[player1]\nname = \"a\\u001b\"":              "printable",
		"[player1]\nname = 'Zo\xeb'":                  "UTF-8",
		"[duel]\npreset = 'classic'":                  "for one player",
		"[duel]\nsize = '9x9'\nmap = 'cross'":         "duel: the cross map needs",
		"[duel]\novertime = 4294967296":               "from 0 to 100000",
		"[duel]\npace = 120":                          `such as "120ms"`,
		"[solo]\npace_floor = '1s'":                   "lower the floor",
		"version = 2\nsparkle = true":                 "newer version",
		"version = 0":                                 `"version": must be the number 1`,
		"#" + strings.Repeat(" ", 1<<20) + "\nmute=1": "too large",
	} {
		dir, path := homeWithSettings(t, text)
		problems := run(dir, func(s *Store) {
			if s.Settings() != DefaultSettings() {
				t.Errorf("%.40q: not on defaults", text)
			}
			change(s, mute)
			flush(s)
			change(s, func(s *Settings) { s.Volume = 5 })
		})
		if len(problems) != 2 || !strings.Contains(problems[0], want) || !strings.Contains(problems[0], path) || !strings.Contains(problems[1], "not saved") {
			t.Errorf("%.40q: got %q, want %q and that changes are not saved", text, problems, want)
		}
		if get(t, path) != text || len(filesIn(dir)) != 1 {
			t.Errorf("%.40q: the file was touched", text)
		}
	}
}

func TestAChangeIsSavedOnceTheFileIsPutRight(t *testing.T) {
	dir, path := homeWithSettings(t, "volme = 5")
	run(dir, func(s *Store) {
		change(s, mute)
		flush(s)
		put(t, path, "volume = 5")
	})
	wantSettings(t, dir, func(s *Settings) { s.Volume, s.Mute = 5, true })
}

func TestSavingKeepsCommentsAndEditsMadeMeanwhile(t *testing.T) {
	dir, path := homeWithSettings(t, "")
	runCleanly(t, dir, func(s *Store) {
		put(t, path, "# Mine.\r\nvolume = 5 # for the night\r\n[duel] # for Bo\r\n# Two is enough.\r\napples = 2 # so far\r\nrounds = 7\r\n# The end.")
		change(s, func(s *Settings) { s.Duel.Wrap = true })
	})
	wantSettings(t, dir, func(s *Settings) { s.Volume, s.Duel.Rounds, s.Duel.Wrap = 5, 7, true })
	for _, want := range []string{"# Mine.\nvolume = 5 # for the night\n", "[duel] # for Bo\n", "# Two is enough.\n# so far\n", "# The end.\n"} {
		if got := get(t, path); !strings.Contains(got, want) {
			t.Errorf("%q is gone from\n%s", want, got)
		}
	}
}

func TestTwoCopiesKeepEachOthersSettings(t *testing.T) {
	dir := t.TempDir()
	runCleanly(t, dir, func(first *Store) {
		runCleanly(t, dir, func(second *Store) {
			change(first, mute)
			change(second, func(s *Settings) { s.Theme = view.Mono })
		})
		change(first, func(s *Settings) { s.Level = 4 })
	})
	wantSettings(t, dir, func(s *Settings) { s.Mute, s.Theme, s.Level = true, view.Mono, 4 })
}

func TestInvalidSettingsAreNotSaved(t *testing.T) {
	for want, edit := range map[string]func(*Settings){
		"Escape pauses":    func(s *Settings) { s.Players[0].Keys[0] = input.KeyEscape },
		"Enter confirms":   func(s *Settings) { s.Players[1].Keys[3] = input.KeyEnter },
		"F11 is kept":      func(s *Settings) { s.Players[1].Keys[1] = input.KeyF11 },
		"Key0 is not":      func(s *Settings) { s.Players[1].Keys[1] = 0 },
		"level: must":      func(s *Settings) { s.Level = 9 },
		"must be classic":  func(s *Settings) { s.Solo = s.Duel },
		"unknown theme or": func(s *Settings) { s.Theme = 9 },
	} {
		dir := t.TempDir()
		wantOneProblem(t, run(dir, func(s *Store) { change(s, edit) }), want)
		if files := filesIn(dir); files != nil {
			t.Errorf("%s: wrote %q", want, files)
		}
	}
}

func TestReadOnlySettingsAreNotReplaced(t *testing.T) {
	dir, path := homeWithSettings(t, "volume = 5")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	wantOneProblem(t, run(dir, func(s *Store) { change(s, mute) }), "settings.toml is read-only")
	wantSettings(t, dir, func(s *Settings) { s.Volume = 5 })
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	dotfiles, target := homeWithSettings(t, "volume = 5")
	dir := t.TempDir()
	if err := os.Symlink(target, filepath.Join(dir, "settings.toml")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	runCleanly(t, dir, func(s *Store) { change(s, mute) })
	wantSettings(t, dotfiles, func(s *Settings) { s.Volume, s.Mute = 5, true })
}

func FuzzSettings(f *testing.F) {
	f.Add(firstSettings)
	f.Add([]byte(get(f, "testdata/v1/settings.toml")))
	f.Add([]byte("duel = {pace = '1s', length = [\n4, # four\n5]}\n[[solo]]\n\"a.b\".c = 1979-05-27"))
	f.Fuzz(func(t *testing.T, text []byte) {
		settings, doc, err := decodeSettings(text)
		if err != nil {
			return
		}
		if again, _, err := decodeSettings(encodeSettings(settings, doc.notes)); err != nil || again != settings {
			t.Errorf("accepted settings did not survive being saved: %v", err)
		}
	})
}
