package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snakeduel/internal/disk"
	"snakeduel/internal/fileformat"
	"snakeduel/match"
)

// The files in testdata were written by the release that introduced their format. They never change.
const samplePath = "testdata/v1-versus.snakeduel"

func sample(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(samplePath)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEverySamplePlaysAsItDid(t *testing.T) {
	for name, want := range map[string]string{
		"v1-versus":            "[Ada Level 3] [3 1] 29:1,1 327:24,0 62:3,1 370:21,5 428:26,6",
		"v1-battlesnake":       "[Ada Level 3] [0 1] 10:2,2 56:8,2 10:2,2 8:2,2 10:2,2",
		"v1-solo":              "[Ada ] [0 0] 156:9,0",
		"v1-custom-unfinished": "[Ada Level 3] [1 1] 98:13,10 92:11,10 110:16,6",
		"v2-party":             "[Ada Viper] [2 3] 158:1,11 316:20,20 178:9,17 120:5,16 179:7,13 72:3,5",
		"v2-drawn-map":         "[Ada Viper] [1 2] 98:8,5 324:5,16 38:4,6",
	} {
		r, err := disk.Read(filepath.Join("testdata", name+Extension), Format, Decode)
		if err != nil {
			t.Fatal(err)
		}
		if got := outline(r); got != want {
			t.Errorf("%s is\n%s, want\n%s", name, got, want)
		}
	}
}

func outline(r *Recording) string {
	text := fmt.Sprint(r.Names, r.End().Wins)
	for round := 1; round <= r.Rounds(); round++ {
		board := r.At(round, r.Ticks(round)).Board
		text += fmt.Sprintf(" %d:%d,%d", board.Tick, board.Snakes[match.One].Score, board.Snakes[match.Two].Score)
	}
	return text
}

// resealed is the sample with an edit that the checksum does not show.
func resealed(t *testing.T, edit func(*matchFile)) string {
	t.Helper()
	var file struct{ Match matchFile }
	if err := json.Unmarshal(sample(t), &file); err != nil {
		t.Fatal(err)
	}
	edit(&file.Match)
	return string(seal(file.Match))
}

func TestABadFileGetsItsCause(t *testing.T) {
	good := string(sample(t))
	for _, c := range []struct{ file, want string }{
		{"", "empty"},
		{"GIF89a", "not a Snake Duel replay"},
		{`{"format": "snakeduel records", "version": 1}`, "not a Snake Duel replay"},
		{`{"format": "snakeduel replay", "version": 99, "match": 5}`, "newer version"},
		{`{"format": "snakeduel replay", "version": 1}`, "checksum"},
		{`{"format": "snakeduel replay"}`, "no format version 0"},
		{good + good, "edited or damaged"},
		{good + strings.Repeat(" ", Format.MaxBytes), "too large"},
		{strings.Replace(good, "Ada", "Eve", 1), "checksum"},
		{strings.Replace(good, `"seed"`, `seed`, 1), "edited or damaged"},
		{resealed(t, func(f *matchFile) { f.Seed++ }), "round 1"},
		{resealed(t, func(f *matchFile) { f.Rules.Apples = 99 }), "number of apples"},
		{resealed(t, func(f *matchFile) { f.Rules.Pace.Every = 0 }), "cannot be played"},
		{resealed(t, func(f *matchFile) { f.Rules.Rounds = 1 }), "round 3 comes after the end"},
		{resealed(t, func(f *matchFile) { f.Rounds = nil }), "no rounds"},
		{resealed(t, func(f *matchFile) { f.Rounds[0].Moves += "0" }), "moves after its end"},
		{resealed(t, func(f *matchFile) { f.Rounds[0].Moves = "x" }), "unknown move on tick 1"},
		{resealed(t, func(f *matchFile) { f.Rounds[1].Moves = f.Rounds[1].Moves[:9] }), "round 2 does not play as it was recorded"},
		{resealed(t, func(f *matchFile) { f.Rounds[0] = roundFile{"", f.Rounds[0].Checkpoints[:8]} }), "round that did not end"},
		{resealed(t, func(f *matchFile) { f.Rounds[0].Moves = strings.Repeat("0", MaxTicks) }), "too large"},
	} {
		if _, err := Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.70q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestEveryCutIsCalledOne(t *testing.T) {
	good := bytes.TrimSpace(sample(t))
	for n := 1; n < len(good); n++ {
		if _, err := Decode(good[:n]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("the first %d bytes: %v", n, err)
		}
	}
}

func TestNoFlippedBitGivesAnotherGame(t *testing.T) {
	good := sample(t)
	want, _ := Decode(good)
	for i := range good {
		bad := slices.Clone(good)
		bad[i] ^= 1 << (i % 8)
		if r, err := Decode(bad); err == nil && !bytes.Equal(r.Encode(), want.Encode()) {
			t.Fatalf("a flip in byte %d gave another game", i)
		}
	}
}

func TestAFileSavedOnWindowsPlays(t *testing.T) {
	crlf := strings.ReplaceAll(string(sample(t)), "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	for _, text := range []string{crlf, "\ufeff" + crlf, wide} {
		path := filepath.Join(t.TempDir(), "a"+Extension)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := disk.Read(path, Format, Decode); err != nil {
			t.Error(err)
		}
	}
}

func TestAFileThatAJSONToolRewrotePlays(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*" + Extension)
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		want, err := Decode(data)
		var values any
		if err = cmp.Or(err, json.Unmarshal(data, &values)); err != nil {
			t.Fatal(err)
		}
		sorted, _ := json.MarshalIndent(values, "", "\t")
		escaped := strings.ReplaceAll(string(sorted), "Ada", `\u0041d\u0061`)
		if got, err := Decode([]byte(escaped)); err != nil || !bytes.Equal(got.Encode(), want.Encode()) {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAFileCarriesItsLevelsAndItsMap(t *testing.T) {
	drawn, err := match.ParseMap("Mine <3", "#........\n.A.......\n"+strings.Repeat(".........\n", 3)+".......A.\n........#")
	if err != nil {
		t.Fatal(err)
	}
	rules := match.Party.Rules()
	rules.SetMap(drawn)
	want, m := begin(rules, 1)
	want.Levels = [2]int{0, 3}
	wander(want, m, 200, 1)
	if got, err := Decode(want.Encode()); err != nil || got.Levels != want.Levels || got.End() != want.End() {
		t.Errorf("the file is another match: %v", err)
	}
}

func TestACheckpointCoversPrizesIceStonesAndPortals(t *testing.T) {
	_, m := begin(match.Clash.Rules(), 1)
	a, b, c, d := match.At(9, 1), match.At(9, 9), match.At(14, 1), match.At(14, 9)
	seen := map[string]bool{checkpoint(&m.Board): true}
	for i, change := range []func(*match.State){
		func(s *match.State) { s.Golden = match.Prize{Item: match.Golden, Cell: a, Due: 9} },
		func(s *match.State) { s.Golden = match.Prize{Item: match.Golden, Cell: a, Due: 10} },
		func(s *match.State) { s.Golden = match.Prize{Item: match.Golden, Cell: b, Due: 10} },
		func(s *match.State) { s.Pickup = match.Prize{Item: match.Ice, Cell: a} },
		func(s *match.State) { s.Pickup = match.Prize{Item: match.Stone, Cell: a} },
		func(s *match.State) { s.Snakes[match.One].Frozen = 4 },
		func(s *match.State) { s.Snakes[match.Two].Frozen = 4 },
		func(s *match.State) { s.Stones[match.One].Add(a) },
		func(s *match.State) { s.Stones[match.Two].Add(a) },
		func(s *match.State) { s.AddPortal(match.Portal{a, b}); s.AddPortal(match.Portal{c, d}) },
		func(s *match.State) { s.AddPortal(match.Portal{a, c}); s.AddPortal(match.Portal{b, d}) },
	} {
		board := m.Board
		if change(&board); seen[checkpoint(&board)] {
			t.Errorf("change %d does not show", i)
		}
		seen[checkpoint(&board)] = true
	}
}

func TestNamesAreSafeText(t *testing.T) {
	r, err := Decode([]byte(resealed(t, func(f *matchFile) {
		f.Names = [2]string{"\x1b[2J<Zoë>\n\u202e", strings.Repeat("я", 500)}
	})))
	if want := [2]string{"[2J<Zoë>", strings.Repeat("я", maxName)}; err != nil || r.Names != want {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestAnEndlessRoundIsWrittenUpToTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("plays four million ticks")
	}
	r, _ := circling(MaxTicks + 1000)
	path := filepath.Join(t.TempDir(), "a"+Extension)
	if err := disk.Write(path, r.Encode()); err != nil {
		t.Fatal(err)
	}
	if read, err := disk.Read(path, Format, Decode); err != nil || read.End() != r.At(1, MaxTicks) {
		t.Errorf("the file does not end at the limit: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	var file replayFile
	if err := json.Unmarshal(sample(f), &file); err != nil {
		f.Fatal(err)
	}
	f.Add(sample(f))
	f.Add([]byte(file.Match))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil && json.Valid(data) {
			// With a right checksum the input reaches the rules and the moves.
			r, err = Decode(fileformat.Marshal(replayFile{Format.Header(), checksum(Format.Version, data), data}))
		}
		if err != nil {
			return
		}
		if again, err := Decode(r.Encode()); err != nil || again.End() != r.End() {
			t.Errorf("an accepted file did not survive being written again: %v", err)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	longest, _ := circling(MaxTicks)
	for name, data := range map[string][]byte{"sample": sample(b), "longest": longest.Encode()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Decode(data); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(data)), "bytes")
		})
	}
}
