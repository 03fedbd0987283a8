package arena

import (
	"math"
	"math/rand/v2"
	"testing"

	"snakeduel/match"
)

// simulatePair adds two rounds in which the first side has that expected score. One start in
// three decides the round for a seat, whoever takes it, and one other round in ten is drawn.
func simulatePair(t *Tally, random *rand.Rand, score float64) {
	rounds := []Round{{FirstSeat: match.One}, {FirstSeat: match.Two}}
	lopsided := random.IntN(3) == 0
	for i := range rounds {
		r := &rounds[i]
		switch chance := random.Float64(); {
		case lopsided:
			r.Result = match.OneWon
		case chance < 0.1:
			r.Result = match.NobodyWon
		case chance < 0.55+(score-0.5)*1.5:
			r.Result = match.Won(r.FirstSeat)
		default:
			r.Result = match.Won(r.FirstSeat.Rival())
		}
	}
	t.addPair(rounds)
}

func TestIntervalHoldsTheTrueScore19TimesIn20(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, score := range []float64{0.25, 0.5, 0.6} {
		for _, size := range []struct{ pairs, mostHeld int }{{10, 1000}, {200, 975}} { // a short run errs wide
			held := 0
			for range 1000 {
				var tally Tally
				for range size.pairs {
					simulatePair(&tally, random, score)
				}
				if got := tally.Score(); got.Low <= score && score <= got.High {
					held++
				}
			}
			if held < 925 || held > size.mostHeld {
				t.Errorf("score %v, %d pairs: %d intervals in 1000 held it", score, size.pairs, held)
			}
		}
	}
}

func TestSequentialTestErrsOnceIn20(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	test := SPRT{0, 40}
	for _, truth := range []struct {
		elo   float64
		wrong Verdict
	}{{test.Elo0, Passed}, {test.Elo1, Failed}} {
		wrong := 0
		for range 1000 {
			var tally Tally
			for test.Verdict(&tally) == Inconclusive {
				simulatePair(&tally, random, scoreOf(truth.elo))
			}
			if test.Verdict(&tally) == truth.wrong {
				wrong++
			}
		}
		if wrong < 20 || wrong > 70 {
			t.Errorf("at Elo %v, %d tests in 1000 %v", truth.elo, wrong, truth.wrong)
		}
	}
}

func TestScoreAndElo(t *testing.T) {
	tally := Tally{Games: 100, Draws: 10, Sides: [2]SideTally{{Wins: 70}, {Wins: 20}}, Pairs: [5]int{0, 0, 20, 10, 20}}
	if score, elo := tally.Score().Value, tally.Elo().Value; score != 0.75 || math.Round(elo) != 191 {
		t.Errorf("score %v and Elo %v, want 0.75 and 191", score, elo)
	}
	sweep := Tally{Games: 100, Sides: [2]SideTally{{Wins: 100}}, Pairs: [5]int{4: 50}}
	if score := sweep.Score(); score.Low < 0.9 || score.Low > 0.97 || score.High != 1 || !math.IsInf(sweep.Elo().Value, 1) {
		t.Errorf("a sweep gave %+v and Elo %+v", score, sweep.Elo())
	}
}

func TestSPRTAsText(t *testing.T) {
	var test SPRT
	if err := test.UnmarshalText([]byte("-5, 12.5")); err != nil || test != (SPRT{-5, 12.5}) {
		t.Errorf("got %v, %v", test, err)
	}
	for _, bad := range []string{"", "5", "5,5", "10,0", "0,NaN", "0,Inf", "0,5,10", "a,b"} {
		if test.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
