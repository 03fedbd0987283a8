package store

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

func wantUnfinished(t *testing.T, s *Store, want records.Game) records.Game {
	t.Helper()
	all := s.Unfinished()
	if all == nil {
		t.Fatalf("%s is not offered", want.ID)
	}
	got := all[0]
	if got.Mode != want.Mode || got.Players != want.Players || got.Recording.End() != want.Recording.End() {
		t.Fatalf("got the game %s, want %s", got.ID, want.ID)
	}
	return got
}

func wantNoUnfinished(t *testing.T, s *Store) {
	t.Helper()
	if got := s.Unfinished(); got != nil {
		t.Fatalf("%s is offered", got[0].ID)
	}
}

// saveInOrder saves games as if an hour apart, which no file system's clock can confuse.
func saveInOrder(t *testing.T, dir string, games ...records.Game) {
	t.Helper()
	for i, game := range games {
		runCleanly(t, dir, func(s *Store) { s.Save(game) })
		age(t, placesIn(dir).unfinished().file(game.ID), time.Duration(len(games)-i)*time.Hour)
	}
}

func age(t *testing.T, path string, by time.Duration) {
	t.Helper()
	if err := os.Chtimes(path, time.Time{}, time.Now().Add(-by)); err != nil {
		t.Fatal(err)
	}
}

func TestContinueOffersTheNewestAndThenTheNext(t *testing.T) {
	dir := t.TempDir()
	oldest, older, newest := begun(1), begun(2), begun(3)
	saveInOrder(t, dir, oldest, older, newest)
	runCleanly(t, dir, func(s *Store) {
		game := wantUnfinished(t, s, newest)
		step(game, match.Moves{match.Down, match.Up})
		s.Save(game)
		wantUnfinished(t, s, game)
		s.Finish(playOut(game, match.OneWon))
		s.Save(newest)
		s.Finish(wantUnfinished(t, s, older))
		wantUnfinished(t, s, oldest)
	})
	runCleanly(t, dir, func(s *Store) {
		s.Finish(wantUnfinished(t, s, oldest))
		wantNoUnfinished(t, s)
	})
	if files := filesIn(placesIn(dir).unfinished().dir); files != nil || recordsIn(t, dir).Recent[0].ID != newest.ID {
		t.Errorf("%q are left, or the result is under another ID", files)
	}
}

func TestAGameThatAnotherCopyPlaysIsNotOffered(t *testing.T) {
	dir, game := t.TempDir(), begun(2)
	runCleanly(t, dir, func(first *Store) {
		first.Save(game)
		first.flush()
		runCleanly(t, dir, func(second *Store) {
			wantNoUnfinished(t, second)
			second.Finish(game)
		})
	})
	runCleanly(t, dir, func(s *Store) { wantUnfinished(t, s, game) })
}

func TestTwoCopiesThatContinueOneSaveKeepBothGames(t *testing.T) {
	for _, firstHasFinished := range []bool{false, true} {
		dir, saved := t.TempDir(), begun(2)
		saveInOrder(t, dir, saved)
		runCleanly(t, dir, func(first *Store) {
			runCleanly(t, dir, func(second *Store) {
				one, two := wantUnfinished(t, first, saved), wantUnfinished(t, second, saved)
				first.Save(one)
				if playOut(one, match.OneWon); firstHasFinished {
					first.Finish(one)
				}
				first.flush()
				second.Finish(playOut(two, match.TwoWon))
				second.flush()
				first.Finish(one)
			})
		})
		if r := recordsIn(t, dir); r.Levels[0].Wins != 1 || r.Levels[0].Losses != 1 || len(filesIn(placesIn(dir).replays(records.Play).dir)) != 2 {
			t.Errorf("got %+v and %q", r.Levels[0], filesIn(dir))
		}
	}
}

func TestASaveOfADecidedMatchIsCounted(t *testing.T) {
	dir := t.TempDir()
	saveInOrder(t, dir, against("1", match.OneWon))
	for range 2 {
		runCleanly(t, dir, func(s *Store) { wantNoUnfinished(t, s) })
	}
	if n := recordsIn(t, dir).Matches; n != 1 {
		t.Errorf("%d matches are on record", n)
	}
}

func TestAnUnreadableSaveIsSkippedAndLeftAlone(t *testing.T) {
	for want, edit := range map[string][2]string{
		"newer version": {`"version": 1`, `"version": 2`},
		"checksum":      {"Ada", "Eve"},
		"does not fit":  {`"play"`, `"solo"`},
	} {
		dir, good, bad := t.TempDir(), begun(1), begun(2)
		saveInOrder(t, dir, good, bad)
		path := placesIn(dir).unfinished().file(bad.ID)
		text := strings.Replace(get(t, path), edit[0], edit[1], 1)
		put(t, path, text)
		wantOneProblem(t, run(dir, func(s *Store) {
			wantUnfinished(t, s, good)
			s.Save(wantUnfinished(t, s, good))
		}), path, want)
		if get(t, path) != text {
			t.Error("the file was touched")
		}
	}
}

func TestOnlyOldTemporaryFilesAreSwept(t *testing.T) {
	dir := t.TempDir()
	save := placesIn(dir).unfinished().file(records.NewGameID())
	stale, fresh, backup := save+"123456", save+"654321", save+".bak"
	for path, by := range map[string]time.Duration{stale: 2 * time.Hour, fresh: 0, backup: 2 * time.Hour} {
		put(t, path, "{")
		age(t, path, by)
	}
	runCleanly(t, dir, func(s *Store) { s.Finish(against("1", match.OneWon)) })
	if disk.Exists(stale) || !disk.Exists(fresh) || !disk.Exists(backup) {
		t.Errorf("%q are left", filesIn(dir))
	}
}

// leftAfter is a game that is left after rounds with those results.
func leftAfter(mode records.Mode, rival string, rounds ...match.Result) records.Game {
	game := newGame(mode, [2]string{"", rival}, match.Versus.Rules())
	for _, result := range rounds {
		step(game, firstMoves[result])
	}
	return game
}

func TestNoUnfinishedGameIsPushedOut(t *testing.T) {
	dir := t.TempDir()
	var ids []records.GameID
	for range 2 {
		runCleanly(t, dir, func(s *Store) {
			for range 15 {
				game := begun(1)
				s.Save(game)
				ids = append(ids, game.ID)
			}
		})
	}
	runCleanly(t, dir, func(s *Store) {
		games := s.Unfinished()
		for _, game := range games {
			if !slices.Contains(ids, game.ID) {
				t.Errorf("%s is a stranger", game.ID)
			}
			s.Finish(game)
		}
		if wantNoUnfinished(t, s); len(games) != len(ids) {
			t.Errorf("%d of %d are offered", len(games), len(ids))
		}
	})
	if files := filesIn(dir); files != nil {
		t.Errorf("games without a decided round left %q", files)
	}
}

func TestAnAbandonedMatchIsALossWithAReplay(t *testing.T) {
	dir, game := t.TempDir(), leftAfter(records.Play, "1", match.TwoWon, match.TwoWon)
	runCleanly(t, dir, func(s *Store) {
		s.Finish(against("1", match.OneWon))
		s.Save(game)
	})
	runCleanly(t, dir, func(s *Store) { s.Finish(wantUnfinished(t, s, game)) })
	runCleanly(t, dir, func(s *Store) {
		wantNoUnfinished(t, s)
		level, last := s.Records().Levels[0], s.Records().Recent[0]
		if kept, err := s.ReadReplay(last.Replay); err != nil || kept.End() != game.Recording.End() || !last.Abandoned || level.Losses != 1 || level.Streak != 0 {
			t.Errorf("got %+v, %+v, %v", level, last, err)
		}
	})
}

func TestAStaleOfferCannotBeLostAfterAnotherCopyHasWonIt(t *testing.T) {
	dir, game := t.TempDir(), leftAfter(records.Play, "1", match.TwoWon)
	saveInOrder(t, dir, game)
	runCleanly(t, dir, func(second *Store) {
		stale := wantUnfinished(t, second, game)
		runCleanly(t, dir, func(first *Store) { first.Finish(playOut(wantUnfinished(t, first, game), match.OneWon)) })
		second.Finish(stale)
	})
	if totals := recordsIn(t, dir); totals.Matches != 1 || totals.Levels[0].Wins != 1 {
		t.Errorf("got %+v", totals)
	}
}

func TestAStaleOfferDoesNotWriteOverLaterPlay(t *testing.T) {
	dir, game := t.TempDir(), begun(1)
	saveInOrder(t, dir, game)
	runCleanly(t, dir, func(second *Store) {
		stale := wantUnfinished(t, second, game)
		step(game, match.Moves{match.Up, match.Up})
		runCleanly(t, dir, func(first *Store) { first.Save(game) })
		second.Save(stale)
	})
	if files := filesIn(dir); len(files) != 2 {
		t.Errorf("got %q", files)
	}
}

func TestTheOffersFollowOtherCopies(t *testing.T) {
	dir, game := t.TempDir(), begun(2)
	runCleanly(t, dir, func(s *Store) {
		saveInOrder(t, dir, game)
		s.loadSaves()
		wantUnfinished(t, s, game)
		runCleanly(t, dir, func(other *Store) {
			step(game, match.Moves{match.Up, match.Up})
			other.Save(game)
			other.flush()
			s.loadSaves()
			wantNoUnfinished(t, s)
		})
		s.loadSaves()
		wantUnfinished(t, s, game)
	})
}

// BenchmarkTableUnfinished has 300 saves of about 1,000 ticks each.
func BenchmarkTableUnfinished(b *testing.B) {
	const saves = 300
	dir := b.TempDir()
	whole, err := disk.Read("../replay/testdata/v1-versus.snakeduel", replay.Format, replay.Decode)
	if err != nil {
		b.Fatal(err)
	}
	game := records.Game{Recording: whole.Until(5, 200)}
	for range saves {
		put(b, placesIn(dir).unfinished().file(records.NewGameID()), string(game.Encode()))
	}
	b.Run("reading 300 at start-up", func(b *testing.B) {
		for b.Loop() {
			runCleanly(b, dir, func(*Store) {})
		}
	})
	b.Run("listing 300", func(b *testing.B) {
		runCleanly(b, dir, func(s *Store) {
			for b.Loop() {
				if n := len(s.Unfinished()); n != saves {
					b.Fatalf("%d are offered", n)
				}
			}
		})
	})
}

func TestARestingCopyLendsItsGameAndTakesItBack(t *testing.T) {
	for _, takenFurther := range []bool{false, true} {
		dir, game := t.TempDir(), begun(2)
		runCleanly(t, dir, func(resting *Store) {
			resting.Save(game)
			resting.Rest()
			runCleanly(t, dir, func(other *Store) {
				if lent := wantUnfinished(t, other, game); takenFurther {
					step(lent, match.Moves{match.Up, match.Up})
					other.Save(lent)
				}
			})
			for range 3 {
				step(game, match.Moves{match.Right, match.Left})
				resting.Save(game)
				resting.Rest()
			}
		})
		if saves, want := filesIn(placesIn(dir).unfinished().dir), map[bool]int{false: 1, true: 2}[takenFurther]; len(saves) != want {
			t.Errorf("the saves are %q, want %d", saves, want)
		}
	}
}
