package arena

import (
	"fmt"
	"strings"
	"testing"

	"snakeduel/ai"
	"snakeduel/match"
)

// faulty is Greedy, but goes up with a fault on the replies that it picks, counted from 1.
func faulty(fault ai.Fault, picks func(reply int) bool) Entrant {
	reply := 0
	return greedyBut(func(d *ai.Decision) {
		if reply++; picks(reply) {
			*d = ai.Decision{Move: match.Up, Fault: fault, Cause: fmt.Errorf("reply %d", reply)}
		}
	})
}

func TestAFailingBotEndsTheRun(t *testing.T) {
	for name, c := range map[string]struct {
		games int
		fault ai.Fault
		picks func(int) bool
		want  string
	}{
		"always broken":    {1, ai.Broken, func(int) bool { return true }, "no usable reply in round 1: reply 1"},
		"always late":      {1e9, ai.Late, func(int) bool { return true }, "no usable reply in round 1"},
		"gone in mid-run":  {1e9, ai.Broken, func(reply int) bool { return reply > 1000 }, "no usable reply in round"},
		"half broken":      {2, ai.Broken, func(reply int) bool { return reply%4 != 1 }, "forfeited 2 of 2"},
		"broken too often": {1e9, ai.Broken, func(reply int) bool { return reply%3 == 0 }, "forfeited"},
	} {
		for side := range 2 {
			for _, sprt := range []*SPRT{nil, {0, 20}} {
				config := small(c.games, greedy, greedy)
				config.Entrants[side], config.SPRT, config.Workers = faulty(c.fault, c.picks), sprt, 1
				tally, err := Run(t.Context(), config)
				if err == nil || !strings.Contains(err.Error(), c.want) || tally.Games > 50 || sprt != nil && sprt.Verdict(&tally) != Invalid {
					t.Errorf("%s, on side %d: %v after %d rounds", name, side, err, tally.Games)
				}
			}
		}
	}
}

func TestAnOccasionalLateReplyIsOnlyCounted(t *testing.T) {
	config := small(200, greedy, faulty(ai.Late, func(reply int) bool { return reply%500 == 0 }))
	config.Workers = 1
	tally := run(t.Context(), t, config)
	if bot := tally.Sides[Second]; tally.Games != 200 || bot.Late != tally.Ticks/500 || bot.FirstLate != "reply 500" ||
		bot.Forfeits == 0 || bot.Forfeits >= bot.Late || tally.Sides[First].Forfeits != 0 {
		t.Errorf("%d rounds: %+v", tally.Games, tally.Sides)
	}
}

// Equal players, of whom one forfeits a round in twelve: too few to end the run, but 29 Elo.
func TestForfeitsDecideNoSequentialTest(t *testing.T) {
	for forfeiter, c := range map[match.Seat]struct {
		test  SPRT
		naive Verdict
	}{match.Two: {SPRT{0, 20}, Passed}, match.One: {SPRT{-20, 0}, Failed}} {
		var told, untold Tally
		for i := range 6000 {
			pair := []Round{{Result: match.Won(forfeiter.Rival())}, {Result: match.Won(forfeiter)}}
			if i%6 == 0 {
				pair[1].Result = pair[0].Result
			}
			untold.addPair(pair)
			pair[1].Forfeited[forfeiter] = i%6 == 0
			told.addPair(pair)
		}
		if got := c.test.Verdict(&told); got != Inconclusive || c.test.Verdict(&untold) != c.naive {
			t.Errorf("%v: %v, and %v had the losses been fair", c.test, got, c.test.Verdict(&untold))
		}
	}
}
