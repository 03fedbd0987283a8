package present_test

import (
	"testing"
	"time"

	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestAClipShowsItsTicksAndHoldsOnlyAResult(t *testing.T) {
	const last = 120
	rules := sketch.LapRules()
	rules.Pace = match.Steady(100 * time.Millisecond)
	m, err := match.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	recording := replay.New(&m, [2]string{"One", "Two"})
	for m.Board.Result() == match.Undecided {
		moves := match.Moves{sketch.Lap(&m.Board, match.One), sketch.Lap(&m.Board, match.Two)}
		if m.Board.Tick == last-1 {
			moves[match.One] = m.Board.Snakes[match.One].Heading.Opposite()
		}
		m.Step(moves)
		recording.Add(&m, moves)
	}
	for _, c := range []struct {
		from, to, first, final match.Tick
		seconds                float64
	}{
		{10, 30, 10, 30, 2.1},
		{0, 100, 50, 100, 5.1},
		{100, last, 100, last, 3.6},
		{-5, 999, 70, last, 6.6},
		{40, 20, 19, 20, 0.2},
	} {
		var ticks []match.Tick
		clip := present.NewClip(recording, 1, c.from, c.to, view.Look{})
		for v := clip.Next(); v != nil; v = clip.Next() {
			ticks = append(ticks, v.Stage.Match.Board.Tick)
		}
		seconds := view.FilmFrame.Seconds() * float64(len(ticks))
		if ticks[0] != c.first || ticks[len(ticks)-1] != c.final || max(seconds-c.seconds, c.seconds-seconds) > 0.1 || clip.Progress() != 1 {
			t.Errorf("%+v: got ticks %d to %d in %.2f s, with progress %v", c, ticks[0], ticks[len(ticks)-1], seconds, clip.Progress())
		}
	}
}
