package store

import (
	"os"
	"path/filepath"
	"testing"

	"snakeduel/match"
)

func TestNothingIsCreatedUntilSomethingIsSaved(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	runCleanly(t, dir, func(s *Store) {
		wantNoUnfinished(t, s)
		s.SaveSettings(s.Settings())
		s.SaveWindowSize(0, 0)
		s.SaveUnfinished(watched())
		s.Discard(NewGameID())
	})
	if exists(dir) {
		t.Errorf("%s was created", dir)
	}
}

func TestSnakeduelHomeHoldsEveryFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("SNAKEDUEL_HOME", dir)
	s := Open()
	saveOneOfEach(s)
	s.Close()
	wantOneOfEach(t, dir)
}

func saveOneOfEach(s *Store) {
	change(s, mute)
	s.SaveWindowSize(800, 600)
	s.Finish(against("1", match.OneWon))
	s.Finish(watched())
	s.SaveUnfinished(begun(3))
}

func wantOneOfEach(t *testing.T, dir string) {
	t.Helper()
	runCleanly(t, dir, func(s *Store) {
		wantUnfinished(t, s, begun(3))
		if w, h, ok := s.WindowSize(); !ok || w != 800 || h != 600 || !s.Settings().Mute || s.Records().Matches != 1 || len(s.Records().Recent) != 2 {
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
		if flush(s); s.Records().Matches != 1 || !s.Settings().Mute {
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
	const text = `{"format": "snakeduel window", "version": 2, "width": 900, "height": 700}`
	put(t, placesIn(dir).window(), text)
	wantOneProblem(t, run(dir, func(s *Store) {
		if _, _, ok := s.WindowSize(); ok {
			t.Error("there is a size")
		}
		s.SaveWindowSize(800, 600)
	}), "window.json", "newer version")
	if get(t, placesIn(dir).window()) != text {
		t.Error("the file was touched")
	}
}

func TestExportsReplaceNothingAndStayInTheirFolder(t *testing.T) {
	dir := t.TempDir()
	runCleanly(t, dir, func(s *Store) {
		for _, want := range []string{"..-a-b.gif", "..-a-b-2.gif", "..-a-b-3.gif"} {
			path := s.ExportPath("../a:b.gif")
			if err := os.WriteFile(path, nil, 0o600); err != nil || path != filepath.Join(dir, "gifs", want) {
				t.Errorf("got %s, %v; want %s", path, err, want)
			}
		}
	})
}

func TestWhatAFrameAsksDoesNotAllocate(t *testing.T) {
	s := OpenAt("testdata/v1")
	s.Close() // the writes would allocate, on their own goroutine
	rules, game := match.Classic.Rules(), begun(5)
	if n := testing.AllocsPerRun(100, func() {
		s.Problem()
		s.SaveUnfinished(game)
		s.Records().Best(rules)
		s.SaveWindowSize(s.Settings().Volume, 0)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkSaveUnfinished is the frame loop's share of a save.
func BenchmarkSaveUnfinished(b *testing.B) {
	game := begun(5)
	runCleanly(b, b.TempDir(), func(s *Store) {
		for b.Loop() {
			s.SaveUnfinished(game)
		}
	})
}
