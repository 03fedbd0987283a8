package settings

import (
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"snakeduel/internal/view"
	"snakeduel/match"
)

func isTOML(text string) bool { return toml.Unmarshal([]byte(text), new(map[string]any)) == nil }

// shapes are the ways in which TOML lets a person write tables.
var shapes = []string{
	"", string(firstText), strings.ReplaceAll(string(firstText), "\n", "\r\n"),
	"duel.apples = 3\n  Player1 . color = 'red' # mine",
	"duel = {apples = 3, length = [\n4, # four\n5]}\nplayer1 = {}\nplayer2 = {name = 'Bo'}",
	"[solo]\n[\"duel\"]",
}

func TestSettingsComeBackAsSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := decode(t, rapid.SampledFrom(shapes).Draw(t, "shape"))
		for range 2 {
			want := anySettings(t)
			file = changed(t, file, func(s *Settings) { *s = want })
			if got := decode(t, file.Text); got.Settings != want || got.BadLines != nil || !isTOML(file.Text) {
				t.Fatalf("%v\n%s\nwant %+v", got.BadLines, file.Text, want)
			}
		}
	})
}

func TestChangesMergeWithAnotherCopys(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, ours, theirs := anySettings(t), anySettings(t), anySettings(t)
		file := changed(t, NewFile(), func(s *Settings) { *s = theirs })
		if same, err := file.Change(base, base); err != nil || same.Text != file.Text {
			t.Fatalf("no change gave %v\n%s", err, same.Text)
		}
		merged, err := file.Change(base, ours)
		if err != nil || merged.BadLines != nil {
			t.Fatalf("%v %v\n%s", err, merged.BadLines, merged.Text)
		}
		if base.Volume == ours.Volume {
			ours.Volume = theirs.Volume
		}
		if merged.Settings.Volume != ours.Volume {
			t.Fatalf("the volume is %d, want %d", merged.Settings.Volume, ours.Volume)
		}
	})
}

func TestOnlyTheChangedLinesAreEdited(t *testing.T) {
	for _, c := range []struct {
		before string
		edit   func(*Settings)
		after  string
	}{
		{
			"# Mine.\r\n  Volume=5   # night\r\nlevel = 0x2\r\n\r\n[player1]", func(s *Settings) { s.Volume, s.Mute = 10, true },
			"# Mine.\r\n  Volume=10   # night\r\nlevel = 0x2\r\nmute = true\r\n\r\n[player1]",
		},
		{"[solo]", func(s *Settings) { s.Theme, s.Players[0].Name = view.Mono, "12" }, "theme = 'mono'\n[solo]\n\n[player1]\nname = '12'\n"},
		{
			"[duel]\napples = 4\nrounds = 3\n", func(s *Settings) { s.Duel.Pace.Floor = 50 * time.Millisecond },
			"[duel]\napples = 4\nrounds = 3\npreset = 'versus'\npace_floor = '50ms'\n",
		},
		{
			"[duel]\npreset = 'wrap'\napples = 4 # for Bo\nsize = '9x9'\n", func(s *Settings) { s.Duel = match.Trails.Rules() },
			"[duel]\npreset = 'trails'\n# for Bo\n",
		},
		{"", func(s *Settings) { s.Duel.Lengths = [2]int{4, 8} }, "\n[duel]\npreset = '" + Default().Duel.Preset.String() + "'\nlength = [4, 8]\n"},
		{"volume = 101 # loud\n", func(s *Settings) { s.Volume = 80 }, "# volume = 101\nvolume = 80 # loud\n"},
		{"theme = light\n", func(s *Settings) { s.Theme = view.Mono }, "theme = 'mono'\ntheme = light\n"},
		{
			"[duel]\nsize = '9x9'\nmap = 'cross'\n", func(s *Settings) { s.Duel = match.Wrap.Rules() },
			"[duel]\n# map = 'cross'\nmap = 'open'\npreset = 'wrap'\n",
		},
	} {
		if got := changed(t, decode(t, c.before), c.edit).Text; got != c.after {
			t.Errorf("%q became\n%q, want\n%q", c.before, got, c.after)
		}
	}
}

func TestADrawnMapIsSavedAsItsDrawing(t *testing.T) {
	if text := changed(t, NewFile(), func(s *Settings) { s.Duel.SetMap(ownMap()) }).Text; !strings.Contains(text, "\n#.......\n........\n") {
		t.Errorf("got\n%s", text)
	}
}

// FuzzChange holds that any text can be read, and then saves a change to every table.
func FuzzChange(f *testing.F) {
	for _, text := range shapes {
		f.Add(text)
	}
	f.Add("mute = tru\n[duel\nmap = '''\n[[solo]]\n\"a.b\".c = 1979-05-27\n[player1]\ncolour = 'orange'")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Decode([]byte(text))
		if err != nil || len(text) > Format.MaxBytes/4 {
			return
		}
		if err := file.Settings.Validate(); err != nil {
			t.Fatal(err)
		}
		edit := func(s *Settings) {
			s.Mute, s.Players[0].Name, s.Players[1].Name, s.Solo.Wrap = !s.Mute, "Ada", "Bo", !s.Solo.Wrap
			s.Duel = match.Trails.Rules()
		}
		got, want := changed(t, file, edit), file.Settings
		if edit(&want); got.Settings.Mute != want.Mute || got.Settings.Duel != want.Duel || got.Settings.Players[1].Name != "Bo" {
			t.Errorf("the change is not in\n%s", got.Text)
		}
		if file.BadLines == nil && isTOML(text) && (got.Settings != want || got.BadLines != nil) {
			t.Errorf("a good file became\n%s", got.Text)
		}
	})
}
