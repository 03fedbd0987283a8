package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakeduel/internal/disk"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestNothingIsCreatedUntilSomethingIsSaved(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	runCleanly(t, dir, func(s *Store) {
		wantNoUnfinished(t, s)
		s.SaveSettings(s.Settings())
		s.SaveWindow(s.Window())
		s.Save(watched())
		s.Finish(begun(3))
	})
	if disk.Exists(dir) {
		t.Errorf("%s was created", dir)
	}
}

func TestSnakeduelHomeHoldsEveryFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("SNAKEDUEL_HOME", dir)
	s := Open()
	saveOneOfEach(s)
	_ = s.Close()
	wantOneOfEach(t, dir)
}

func saveOneOfEach(s *Store) {
	change(s, mute)
	s.SaveWindow(view.Window{Width: 800, Height: 600, Maximised: true})
	s.Finish(against("1", match.OneWon))
	s.Finish(watched())
	s.Save(begun(3))
}

func wantOneOfEach(t *testing.T, dir string) {
	t.Helper()
	runCleanly(t, dir, func(s *Store) {
		wantUnfinished(t, s, begun(3))
		if s.Window() != (view.Window{Width: 800, Height: 600, Maximised: true}) || !s.Settings().Mute || s.Records().Matches != 1 || len(s.Records().Recent) != 2 {
			t.Errorf("something is missing from %q", filesIn(dir))
		}
	})
}

// wantSurvival saves while a folder refuses writes: that is said once, play goes on, and all
// is written when the folder takes it again.
func wantSurvival(t *testing.T, dir string, mend func() error, cause string) {
	t.Helper()
	wantOneProblem(t, run(dir, func(s *Store) {
		saveOneOfEach(s)
		if s.flush(); s.Records().Matches != 1 || !s.Settings().Mute {
			t.Error("the running game has lost what it could not save")
		}
		wantUnfinished(t, s, begun(3))
		if err := mend(); err != nil {
			t.Fatal(err)
		}
	}), "Cannot save in "+dir, cause)
	wantOneOfEach(t, dir)
}

func TestAFileInPlaceOfTheFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	put(t, dir, "")
	wantSurvival(t, dir, func() error { return os.Remove(dir) }, "Play goes on")
}

func TestAnUnreadableWindowFileIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	const text = `{"format": "snakeduel window", "version": 99, "width": 900, "height": 700}`
	put(t, placesIn(dir).window(), text)
	wantOneProblem(t, run(dir, func(s *Store) {
		if s.Window() != (view.Window{}) {
			t.Error("there is a size")
		}
		s.SaveWindow(view.Window{Width: 800, Height: 600, Maximised: true})
	}), "window.json", "newer version")
	if get(t, placesIn(dir).window()) != text {
		t.Error("the file was touched")
	}
}

func TestExportsReplaceNothingAndStayInTheirFolder(t *testing.T) {
	dir := t.TempDir()
	runCleanly(t, dir, func(s *Store) {
		for _, want := range []string{"..-a-b.gif", "..-a-b-2.gif", "..-a-b-3.gif"} {
			if path, err := s.SavePicture("../a:b.gif", []byte(want)); err != nil || path != filepath.Join(dir, "gifs", want) {
				t.Errorf("got %s, %v; want %s", path, err, want)
			}
		}
	})
}

func TestWhatAFrameAsksDoesNotAllocate(t *testing.T) {
	s := OpenAt("testdata/v1")
	_ = s.Close() // the writes would allocate, on their own goroutine
	rules, game := match.Classic.Rules(), begun(5)
	if n := testing.AllocsPerRun(100, func() {
		s.Problem()
		s.Save(game)
		s.Records().Best(rules)
		s.SaveWindow(view.Window{Width: s.Settings().Volume})
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkSave is the frame loop's share of a save.
func BenchmarkSave(b *testing.B) {
	game := begun(5)
	runCleanly(b, b.TempDir(), func(s *Store) {
		for b.Loop() {
			s.Save(game)
		}
	})
}

func TestQuittingSaysWhatCouldNotBeSaved(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	put(t, dir, "")
	s := OpenAt(dir)
	saveOneOfEach(s)
	const want = "Lost: the result of Ada 3-0 Bo; the latest moves of Ada 0-0 Bo; the changes to the settings"
	for range 2 {
		if err := s.Close(); err == nil || !strings.HasSuffix(err.Error(), want) || !strings.Contains(err.Error(), dir) {
			t.Errorf("got %v", err)
		}
	}
}
