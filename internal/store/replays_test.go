package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

func TestEveryReplayIsListedNewestFirst(t *testing.T) {
	const played = records.RecentPlayed + 10
	dir := t.TempDir()
	gift := filepath.Join(placesIn(dir).replays(records.Play).dir, "from Bo"+replay.Extension)
	put(t, gift, string(begun(1).Recording.Encode()))
	put(t, gift+".txt", "")
	age(t, gift, time.Hour)
	check := func(s *Store) {
		kept := s.Replays()
		if len(kept) != played+2 || !kept[0].Watched || kept[1].Watched || kept[1].Path != s.Records().Recent[1].Replay || kept[played+1].Path != gift {
			t.Fatalf("got %d: %+v", len(kept), kept)
		}
		for _, k := range kept {
			if _, err := s.ReadReplay(k.Path); err != nil {
				t.Error(err)
			}
		}
	}
	runCleanly(t, dir, func(s *Store) {
		for range played {
			s.Finish(against("1", match.OneWon))
		}
		s.Finish(watched())
		check(s)
	})
	runCleanly(t, dir, check)
}

func wantDeleted(t *testing.T, s *Store) {
	t.Helper()
	totals := s.Records()
	if totals.Matches != 1 || totals.Bests[0].Score != 2 || totals.Bests[0].Replay != "" || totals.Recent[0].Replay != "" || s.Replays() != nil {
		t.Errorf("got %+v and %+v", totals, s.Replays())
	}
}

func TestDeletingAReplayKeepsTheTotals(t *testing.T) {
	for _, written := range []bool{true, false} {
		dir := filepath.Join(t.TempDir(), "home")
		if !written {
			put(t, dir, "a file in the folder's place")
		}
		run(dir, func(s *Store) {
			s.Finish(solo(match.Classic.Rules(), 2))
			s.flush()
			if err := s.DeleteReplay(s.Replays()[0].Path); err != nil {
				t.Fatal(err)
			}
			wantDeleted(t, s)
			_ = disk.Remove(dir)
		})
		runCleanly(t, dir, func(s *Store) { wantDeleted(t, s) })
	}
}

func TestOnlyKeptReplaysCanBeDeleted(t *testing.T) {
	dir := t.TempDir()
	runCleanly(t, dir, func(s *Store) {
		for _, name := range []string{"mine.snakeduel", "replays/notes.txt", "replays/../mine.snakeduel", "replays/best/a.snakeduel"} {
			path := dir + filepath.FromSlash("/"+name)
			put(t, filepath.Clean(path), "")
			if err := s.DeleteReplay(path); err == nil || !strings.Contains(err.Error(), "left as it is") || !disk.Exists(filepath.Clean(path)) {
				t.Errorf("%s: %v", name, err)
			}
		}
	})
}

func TestTheNewestWatchedReplayOutlivesThoseFromTheFuture(t *testing.T) {
	dir := t.TempDir()
	folder := placesIn(dir).replays(records.Watch)
	for i := range keptWatched {
		path := folder.file(records.GameID(fmt.Sprintf("2999-01-01-000000-%08x", i)))
		put(t, path, "")
		age(t, path, -time.Hour)
	}
	game := watched()
	runCleanly(t, dir, func(s *Store) { s.Finish(game) })
	if ids := (onDisk{}).List(folder.dir); len(ids) != keptWatched || !slices.Contains(ids, filepath.Base(folder.file(game.ID))) {
		t.Errorf("%q are kept", ids)
	}
}

func BenchmarkTableReplays(b *testing.B) {
	const count = 20_000
	dir := b.TempDir()
	folder := placesIn(dir).replays(records.Play)
	if err := os.Mkdir(folder.dir, 0o777); err != nil {
		b.Fatal(err)
	}
	for i := range count {
		id := time.Unix(int64(i)*1000, 0).Format("2006-01-02-150405") + "-0123abcd"
		if err := os.WriteFile(folder.file(records.GameID(id)), nil, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	b.Run("listing 20,000", func(b *testing.B) {
		runCleanly(b, dir, func(s *Store) {
			for b.Loop() {
				if n := len(s.Replays()); n != count {
					b.Fatalf("%d are listed", n)
				}
			}
		})
	})
}
