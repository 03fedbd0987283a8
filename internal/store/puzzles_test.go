package store

import (
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

func solved(id puzzle.ID) puzzle.Progress {
	return puzzle.Progress{Tries: puzzle.Tries{{ID: id, Solved: true}}}
}

func puzzlesIn(t testing.TB, dir string) (progress puzzle.Progress) {
	t.Helper()
	runCleanly(t, dir, func(s *Store) { progress = s.Puzzles() })
	return progress
}

func TestVersion1OfPuzzleProgressOpensWhole(t *testing.T) {
	want := puzzle.Progress{
		Tries:  puzzle.Tries{{ID: 0x0a1b2c3d, Solved: true}, {ID: 0xffeeddcc, Slipped: true, Solved: true}, {ID: 7, Slipped: true}, {ID: 8, Solved: true}},
		Days:   []time.Time{time.Date(2027, 1, 3, 23, 30, 0, 0, time.FixedZone("", -8*3600)), time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)},
		Missed: []puzzle.Missed{{Moment: puzzle.Moment{Match: "2027-01-03-090004-00000004", Round: 2, Tick: 41, Seat: match.Two}, Done: true}},
	}
	if diff := cmp.Diff(want, puzzlesIn(t, "testdata/v2")); diff != "" {
		t.Error(diff)
	}
}

func TestCopiesRunningAtOncePoolTheirPuzzles(t *testing.T) {
	const copies, each = 3, 15
	dir := t.TempDir()
	var running sync.WaitGroup
	for nth := range puzzle.ID(copies) {
		running.Go(func() {
			run(dir, func(s *Store) {
				for i := range puzzle.ID(each) {
					s.AddPuzzles(solved(nth*each + i))
					s.flush()
				}
			})
		})
	}
	if running.Wait(); puzzlesIn(t, dir).Tries.Solved() != copies*each {
		t.Errorf("got %+v in %q", puzzlesIn(t, dir), filesIn(dir))
	}
}

func TestUnreadablePuzzleProgressIsLeftAloneAndNothingIsLost(t *testing.T) {
	whole := string(solved(1).Encode())
	for text, cause := range map[string]string{
		whole[:len(whole)/2]:                    "cut short",
		strings.Replace(whole, "1+", "1?", 1):   "is not a puzzle's id",
		strings.Replace(whole, ": 1", ": 9", 1): "newer version",
	} {
		dir := t.TempDir()
		path := placesIn(dir).puzzles()
		put(t, path, text)
		wantOneProblem(t, run(dir, func(s *Store) { s.AddPuzzles(solved(2)) }), path, cause, "left as it is")
		if get(t, path) != text {
			t.Errorf("the file was changed to %s", get(t, path))
		}
		put(t, path, whole)
		runCleanly(t, dir, func(s *Store) { s.AddPuzzles(solved(3)) })
		if got := puzzlesIn(t, dir); got.Tries.Solved() != 3 || len(filesIn(dir)) != 1 {
			t.Errorf("once it is put right there is %+v in %q", got, filesIn(dir))
		}
	}
}

func TestPuzzleProgressThatCannotBeWrittenIsHeld(t *testing.T) {
	dir := t.TempDir()
	obstacle := placesIn(dir).puzzleNews().dir
	put(t, obstacle, "")
	problems := run(dir, func(s *Store) { s.AddPuzzles(solved(1)) })
	if len(problems) == 0 || !strings.Contains(problems[len(problems)-1], "Lost: the latest progress in puzzles") {
		t.Errorf("on quitting it said %q", problems)
	}
	wantOneProblem(t, run(dir, func(s *Store) {
		s.AddPuzzles(solved(2))
		s.flush()
		if err := os.Remove(obstacle); err != nil {
			t.Error(err)
		}
	}), "keeps trying")
	if !puzzlesIn(t, dir).Tries.Of(2).Solved {
		t.Error("it was not written once it could be")
	}
}
