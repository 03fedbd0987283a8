package store

import (
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

func TestResultsAreCountedAtOnceAndKept(t *testing.T) {
	classic, wrapping := match.Classic.Rules(), match.Classic.Rules()
	wrapping.Wrap = true
	practice := against("7", match.OneWon)
	practice.Practice = true
	people := func(result match.Result) records.Game {
		return playOut(newGame(records.Duel, [2]string{}, match.Versus.Rules()), result)
	}
	games := []records.Game{
		against("2", match.OneWon), against("2", match.OneWon), against("2", match.NobodyWon), against("2", match.OneWon),
		against("3", match.TwoWon), against("greedy", match.OneWon), practice, watched(),
		playOut(newGame(records.Play, [2]string{"1", ""}, match.Versus.Rules()), match.TwoWon),
		people(match.TwoWon), people(match.NobodyWon),
		solo(classic, 2), solo(classic, 4), solo(wrapping, 1), solo(classic, 3),
	}
	dir := t.TempDir()
	var atOnce records.Records
	runCleanly(t, dir, func(s *Store) {
		s.writing.Lock()
		defer s.writing.Unlock()
		for _, game := range games {
			s.Finish(game)
		}
		s.Finish(games[0])
		atOnce = s.Records()
	})
	totals := recordsIn(t, dir)
	if diff := cmp.Diff(atOnce, totals); diff != "" {
		t.Error(diff)
	}
	wantLevels := []records.LevelRecord{{Level: 1, Wins: 1, Streak: 1, BestStreak: 1}, {Level: 2, Wins: 3, Draws: 1, Streak: 1, BestStreak: 2}, {Level: 3, Losses: 1}, {Level: 4}}
	if diff := cmp.Diff(wantLevels, totals.Levels[:4]); diff != "" {
		t.Error(diff)
	}
	if totals.Matches != len(games)-2 || totals.NextLevel() != 3 || totals.Duel != (records.DuelTally{Wins: [2]int{0, 1}, Draws: 1}) {
		t.Errorf("got %d matches, next level %d, tally %v", totals.Matches, totals.NextLevel(), totals.Duel)
	}
	classic.Lengths[match.Two] = 9
	if best := totals.Bests[0]; totals.Best(classic) != 4 || totals.Best(wrapping) != 1 || best.Attempts != 3 || best.ID != games[12].ID {
		t.Errorf("got the bests %+v", totals.Bests)
	}
	for i, game := range games {
		if r, err := disk.Read(totals.Recent[len(games)-1-i].Replay, replay.Format, replay.Decode); err != nil || r.End() != game.Recording.End() {
			t.Errorf("game %d has no replay: %v", i, err)
		}
	}
}

func TestSpectatingPushesOutNoPersonsReplay(t *testing.T) {
	dir := t.TempDir()
	mine := against("1", match.OneWon)
	runCleanly(t, dir, func(s *Store) {
		s.Finish(mine)
		for i := range 500 {
			if s.Finish(watched()); i%50 == 0 {
				s.flush()
			}
		}
	})
	totals := recordsIn(t, dir)
	if len(totals.Recent) != records.RecentWatched+1 || totals.Recent[records.RecentWatched].ID != mine.ID || totals.Matches != 1 {
		t.Errorf("got %+v", totals)
	}
	for _, m := range totals.Recent {
		if !disk.Exists(m.Replay) {
			t.Errorf("%s is listed but gone", m.Replay)
		}
	}
	if n := len(filesIn(placesIn(dir).replays(records.Watch).dir)); n > 2*records.RecentWatched {
		t.Errorf("%d watched replays are kept", n)
	}
}

func TestUnreadableRecordsAreLeftAloneAndLoseNoResult(t *testing.T) {
	for text, want := range map[string]string{
		`{"format": "snakeduel records", "version": 1, "matc`:                          "cut short",
		`{"format": "snakeduel records", "version": 99, "matches": "many"}`:            "newer version",
		`{"format": "snakeduel records", "version": 1, "recent": [{"result": "won"}]}`: "edited or damaged",
	} {
		dir := t.TempDir()
		runCleanly(t, dir, func(s *Store) { s.Finish(against("1", match.OneWon)) })
		path := placesIn(dir).records()
		good := get(t, path)
		put(t, path, text)
		for runs := range 2 {
			wantOneProblem(t, run(dir, func(s *Store) {
				s.Finish(against("1", match.OneWon))
				if s.flush(); !s.Records().Partial || s.Records().Matches != runs+1 {
					t.Errorf("got %+v", s.Records())
				}
			}), path, want)
		}
		if get(t, path) != text {
			t.Error("the file was touched")
		}
		put(t, path, good)
		runCleanly(t, dir, func(s *Store) { s.Finish(against("1", match.OneWon)) })
		if level := recordsIn(t, dir).Levels[0]; level.Wins != 4 || filesIn(placesIn(dir).results().dir) != nil {
			t.Errorf("after the repair: %+v", level)
		}
	}
}

// BenchmarkOpen is all that start-up and the records screen ask of the store. The full folder
// has 100,000 matches on record under 1,000 solo rule sets, their replay files, and ten saves.
func BenchmarkOpen(b *testing.B) {
	full := b.TempDir()
	file := records.NewLedger()
	kinds := []records.Match{against("3", match.OneWon).End(time.Now()), solo(match.Classic.Rules(), 3).End(time.Now())}
	runCleanly(b, full, func(s *Store) {
		for range 10 {
			s.Save(begun(5))
		}
		s.Finish(watched())
	})
	for i := range 100_000 {
		m := kinds[i%2]
		m.ID, m.Rules.Pace.Every = records.NewGameID(), 1+i/2%1000
		file.Records = file.With(m)
		if err := os.WriteFile(placesIn(full).replays(m.Mode).file(m.ID), nil, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	put(b, placesIn(full).records(), string(file.Encode()))
	for _, home := range []struct {
		name, dir string
		matches   int
	}{{"empty", b.TempDir(), 0}, {"full", full, 100_000}} {
		b.Run(home.name, func(b *testing.B) {
			for b.Loop() {
				runCleanly(b, home.dir, func(s *Store) {
					if saved := s.Unfinished() != nil; s.Records().Matches != home.matches || saved != (home.dir == full) {
						b.Fatal("the folder was not read")
					}
				})
			}
		})
	}
}
