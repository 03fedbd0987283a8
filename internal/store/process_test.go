package store

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

var kills = flag.Int("kills", 25, "how often TestKillsLoseNothing kills each of its two copies of the game")

// childHome is set for a test that runs as another copy of the game.
const childHome = "SNAKEDUEL_TEST_CHILD"

func childTest(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childHome+"="+dir)
	return child
}

// playUntilKilled saves every kind of file without pause. It prints the ID of each game
// whose first save is on disk: from then on, that game must never be lost.
func playUntilKilled(dir string) {
	s := OpenAt(dir)
	for n := 1; ; n++ {
		game := against("1", match.OneWon)
		whole := game.Recording
		game.Recording = whole.Until(1, 1)
		s.Save(game)
		s.AddPuzzles(solved(puzzle.Position(game.ID).ID()))
		s.flush()
		fmt.Println(game.ID)
		change(s, func(s *settings.Settings) { s.Volume = (s.Volume + 1) % settings.MaxVolume })
		s.SaveWindow(view.Window{Width: n, Height: n})
		game.Recording = whole
		s.Finish(game)
		s.flush()
		if problem, ok := s.Problem(); ok {
			fmt.Println("problem:", problem)
		}
	}
}

// killSoon starts a copy of the game, kills it at a random moment of its saves, and gives what it printed.
func killSoon(t *testing.T, dir string, random *rand.Rand) (lines []string, err error) {
	t.Helper()
	child := childTest(t, dir)
	output, err := child.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := child.Start(); err != nil {
		return nil, err
	}
	var last time.Time
	for scanner := bufio.NewScanner(output); scanner.Scan(); last = time.Now() {
		// The second game shows how long one takes on this disk.
		if lines = append(lines, scanner.Text()); len(lines) == 2 {
			time.AfterFunc(time.Duration(random.Int64N(2*int64(time.Since(last))+1000)), func() { _ = child.Process.Kill() })
		}
	}
	if _ = child.Wait(); len(lines) < 2 { // the error is the kill
		return nil, fmt.Errorf("the copy ended by itself: %q", lines)
	}
	return lines, nil
}

func TestKillsLoseNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	if dir := os.Getenv(childHome); dir != "" {
		playUntilKilled(dir)
	}
	dir := t.TempDir()
	p := placesIn(dir)
	randoms := []*rand.Rand{rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(2, 2))}
	var promised []string
	continued, waiting := 0, 0
	for range *kills {
		printed := make(chan []string)
		for _, random := range randoms {
			go func() {
				lines, err := killSoon(t, dir, random)
				if err != nil {
					t.Error(err)
				}
				printed <- lines
			}()
		}
		promised = append(append(promised, <-printed...), <-printed...)
		waiting += len(onDisk{}.List(p.results().dir))
		// The next run finds no file unreadable, and plays out what was cut off.
		runCleanly(t, dir, func(s *Store) {
			for _, game := range s.Unfinished() {
				s.Finish(playOut(game, match.OneWon))
				continued++
			}
		})
	}
	tries := puzzlesIn(t, dir).Tries
	for _, id := range promised {
		if !tries.Of(puzzle.Position(id).ID()).Solved {
			t.Errorf("the puzzle that was solved beside %s is lost", id)
		}
		if _, err := disk.Read(p.replays(records.Play).file(records.GameID(id)), replay.Format, replay.Decode); err != nil {
			t.Error(err)
		}
	}
	// Each game has one replay, so this shows both a result that is missing and one counted twice.
	replays, _ := filepath.Glob(filepath.Join(p.replays(records.Play).dir, "*"+replay.Extension))
	if r := recordsIn(t, dir); r.Matches != len(replays) || r.Levels[0].Wins != len(replays) {
		t.Errorf("%d games were played, but %d are on record", len(replays), r.Matches)
	}
	t.Logf("%d kills, %d games; %d were continued and %d results were found waiting", 2**kills, len(replays), continued, waiting)
}

func TestCopiesRunningAtOnceLoseNoRecord(t *testing.T) {
	if testing.Short() {
		t.Skip("starts other processes")
	}
	const copies, each = 3, 40
	if dir := os.Getenv(childHome); dir != "" {
		problems := run(dir, func(s *Store) {
			for range each {
				s.Finish(against("1", match.OneWon))
				s.flush()
			}
		})
		// On a slow disk a copy may tire of waiting for the lock, which must lose nothing either.
		if len(problems) > 0 && !strings.Contains(problems[0], disk.ErrBusy.Error()) {
			t.Error(problems)
		}
		return
	}
	dir := t.TempDir()
	done := make(chan struct{})
	for range copies {
		go func() {
			if output, err := childTest(t, dir).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, output)
			}
			done <- struct{}{}
		}()
	}
	for range copies {
		<-done
	}
	if r := recordsIn(t, dir); r.Levels[0].Streak != copies*each || len(r.Recent) != records.RecentPlayed {
		t.Errorf("got %+v and %d recent matches", r.Levels[0], len(r.Recent))
	}
}

// On Windows a file that is open can be neither replaced nor removed.
func TestAFileThatAnotherCopyIsReadingIsWaitedFor(t *testing.T) {
	dir, game := t.TempDir(), begun(1)
	runCleanly(t, dir, func(s *Store) {
		s.Finish(against("1", match.OneWon))
		s.Save(game)
	})
	runCleanly(t, dir, func(s *Store) {
		for i, path := range []string{s.places.records(), s.places.unfinished().file(game.ID)} {
			file, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			time.AfterFunc(time.Duration(i+1)*100*time.Millisecond, func() { _ = file.Close() })
		}
		s.Finish(playOut(game, match.OneWon))
		s.flush()
	})
	if files := filesIn(dir); recordsIn(t, dir).Matches != 2 || len(files) != 3 {
		t.Errorf("got %q", files)
	}
}
