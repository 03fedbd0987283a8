package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
)

var arrows = [4]input.Key{up, right, down, left}

func onDay(day int) func(*app.Config) {
	return func(c *app.Config) {
		c.Now = func() time.Time { return time.Date(2027, 3, day, 12, 0, 0, 0, time.UTC) }
	}
}

// shown is the problem on the screen.
func shown(p *apptest.Player) puzzle.Problem {
	z := p.View().Puzzle
	return puzzle.Problem{Board: *p.Board(), Seat: z.Seat, Turns: z.Turns - z.Played}
}

// solution is the moves that a solver has to make.
func solution(problem puzzle.Problem) (moves []match.Dir) {
	for !problem.Over() {
		verdicts, _ := problem.Judge()
		move := slices.IndexFunc(verdicts[:], func(v puzzle.Verdict) bool { return v.Wins })
		moves, problem = append(moves, match.Dir(move)), problem.After(verdicts[move].Line)
	}
	return moves
}

func solve(p *apptest.Player) {
	for _, move := range solution(shown(p)) {
		p.Move(move)
	}
	p.Expect("solved")
}

func wrongMove(p *apptest.Player) match.Dir {
	problem := shown(p)
	verdicts, _ := problem.Judge()
	return match.Dir(slices.IndexFunc(verdicts[:], func(v puzzle.Verdict) bool { return v.Line != nil && !v.Wins }))
}

func TestEnterAloneLeadsANewcomerThroughTheLessons(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Puzzles")
	for _, line := range puzzle.Lessons {
		if p.Press(input.KeyEnter); p.View().Note != line {
			t.Fatalf("%s says %q", p.View().Title, p.View().Note)
		}
		solve(p)
	}
	if p.Press(input.KeyEnter); !strings.HasPrefix(p.View().Title, "Today's") || p.View().Puzzle.Rating != 800 {
		t.Errorf("after the lessons comes %s, at a rating of %d", p.View().Title, p.View().Puzzle.Rating)
	}
}

func TestAPuzzleWaitsForKeysAndLosesNone(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Puzzles")
	p.Adjust("Lessons", -1)
	p.Choose("Lessons")
	start, moves := *p.Board(), solution(shown(p))
	p.Send(input.Event{Kind: input.KeyPressed, Key: arrows[moves[0]], Repeat: true})
	p.Press(arrows[start.Snakes[match.One].Heading.Opposite()])
	p.Until("the refusal", func() bool { return p.View().Note == "That way is blocked." })
	if p.Wait(10 * time.Second); *p.Board() != start || p.View().Moving || len(p.Store.Puzzles().Tries) > 0 {
		t.Fatal("time, a held key or a blocked move changed something")
	}
	for _, move := range moves {
		p.Send(input.Event{Kind: input.PadPressed, Button: input.PadUp + input.Button(move)})
	}
	if p.Reach("solved"); p.Board().Result() != match.OneWon || p.View().Puzzle.Headline != "Solved!" {
		t.Errorf("%s, with the result %v", p.View().Puzzle.Headline, p.Board().Result())
	}
}

func TestAWrongMoveIsRefutedThenUndoneAndCostsRatingOnce(t *testing.T) {
	p := apptest.New(t, onDay(1))
	p.Choose("Puzzles")
	p.Choose("Train")
	start, wrong, last := *p.Board(), wrongMove(p), *p.Board()
	p.Shown = func(v *view.View) {
		if v.Stage.Match.Board.Tick > last.Tick {
			last = v.Stage.Match.Board
		}
	}
	p.Move(wrong)
	z := *p.View().Puzzle
	if refuted := last.Result() != match.Undecided || int(last.Tick-start.Tick) == z.Turns; !refuted || last.Result() == match.OneWon {
		t.Errorf("the refutation stopped after %d turns, with %v", last.Tick-start.Tick, last.Result())
	}
	if *p.Board() != start || z.Ways[wrong] != view.Refuted || z.Change >= 0 {
		t.Fatalf("after it: %+v", z)
	}
	p.Move(wrong)
	p.Press('R')
	if solve(p); p.View().Puzzle.Rating != z.Rating {
		t.Errorf("the rating went from %d to %d", z.Rating, p.View().Puzzle.Rating)
	}
	if p.Press(input.KeyEnter); *p.Board() == start {
		t.Fatal("the next puzzle is the same")
	}
	if solve(p); p.View().Puzzle.Change <= 0 {
		t.Errorf("a clean solution changed the rating by %d", p.View().Puzzle.Change)
	}
	rating := p.View().Puzzle.Rating
	p.Quit()
	if again := apptest.In(t, p.Home).View().Progress.Figures; again[0].Value != rating || again[2].Value != 2 {
		t.Errorf("the next run has %+v", again)
	}
}

func TestAHintGivesTheIdeaAndThenTheMove(t *testing.T) {
	p := apptest.New(t, onDay(1))
	p.Choose("Puzzles")
	p.Adjust("Train", -1)
	p.Choose("Train")
	if p.Press('H'); !strings.HasPrefix(p.View().Note, puzzle.Apple.Clue()) || slices.Contains(p.View().Puzzle.Ways[:], view.Hinted) {
		t.Errorf("the first hint is %q, %v", p.View().Note, p.View().Puzzle.Ways)
	}
	if p.Solve(func() {}); p.View().Puzzle.Change >= 0 {
		t.Errorf("hints changed the rating by %d", p.View().Puzzle.Change)
	}
}

func TestTheStreakIsOnTheFirstScreen(t *testing.T) {
	home := t.TempDir()
	for _, day := range []struct{ date, before, after int }{{1, 0, 1}, {2, 1, 2}, {1, 2, 2}, {3, 2, 3}, {5, 0, 1}} {
		p := apptest.In(t, home, onDay(day.date))
		before := p.View().Progress.Streak
		p.Choose("Puzzles")
		p.Choose("Today's puzzle")
		p.Solve(func() {})
		p.Press(input.KeyEscape, input.KeyEscape)
		if after := p.View().Progress; before != day.before || after.Streak != day.after || !after.SolvedToday() {
			t.Errorf("on %+v it went from %d to %+v", day, before, after)
		}
		p.Quit()
	}
}

func TestMissedWinsAreOfferedAfterTheMatchAndLater(t *testing.T) {
	p := apptest.New(t)
	p.Squander()
	p.Press('X')
	if p.Reach("puzzle"); p.View().Puzzle.Seat != match.Two || p.View().Stage.Sides[match.One].Rival != view.Racer || !strings.Contains(p.View().Note, "against Racer") {
		t.Errorf("%+v: %s", p.View().Puzzle, p.View().Note)
	}
	solve(p)
	p.Press(input.KeyEscape)
	p.Expect("match-over")
	p.Quit()

	p = apptest.In(t, p.Home)
	p.Choose("Puzzles")
	for p.Choose("Your missed wins"); p.View().Screen != "puzzles" || p.View().Items[3].Value != "None"; p.Press(input.KeyEnter) {
		p.Reach("puzzle")
		solve(p)
	}
	if missed := p.Store.Puzzles().Missed; len(missed) < 2 || slices.ContainsFunc(missed, func(m puzzle.Missed) bool { return !m.Done }) {
		t.Errorf("what is left is %+v", missed)
	}
}

func TestAMatchThatIsGivenUpIsSearchedToo(t *testing.T) {
	p := apptest.New(t)
	p.Store.Save(apptest.Squandered(t))
	p.Quit()
	p = apptest.In(t, p.Home)
	p.Press(down, input.KeyDelete, input.KeyDelete)
	p.Until("the search", func() bool { return len(p.Store.Puzzles().Missed) > 0 })
	if err := p.Store.DeleteReplay(p.Store.Records().Recent[0].Replay); err != nil {
		t.Fatal(err)
	}
	if p.Choose("Puzzles"); p.View().Items[3].Value != "None" {
		t.Errorf("without its replay there are %s to find", p.View().Items[3].Value)
	}
}
