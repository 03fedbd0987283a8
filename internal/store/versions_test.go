package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// The files in testdata were written by the release that introduced their format. They never change.
func TestVersion1OpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	wantSettings(t, dir, func(s *settings.Settings) {
		s.Theme, s.Volume, s.Mute, s.ReducedMotion, s.Level, s.Watch = view.Mono, 35, true, true, 5, [2]ai.Level{3, 7}
		s.Players = [2]view.Player{{Name: "Zoë", Colour: view.Teal, Keys: [4]input.Key{'I', 'L', 'K', 'J'}}, {Name: "Bo", Colour: view.Pink, Keys: [4]input.Key{328, 326, 325, 324}}}
		s.Duel = match.Rules{
			Preset: match.Wrap, Size: match.Size{W: 31, H: 21}, Map: match.Rooms, Lengths: [2]int{4, 8}, Apples: 3, Rounds: 5, Growth: 1,
			Pace: match.Pace{Start: 200 * time.Millisecond, Step: 5 * time.Millisecond, Every: 2, Floor: 60 * time.Millisecond},
		}
		s.Solo.Wrap, s.Solo.Pace = true, match.Frantic.Of(match.Classic)
	})
	runCleanly(t, dir, func(s *Store) {
		if s.Window() != (view.Window{Width: 1024, Height: 600}) {
			t.Errorf("the window is %+v", s.Window())
		}
		game := s.Unfinished()[0]
		if game.Mode != records.Play || game.Players != [2]player.Spec{{}, player.AtLevel(1)} || !game.Practice || game.Recording.Ticks(1) != 5 {
			t.Errorf("the unfinished game is %+v", game)
		}
		totals := s.Records()
		if totals.Matches != 5 || totals.Levels[1] != (records.LevelRecord{Level: 2, Wins: 1, Losses: 1, Streak: 1, BestStreak: 1}) || totals.Levels[2].Draws != 1 ||
			totals.Duel.Wins != [2]int{0, 1} || totals.Best(match.Classic.Rules()) != 4 || len(totals.Recent) != 6 {
			t.Fatalf("the records are %+v", totals)
		}
		if pair := (records.PairTally{Names: [2]string{"Ada", "Bo"}, Wins: [2]int{0, 1}}); !slices.Equal(totals.Pairs, []records.PairTally{pair}) || len(s.Replays()) != 6 {
			t.Errorf("the pairs are %+v, and the replays %+v", totals.Pairs, s.Replays())
		}
		want := records.Match{
			ID: "2027-01-02-090005-0000000f", Time: time.Date(2027, 1, 2, 9, 0, 5, 0, time.UTC), Rules: match.Versus.Rules(),
			Names: [2]string{"Ada", "Bo"}, Level: 2, Seat: match.Two, Wins: [2]int{0, 3}, Result: match.TwoWon,
			Replay: filepath.Join(dir, "replays", "2027-01-02-090005-0000000f.snakeduel"),
		}
		if diff := cmp.Diff(want, totals.Recent[0]); diff != "" {
			t.Error(diff)
		}
	})
}

func TestVersion1StaysWholeWhenItIsWrittenAgain(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	before := recordsIn(t, dir)
	runCleanly(t, dir, func(s *Store) { s.Finish(watched()) })
	after := recordsIn(t, dir)
	after.Recent = after.Recent[1:]
	if diff := cmp.Diff(before, after); diff != "" || !strings.Contains(get(t, placesIn(dir).records()), `"version": 2`) {
		t.Errorf("not migrated whole: %s", diff)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	runCleanly(t, "testdata/v2", func(s *Store) {
		if s.Window() != (view.Window{Width: 1024, Height: 600, Fullscreen: true, Maximised: true}) {
			t.Errorf("the window is %+v", s.Window())
		}
		totals := s.Records()
		if totals.Matches != 5 || totals.NextLevel() != 2 || totals.Levels[0] != (records.LevelRecord{Level: 1, Wins: 1, Losses: 1, BestStreak: 1}) ||
			totals.Pairs[0] != (records.PairTally{Names: [2]string{"Ada", "Bo"}, Wins: [2]int{0, 1}}) || totals.Best(match.Classic.Rules()) != 4 ||
			!totals.Recent[0].Abandoned || !totals.Recent[3].Unranked {
			t.Errorf("the records are %+v", totals)
		}
	})
}
