package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"snakeduel/internal/input"
	"snakeduel/internal/settings"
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

func change(s *Store, edit func(*settings.Settings)) {
	chosen := s.Settings()
	edit(&chosen)
	s.SaveSettings(chosen)
}

func wantSettings(t *testing.T, dir string, edit func(*settings.Settings)) {
	t.Helper()
	want := settings.Default()
	edit(&want)
	runCleanly(t, dir, func(s *Store) {
		if diff := cmp.Diff(want, s.Settings()); diff != "" {
			t.Error(diff)
		}
	})
}

func mute(s *settings.Settings) { s.Mute = true }

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	const plain = "theme = 'light'\nreduced_motion = true\n[player1]\nname = 'Zoë'\ncolour = 'teal'\nup = 'Keypad8'\n[duel]\npace = '90ms'\nlength = [6, 6]\n"
	crlf := strings.ReplaceAll(plain, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for _, text := range []string{
		plain, crlf, "# Mine.\r" + strings.ReplaceAll(plain, "\n", "\r"), "\ufeff" + crlf, wide,
		"THEME = \"Light\"\nReduced-Motion = true\nduel.Pace = '90 MS'\nduel.length = 6\nPlayer1 = {Name = 'Zoë', Color = 'TEAL', UP = 'keypad 8'}",
	} {
		dir, _ := homeWithSettings(t, text)
		wantSettings(t, dir, func(s *settings.Settings) {
			s.Theme, s.ReducedMotion = view.Light, true
			s.Players[0].Name, s.Players[0].Colour, s.Players[0].Keys[match.Up] = "Zoë", view.Teal, input.KeyKeypad0+8
			s.Duel = match.Versus.Rules()
			s.Duel.Pace, s.Duel.Lengths = match.Steady(90*time.Millisecond), [2]int{6, 6}
		})
	}
}

func TestAChangeIsSavedOnceTheFileIsPutRight(t *testing.T) {
	dir, path := homeWithSettings(t, "version = 99")
	run(dir, func(s *Store) {
		change(s, mute)
		s.flush()
		put(t, path, "volume = 5")
	})
	wantSettings(t, dir, func(s *settings.Settings) { s.Volume, s.Mute = 5, true })
}

func TestSavingKeepsCommentsAndEditsMadeMeanwhile(t *testing.T) {
	dir, path := homeWithSettings(t, "")
	runCleanly(t, dir, func(s *Store) {
		put(t, path, "# Mine.\r\nvolume = 5 # for the night\r\n[duel] # for Bo\r\n# Two is enough.\r\napples = 2 # so far\r\nrounds = 7\r\n# The end.")
		change(s, func(s *settings.Settings) { s.Duel.Wrap = true })
	})
	wantSettings(t, dir, func(s *settings.Settings) {
		s.Volume, s.Duel = 5, match.Versus.Rules()
		s.Duel.Rounds, s.Duel.Wrap = 7, true
	})
	for _, want := range []string{"# Mine.\r\nvolume = 5 # for the night\r\n[duel] # for Bo\r\n# Two is enough.\r\napples = 2 # so far\r\n", "\r\n# The end."} {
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
			change(second, func(s *settings.Settings) { s.Theme = view.Mono })
		})
		change(first, func(s *settings.Settings) { s.Level = 4 })
	})
	wantSettings(t, dir, func(s *settings.Settings) { s.Mute, s.Theme, s.Level = true, view.Mono, 4 })
}

func TestReadOnlySettingsAreNotReplaced(t *testing.T) {
	dir, path := homeWithSettings(t, "volume = 5")
	if err := os.Chmod(path, 0o444); err != nil {
		t.Fatal(err)
	}
	wantOneProblem(t, run(dir, func(s *Store) { change(s, mute) }), "settings.toml is read-only")
	wantSettings(t, dir, func(s *settings.Settings) { s.Volume = 5 })
}

func TestInvalidSettingsAreNotSaved(t *testing.T) {
	dir := t.TempDir()
	wantOneProblem(t, run(dir, func(s *Store) { change(s, func(s *settings.Settings) { s.Level = 9 }) }), "not saved", "not 9")
	if files := filesIn(dir); files != nil {
		t.Errorf("wrote %q", files)
	}
}

func TestATypoSpoilsNoOtherSetting(t *testing.T) {
	const text = "mute = true\nvolme = 50\n"
	dir, path := homeWithSettings(t, text)
	wantOneProblem(t, run(dir, func(s *Store) {
		if !s.Settings().Mute {
			t.Error("the game is not muted")
		}
		change(s, func(s *settings.Settings) { s.Level = 3 })
	}), path, "line 2", "volme")
	if got := get(t, path); got != text+"level = 3\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestAFileFullOfBadLinesIsNoFloodOfMessages(t *testing.T) {
	dir, _ := homeWithSettings(t, strings.Repeat("milk\n", 500))
	if problems := run(dir, func(*Store) {}); len(problems) != mostBadLines+1 || !strings.Contains(problems[mostBadLines], "500 in all") {
		t.Errorf("got %q", problems)
	}
}

func TestNewerSettingsAreLeftAlone(t *testing.T) {
	const text = "version = 99\nmute = false"
	dir, path := homeWithSettings(t, text)
	problems := run(dir, func(s *Store) { change(s, mute) })
	if len(problems) != 2 || !strings.Contains(problems[0], "newer version") || !strings.Contains(problems[1], "not saved") || get(t, path) != text {
		t.Errorf("got %q and\n%s", problems, get(t, path))
	}
}
