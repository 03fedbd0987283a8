package puzzle

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakeduel/match"
)

func at(t testing.TB, text string) time.Time {
	when, err := time.Parse("01-02 15 -07 2006", text+" 2027")
	if err != nil {
		t.Fatal(err)
	}
	return when
}

func TestStreak(t *testing.T) {
	for _, c := range []struct {
		name, solved, now string
		days, best        int
	}{
		{"today's still waits", "03-01 09 +01,03-02 23 +01", "03-03 23 +01", 2, 2},
		{"a day was missed", "03-01 09 +01,03-02 23 +01", "03-04 00 +01", 0, 2},
		{"begun again", "03-01 09 +01,03-02 09 +01,03-04 09 +01", "03-04 10 +01", 1, 2},
		{"twice on one date", "03-01 09 +01,03-01 10 +01", "03-01 11 +01", 1, 1},
		{"over the date line, skipping a date", "03-01 10 -08,03-03 09 +11", "03-03 10 +11", 2, 2},
		{"just landed there", "03-01 10 -08", "03-03 09 +11", 1, 1},
		{"a day missed on that journey", "03-01 10 -08,03-04 09 +11", "03-04 10 +11", 1, 1},
		{"back over it, to yesterday", "03-02 09 +11,03-03 09 +11", "03-02 16 -08", 2, 2},
		{"westwards, late the next day", "03-01 01 +11,03-02 23 -08", "03-02 23 -08", 2, 2},
		{"summer time begins", "03-27 23 +01,03-28 23 +02", "03-29 23 +02", 2, 2},
		{"the clock set back", "03-01 09 +01,03-02 09 +01,03-03 09 +01", "01-01 09 +01", 3, 3},
		{"and an old puzzle solved", "03-01 09 +01,03-02 09 +01,01-01 09 +01,03-03 09 +01", "03-03 09 +01", 3, 3},
		{"the clock ahead, and put right", "03-01 09 +01,12-24 09 +01,03-02 09 +01", "03-02 10 +01", 2, 2},
	} {
		var p Progress
		for solved := range strings.SplitSeq(c.solved, ",") {
			p = p.With(Progress{Days: []time.Time{at(t, solved)}})
		}
		p, err := DecodeProgress(p.Encode())
		if days, best := p.Streak(at(t, c.now)); days != c.days || best != c.best || err != nil {
			t.Errorf("%s: %d days, at best %d, %v", c.name, days, best, err)
		}
	}
}

func TestTheDaysPuzzleDependsOnTheDateAlone(t *testing.T) {
	if Daily(DayOf(at(t, "03-01 00 +14"))) != Daily(DayOf(at(t, "03-01 23 -12"))) {
		t.Error("two people on one date have different puzzles")
	}
	seen := map[ID]bool{}
	for day := Day(-365); day < 365; day++ {
		seen[Daily(day).ID] = true
	}
	if len(seen) != 730 {
		t.Errorf("two years have %d different puzzles", len(seen))
	}
}

func TestTheRatingFindsASolversLevel(t *testing.T) {
	for _, skill := range []Rating{800, 1300, 1800} {
		var p Progress
		random := rand.New(rand.NewPCG(1, uint64(skill)))
		for range 80 {
			next := p.Tries.Next(Ideas)
			if p.Tries.Of(next.ID).Solved {
				t.Fatalf("%v comes twice", next.ID)
			}
			chance := 1 / (1 + math.Pow(10, float64(next.Rating-skill)/400))
			p = p.With(Progress{Tries: Tries{{next.ID, random.Float64() > chance, true}}})
		}
		if rating, next := p.Tries.Rating(), p.Tries.Next(Ideas).Rating; max(rating-skill, skill-rating, next-skill, skill-next) > 150 {
			t.Errorf("a solver of %d is rated %d, and gets a puzzle of %d", skill, rating, next)
		}
	}
}

func TestThereIsAlwaysANextPuzzle(t *testing.T) {
	var tries Tries
	for _, p := range Shipped() {
		tries = append(tries, Try{ID: p.ID, Solved: true})
	}
	last := tries.Next(Ideas[3:4])
	if next := tries.Next(Ideas[3:4], last.ID); next.Idea != Door || last.Idea != Door || next.ID == last.ID || next.ID == 0 {
		t.Errorf("%+v follows %+v", next, last)
	}
	tries[100] = Try{ID: tries[100].ID, Slipped: true}
	if next := tries.Next(Ideas); next.ID != tries[100].ID {
		t.Errorf("%v comes before the one that is unsolved", next.ID)
	}
}

func someProgress(t testing.TB) Progress {
	return Progress{
		Tries{{1, false, true}, {2, true, false}, {0xffffffff, true, true}}, []time.Time{at(t, "03-01 09 +01")},
		[]Missed{{Moment{"a", 2, 30, match.Two}, false}},
	}
}

func TestProgressPools(t *testing.T) {
	one := someProgress(t)
	other := Progress{Tries: Tries{{2, false, true}}, Missed: []Missed{{one.Missed[0].Moment, true}}}
	want := someProgress(t)
	want.Tries[1].Solved, want.Missed[0].Done = true, true
	if diff := cmp.Diff(want, one.With(other).With(one).With(other)) + cmp.Diff(someProgress(t), one); diff != "" {
		t.Error(diff)
	}
}

func FuzzDecodeProgress(f *testing.F) {
	f.Add(someProgress(f).Encode())
	f.Add([]byte(`{"format":"snakeduel puzzle progress","version":1,"days":["2027-01-01T00:00:00+24:00"],"tried":"+"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := DecodeProgress(data)
		if err != nil {
			return
		}
		p.Streak(time.Unix(0, 0))
		p.Tries.Next(Ideas)
		if again, err := DecodeProgress(p.Encode()); err != nil || !bytes.Equal(again.Encode(), p.Encode()) {
			t.Errorf("%s comes back as %+v, %v", p.Encode(), again, err)
		}
	})
}

func FuzzPuzzle(f *testing.F) {
	for _, p := range Shipped()[:20] {
		f.Add(p.String())
	}
	f.Fuzz(func(t *testing.T, line string) {
		p, err := parse(line)
		if err != nil {
			return
		}
		board, err := p.Position.Board()
		if err != nil {
			return
		}
		layout, _ := match.ByName("map", strings.Fields(string(p.Position))[1], match.ScalingMaps)
		if again, err := PositionOf(&board, layout, match.One).Board(); err != nil || again != board {
			t.Errorf("%q comes back as another board: %v", line, err)
		}
	})
}
