package settings

import (
	"fmt"
	"strings"
	"testing"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestTheFirstFileIsTheDefaultsAndNamesNoPreset(t *testing.T) {
	file := decode(t, string(firstText))
	if file.Settings != Default() || file.BadLines != nil || parse(file.Text).find(key{"duel", "preset"}) != nil {
		t.Errorf("got %+v", file)
	}
}

func TestSavedRulesOutliveTheDefault(t *testing.T) {
	adjusted := match.Versus.Rules()
	adjusted.Apples = 7
	for text, want := range map[string]match.Rules{
		"":                          Default().Duel,
		"[duel]\n[solo]\napples=3":  Default().Duel,
		"[duel]\napples = 7":        adjusted,
		"duel.apples = 7":           adjusted,
		"[duel]\npreset = 'versus'": match.Versus.Rules(),
	} {
		if got := decode(t, text).Settings.Duel; got != want {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}

// In each text the line between » and « is bad. The rest must mean what they would without it.
func TestABadLineFallsBackAlone(t *testing.T) {
	const others = "reduced_motion = true\n"
	for marked, want := range map[string]string{
		"mute = true\n»volme = 50«\n[player1]\nup = 'T'": `line 3, "volme = 50": is not a setting: choose from theme, volume,`,
		"»volume = 101«\nmute = true":                    "from 0 to 100, not 101",
		"»volume = 1.5«":                                 "whole number",
		"»volume = 99999999999999999999«":                "cannot be read",
		"»theme = light«\nmute = true":                   `line 2, "theme = light"`,
		"»theme = 'light«\nmute = true":                  `key = "text"`,
		"»watch = [1, 2«\nmute = true":                   "line 2",
		"»just words«\nmute = true":                      "line 2",
		"»theme = 'pink'«":                               "choose from dark, light, contrast, mono",
		"level = 2\n»Level = 3«":                         "set twice",
		"»watch = [1, 2, 3]«":                            "one for each player",
		"»version = 0«\nmute = true":                     "must be the number 1",
		"[solo]\n»volume = 3«\napples = 2":               "belongs at the top",
		"[player3]\n»name = 'x'«":                        "no known table",
		"[player1]\n»up = 'P'«\ndown = 'K'":              "P pauses",
		"[player1]\n»up = 'Hyper'«":                      `unknown key "Hyper"`,
		"[player1]\n»name = 'Bartholomew II'«\nup = 'T'": "at most 12",
		"[player1]\n»name = \"a\\u001b\"«":               "printable",
		"[player1]\n»name = 'Zo\xeb'«\ncolour = 'red'":   "UTF-8",

		"[player2]\n»up = 'w'«\ndown = 'K'":                                       "the W key cannot be both up for player 1 and up for player 2",
		"[player1]\n»colour = 'orange'«\n[player2]\ncolour = 'orange'":            "both players have the colour orange",
		"[player1]\ncolour = 'red'\n[player2]\n»colour = 'red'«":                  "both players have the colour red",
		"[player1]\ncolour = 'orange'\n»up = 'D'«\n[player2]\ncolour = 'blue'":    "the D key",
		"[player1]\nup = 'Up'\n»down = 'Left'«\n[player2]\nup = 'W'\nright = 'L'": "the Left key",

		"[duel]\n»preset = 'classic'«\nwrap = true":                                       "for one player",
		"[duel]\nsize = '9x9'\n»map = 'cross'«\npace_start = '50ms'\npace_floor = '40ms'": "the cross map needs",
		"[duel]\npreset = 'battlesnake'\n»size = '12x12'«\nrounds = 1":                    "no 12x12 board",
		"[duel]\n»overtime = 4294967296«":                                                 "from 0 to 100000",
		"[duel]\n»pace = 120«\napples = 9":                                                `such as "120ms"`,
		"[duel]\n»map = '''Mine\n#?\n'''«\napples = 9":                                    "line 3",
		"[solo]\n»pace_floor = '1s'«\nwrap = true":                                        "lower the floor",
	} {
		before, rest, _ := strings.Cut(others+marked, "»")
		bad, after, _ := strings.Cut(rest, "«")
		file, without := decode(t, before+bad+after), decode(t, before+after)
		line := fmt.Sprintf("line %d, ", strings.Count(before, "\n")+1)
		if said := fmt.Sprint(file.BadLines); len(file.BadLines) != 1 || !strings.Contains(said, want) || !strings.Contains(said, line) {
			t.Errorf("%q: got %s, want %s%s", marked, said, line, want)
		}
		if file.Settings != without.Settings || without.BadLines != nil || !file.Settings.ReducedMotion {
			t.Errorf("%q: other settings fell back: %+v", marked, file.Settings)
		}
		edit := func(s *Settings) { s.Level, s.Players[match.Two].Name, s.Duel.Lengths[match.One] = 6, "Cy", 8 }
		saved, want := changed(t, file, edit), file.Settings
		if edit(&want); saved.Settings != want || !strings.Contains(saved.Text, bad+"\n") && !strings.HasSuffix(saved.Text, bad) {
			t.Errorf("%q was saved as\n%s", marked, saved.Text)
		}
	}
}

func TestKeysUnderABrokenHeaderStayInTheirTable(t *testing.T) {
	file := decode(t, "[player1]\ncolour = 'red'\n[player2\nname = 'Bo'\nup = 'I'")
	one, two := file.Settings.Players[match.One], file.Settings.Players[match.Two]
	if len(file.BadLines) != 1 || one.Colour != view.Red || one.Name != "" || two.Name != "Bo" || two.Keys[match.Up] != 'I' {
		t.Errorf("got %+v", file)
	}
}

func TestAFileThatIsNotOursToReadIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"version = 2\nsparkle = true":    "newer version",
		"m\x00u\x00t\x00e\x00":           "not text",
		"#" + strings.Repeat(" ", 1<<20): "too large",
	} {
		if _, err := Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestValidateNamesTheCause(t *testing.T) {
	for want, edit := range map[string]func(*Settings){
		"Escape pauses":    func(s *Settings) { s.Players[0].Keys[0] = input.KeyEscape },
		"Enter confirms":   func(s *Settings) { s.Players[1].Keys[3] = input.KeyEnter },
		"F11 is kept":      func(s *Settings) { s.Players[1].Keys[1] = input.KeyF11 },
		"Key0 is not":      func(s *Settings) { s.Players[1].Keys[1] = 0 },
		"1 to 8, not 9":    func(s *Settings) { s.Level = 9 },
		"1 to 8, not 0":    func(s *Settings) { s.Watch[1] = 0 },
		"must be classic":  func(s *Settings) { s.Solo = s.Duel },
		"unknown theme or": func(s *Settings) { s.Theme = 9 },
	} {
		s := Default()
		if edit(&s); s.Validate() == nil || !strings.Contains(s.Validate().Error(), want) {
			t.Errorf("got %v, want %q", s.Validate(), want)
		}
	}
}
