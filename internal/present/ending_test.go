package present

import (
	"testing"

	"snakeduel/ai"
	"snakeduel/ai/review"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

var names = [2]string{"Ada", "Bo"}

func TestAReasonSaysWhatHappenedRatherThanWhatWasHit(t *testing.T) {
	board := sketch.Board(`
		. . . . . . .
		. . . . . . .
		> > A . . . .
		. . . . . . .
		. . . . B < <
		. . . . . . .
		. . . . . . .`)
	board.Tick, board.Snakes[match.Two].Out = 50, match.Self
	for want, finish := range map[string]review.Finish{
		"Ada trapped Bo":                        {Fates: [2]review.Fate{1: review.Trapped}, Decided: 45},
		"Ada cut Bo off":                        {Fates: [2]review.Fate{1: review.CutOff}, Decided: 49},
		"Ada outlasted Bo, who ran out of room": {Fates: [2]review.Fate{1: review.Outlasted}, Decided: 10},
		"A blunder: Bo shut itself in":          {Fates: [2]review.Fate{1: review.Blunder}, Decided: 47},
		"A blunder: Bo ran into itself":         {Fates: [2]review.Fate{1: review.Blunder}, Decided: 50},
	} {
		if got := (&Ending{Finish: finish, Last: match.Match{Board: board}}).Reason(names); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRemarksComeWhenTheChanceSwingsOrAWinIsForced(t *testing.T) {
	c, board := newCommentator(), match.State{}
	for _, step := range []struct {
		tick   match.Tick
		chance float64
		forced match.Result
		want   string
	}{
		{1, 0.6, 0, ""}, {2, 0.75, 0, "Ada takes the upper hand"}, {3, 0.5, 0, ""}, {30, 0.5, 0, "Bo is back in it"},
		{20, 0.1, 0, ""}, {31, 0, match.TwoWon, "Bo has a forced win"}, {32, 0, match.TwoWon, ""}, {33, 0.5, 0, "Bo lets it slip"},
	} {
		before, got := len(c.remarks), ""
		board.Tick = step.tick
		if c.hear(&board, ai.Analysis{Thought: ai.Thought{WinChance: step.chance}, Forced: step.forced}, names); len(c.remarks) > before {
			got = c.remarks[before].Text
		}
		if got != step.want {
			t.Errorf("tick %d: got %q, want %q", step.tick, got, step.want)
		}
	}
	if earlier := c.upTo(30); len(earlier) != 2 {
		t.Errorf("a spectator who steps back to tick 30 sees %v", earlier)
	}
}
