package arena

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakeduel/ai"
	"snakeduel/match"
)

func entrant(newPlayer func() ai.Player) Entrant {
	return Entrant{New: func(context.Context) (ai.Player, error) { return newPlayer(), nil }}
}

// scripted is Greedy, but for what its function changes in each decision.
type scripted struct {
	ai.Player
	change func(*ai.Decision)
}

func (s scripted) Move(ctx context.Context, board *match.State, moveTime time.Duration) ai.Decision {
	decision := s.Player.Move(ctx, board, moveTime)
	s.change(&decision)
	return decision
}

func greedyBut(change func(*ai.Decision)) Entrant {
	return entrant(func() ai.Player { return scripted{ai.Greedy(), change} })
}

var (
	greedy  = entrant(ai.Greedy)
	climber = greedyBut(func(d *ai.Decision) { *d = ai.Decision{Move: match.Up} })
)

var sameDurations = cmpopts.EquateComparable(Durations{})

func small(games int, first, second Entrant) Config {
	rules := match.Versus.Rules()
	rules.Size = match.Size{W: 11, H: 9}
	return Config{Rules: rules, Seed: 1, Games: games, Entrants: [2]Entrant{first, second}}
}

func run(ctx context.Context, tb testing.TB, config Config) Tally {
	tb.Helper()
	tally, err := Run(ctx, config)
	if err != nil {
		tb.Fatal(err)
	}
	return tally
}

func TestResultDependsOnTheSeedAndNotOnTheWorkers(t *testing.T) {
	for _, sprt := range []*SPRT{nil, {0, 100}} {
		config := small(101, entrant(ai.Level(4).Player), entrant(ai.Level(2).Player))
		config.SPRT, config.Workers = sprt, 1
		alone := run(t.Context(), t, config)
		config.Workers = 7
		if diff := cmp.Diff(alone, run(t.Context(), t, config), sameDurations); diff != "" {
			t.Errorf("SPRT %v (-one worker +seven):\n%s", sprt, diff)
		}
		if config.Seed++; run(t.Context(), t, config) == alone {
			t.Error("another seed gave the same tally")
		}
	}
}

func TestEachSeedIsPlayedFromBothSeatsInOrder(t *testing.T) {
	var rounds []Round
	config := small(51, greedy, entrant(ai.Level(1).Player))
	config.Workers = 4
	config.Counted = func(r *Round) error { rounds = append(rounds, *r); return nil }
	if tally := run(t.Context(), t, config); tally.Games != 51 || len(rounds) != 51 {
		t.Fatalf("counted %d rounds and saw %d, want 51", tally.Games, len(rounds))
	}
	seeds := map[match.Seed]bool{}
	for i, r := range rounds {
		seeds[r.Seed] = true
		if r.Number != i+1 || r.Names[i%2] != "Greedy" || r.Names[1-i%2] == "Greedy" || r.Seed != rounds[i&^1].Seed {
			t.Errorf("round %d: number %d, names %q, seed %d", i+1, r.Number, r.Names, r.Seed)
		}
	}
	if len(seeds) != 26 {
		t.Errorf("%d seeds, want 26", len(seeds))
	}
}

func TestTallyFollowsThePlayerAndNotTheSeat(t *testing.T) {
	config := small(10, climber, greedy)
	config.Rules = match.Versus.Rules()
	config.Rules.Size.H = 7 // both start rows are fixed: 3 and 5 moves from the top
	config.Rules.Apples = 0
	want := Tally{Games: 10, Pairs: [5]int{0: 5}, Ticks: 40, MinTicks: 3, MaxTicks: 5, BeforeOvertime: 10}
	for range 5 {
		want.Durations.add(3 * config.Rules.Pace.Start)
		want.Durations.add(5 * config.Rules.Pace.Start)
	}
	want.Sides[First] = SideTally{Name: "Greedy", Forgiven: want.Pairs}
	want.Sides[First].Crashes[match.Wall] = 10
	want.Sides[Second] = SideTally{Name: "Greedy", Wins: 10, Forgiven: want.Pairs}
	want.Sides[Second].Crashes[match.Alive] = 10
	if diff := cmp.Diff(want, run(t.Context(), t, config), sameDurations); diff != "" {
		t.Error(diff)
	}
}

func TestStoppingKeepsOnlyWholePairs(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	moves := 0
	config := small(1e9, greedy, greedyBut(func(*ai.Decision) {
		if moves++; moves == 2000 {
			stop()
		}
	}))
	config.Workers = 1
	stopped := run(ctx, t, config)
	config.Games = stopped.Games
	if whole := run(t.Context(), t, config); stopped.Games == 0 || stopped.Games%2 != 0 || stopped != whole {
		t.Errorf("stopped with %+v, want the first pairs' %+v", stopped, whole)
	}
}

func TestSequentialTestStopsEarly(t *testing.T) {
	for verdict, config := range map[Verdict]Config{Passed: small(1e9, greedy, climber), Failed: small(1e9, climber, greedy)} {
		config.SPRT = &SPRT{0, 50}
		if tally := run(t.Context(), t, config); config.SPRT.Verdict(&tally) != verdict || tally.Games > 100 {
			t.Errorf("%v after %d rounds, want %v soon", config.SPRT.Verdict(&tally), tally.Games, verdict)
		}
	}
}

func TestRoundsAreTimedAtTheRulesPace(t *testing.T) {
	config := small(41, entrant(ai.Level(5).Player), entrant(ai.Level(5).Player))
	config.Rules.Overtime = 100
	var durations []time.Duration
	early := 0
	config.Counted = func(r *Round) error {
		m, err := match.New(config.Rules, r.Seed)
		var took time.Duration
		for _, moves := range r.Moves {
			took += config.Rules.Pace.After(m.Eaten())
			m.Step(moves)
		}
		if durations = append(durations, took); len(r.Moves) < 100 {
			early++
		}
		return err
	}
	tally := run(t.Context(), t, config)
	slices.Sort(durations)
	if got := tally.Durations.Median(); (got - durations[20]).Abs() > durationUnit {
		t.Errorf("the median is %v, want %v", got, durations[20])
	}
	if tally.BeforeOvertime != early || early == 0 || early == config.Games {
		t.Errorf("%d rounds ended before overtime, want %d", tally.BeforeOvertime, early)
	}
}

func TestErrorsEndTheRun(t *testing.T) {
	refusal := errors.New("refused")
	config := small(1e9, greedy, greedy)
	config.Counted = func(*Round) error { return refusal }
	if _, err := Run(t.Context(), config); !errors.Is(err, refusal) {
		t.Errorf("from Counted: %v", err)
	}
	config.Entrants[Second].New = func(context.Context) (ai.Player, error) { return nil, refusal }
	if tally, err := Run(t.Context(), config); !errors.Is(err, refusal) || tally.Games != 0 {
		t.Errorf("from New: %v after %d rounds", err, tally.Games)
	}
}

func TestRulesThatMightNotEndAreRefused(t *testing.T) {
	endless := match.Versus.Rules()
	endless.Overtime = 0
	for cause, rules := range map[string]match.Rules{"solo": match.Classic.Rules(), "overtime": endless} {
		if _, err := Run(t.Context(), Config{Rules: rules, Games: 2}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}
