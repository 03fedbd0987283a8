package game_test

import (
	"errors"
	"testing"
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const tick = 100 * time.Millisecond

// laggard goes straight on, when it is let.
type laggard struct {
	game.Person
	held    bool
	failure error
}

func (l *laggard) Ready() bool { return !l.held }

func (l *laggard) Failure() (err error) {
	err, l.failure = l.failure, nil
	return err
}

// newGame is on an empty board, where with wrapping a snake that nobody steers goes round for ever.
func newGame(t *testing.T, wrap bool, seats ...game.Seat) *game.Game {
	rules := match.Versus.Rules()
	rules.Wrap, rules.Apples, rules.Overtime, rules.Pace = wrap, 0, 0, match.Steady(tick)
	m, err := match.New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	return game.New(replay.New(&m, [2]string{}), seats)
}

// run passes a span in that many equal frames, and counts the events.
func run(g *game.Game, span time.Duration, frames int) map[game.Kind]int {
	counts := map[game.Kind]int{}
	for range frames {
		g.Pass(span / time.Duration(frames))
		for e, ok := g.Next(); ok; e, ok = g.Next() {
			counts[e.Kind]++
		}
	}
	return counts
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestACountdownOfThreeSetsTheFirstTurn(t *testing.T) {
	g := newGame(t, true, &game.Person{}, &game.Person{})
	g.Begin()
	g.Steer(match.One, match.Down)
	g.Steer(match.One, match.Up)
	events := run(g, 2500*time.Millisecond, 25)
	expect(t, "counts, starts and ticks", [3]int{events[game.Counted], events[game.Started], events[game.Ticked]}, [3]int{3, 1, 1})
	expect(t, "the first moves", g.Recording.Moves(1, 1), match.Moves{match.Up, match.Left})
}

func TestTicksDoNotDependOnTheFrames(t *testing.T) {
	for _, frames := range []int{1, 150, 300, 720} {
		g := newGame(t, true, &game.Person{}, &game.Person{})
		g.Play()
		expect(t, "ticks", run(g, 5050*time.Millisecond, frames)[game.Ticked], 50)
	}
}

func TestATickWaitsForASeatAndNoBurstFollows(t *testing.T) {
	slow := &laggard{held: true}
	g := newGame(t, true, &game.Person{}, slow)
	g.Play()
	expect(t, "ticks while it thinks", run(g, time.Second, 10)[game.Ticked], 0)
	expect(t, "awaited", [2]bool{g.Awaits(match.One), g.Awaits(match.Two)}, [2]bool{false, true})
	slow.held = false
	expect(t, "ticks once it has answered", run(g, 0, 1)[game.Ticked], 1)
}

func TestASeatThatFailsPausesTheGame(t *testing.T) {
	g := newGame(t, true, &game.Person{}, &laggard{failure: errors.New("gone")})
	g.Begin()
	expect(t, "failures", run(g, time.Second, 10)[game.SeatFailed], 1)
	expect(t, "phase", g.Phase, view.Paused)
}

func TestTheGoalSaysWhichRoundIsTheLast(t *testing.T) {
	for want, goal := range map[view.Phase]game.Goal{view.RoundOver: game.WholeMatch, view.MatchOver: game.OneRound} {
		g := newGame(t, false, &game.Person{}, &game.Person{})
		g.Goal = goal
		g.Play()
		expect(t, "results seen", run(g, 10*time.Second, 100)[game.ResultSeen], 1)
		expect(t, "phase", g.Phase, want)
		expect(t, "running", g.Running(), false)
	}
}

func TestTheRecordingPlaysFirstAndThenTheSeats(t *testing.T) {
	g := newGame(t, true, &game.Person{}, &game.Person{})
	g.Play()
	g.Steer(match.One, match.Up)
	run(g, 5*tick, 5)
	edge := g.Match
	g.Scrub(0)
	g.Play()
	run(g, 5*tick, 5)
	expect(t, "the same board again", g.Match == edge, true)
	run(g, 2*tick, 2)
	expect(t, "recorded", g.Recorded(), 7)

	alone := game.New(g.Branch(3), nil)
	alone.Begin()
	events := run(alone, time.Second, 10)
	expect(t, "ticks, and ends of the recording", [2]int{events[game.Ticked], events[game.RanOut]}, [2]int{3, 1})
}

func TestSteppingStopsAtARoundsEndsBeforeItCrossesThem(t *testing.T) {
	g := newGame(t, false, &game.Person{}, &game.Person{})
	g.Play()
	run(g, 3*time.Second, 30)
	last := g.Match.Board.Tick
	g.NextRound()
	g.Play()
	run(g, 2*tick, 2)
	for _, step := range []struct {
		by   match.Tick
		want game.Position
	}{{-3, game.Position{Round: 2, Tick: 0}}, {-3, game.Position{Round: 1, Tick: last}}, {-1, game.Position{Round: 1, Tick: last - 1}}, {3, game.Position{Round: 1, Tick: last}}, {1, game.Position{Round: 2, Tick: 0}}} {
		g.StepBy(step.by)
		expect(t, "position", game.PositionOf(&g.Match), step.want)
	}
}
