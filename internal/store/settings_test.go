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
		plain, crlf, "\ufeff" + crlf, wide,
		"THEME = \"Light\"\nReduced-Motion = true\nduel.Pace = '90 MS'\nduel.length = 6\nPlayer1 = {Name = 'Zoë', Color = 'TEAL', UP = 'keypad 8'}",
	} {
		dir, _ := homeWithSettings(t, text)
		wantSettings(t, dir, func(s *settings.Settings) {
			s.Theme, s.ReducedMotion = view.Light, true
			s.Players[0].Name, s.Players[0].Colour, s.Players[0].Keys[match.Up] = "Zoë", view.Teal, input.KeyKeypad0+8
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
	wantSettings(t, dir, func(s *settings.Settings) { s.Volume, s.Duel.Rounds, s.Duel.Wrap = 5, 7, true })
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

func TestInvalidSettingsAreNotSaved(t *testing.T) {
	for want, edit := range map[string]func(*settings.Settings){
		"Escape pauses":    func(s *settings.Settings) { s.Players[0].Keys[0] = input.KeyEscape },
		"Enter confirms":   func(s *settings.Settings) { s.Players[1].Keys[3] = input.KeyEnter },
		"F11 is kept":      func(s *settings.Settings) { s.Players[1].Keys[1] = input.KeyF11 },
		"Key0 is not":      func(s *settings.Settings) { s.Players[1].Keys[1] = 0 },
		"level must":       func(s *settings.Settings) { s.Level = 9 },
		"must be classic":  func(s *settings.Settings) { s.Solo = s.Duel },
		"unknown theme or": func(s *settings.Settings) { s.Theme = 9 },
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
	wantSettings(t, dir, func(s *settings.Settings) { s.Volume = 5 })
}

func TestLinkedSettingsStayLinked(t *testing.T) {
	dotfiles, target := homeWithSettings(t, "volume = 5")
	dir := t.TempDir()
	if err := os.Symlink(target, filepath.Join(dir, "settings.toml")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	runCleanly(t, dir, func(s *Store) { change(s, mute) })
	wantSettings(t, dotfiles, func(s *settings.Settings) { s.Volume, s.Mute = 5, true })
}
