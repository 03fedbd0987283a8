package records

import (
	"os"
	"strings"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/internal/replay"
	"snakeduel/match"

	"github.com/google/go-cmp/cmp"
)

// The first moves that end a round at once: a snake that reverses is out.
var firstMoves = map[match.Result]match.Moves{
	match.Undecided: {match.Right, match.Left},
	match.OneWon:    {match.Right, match.Right},
	match.TwoWon:    {match.Left, match.Left},
	match.NobodyWon: {match.Left, match.Right},
}

const (
	going = match.Undecided
	one   = match.OneWon
	two   = match.TwoWon
	drawn = match.NobodyWon
)

func played(mode Mode, rules match.Rules, rounds ...match.Result) Game {
	m, err := match.New(rules, 1)
	if err != nil {
		panic(err)
	}
	game := Game{ID: NewGameID(), Mode: mode, Recording: replay.New(&m, [2]string{"Ada", "Bo"})}
	if mode == Play {
		game.Players[match.Two] = player.AtLevel(1)
	}
	for _, result := range rounds {
		if m.Board.Result() != going {
			m.NextRound()
		}
		m.Step(firstMoves[result])
		game.Recording.Add(&m, firstMoves[result])
	}
	return game
}

func TestWhatAnAbandonedMatchCountsAs(t *testing.T) {
	for _, c := range []struct {
		mode     Mode
		practice bool
		rounds   []match.Result
		result   match.Result
		counts   bool
	}{
		{Play, false, []match.Result{two, two}, two, true},
		{Play, false, []match.Result{one, one, going}, two, true},
		{Play, false, []match.Result{drawn}, two, true},
		{Play, true, []match.Result{two}, two, false},
		{Duel, false, []match.Result{one}, one, true},
		{Duel, false, []match.Result{one, two, two}, two, true},
		{Duel, false, []match.Result{one, two}, going, false},
		{Watch, false, []match.Result{one}, going, false},
	} {
		game := played(c.mode, match.Versus.Rules(), c.rounds...)
		game.Practice = c.practice
		m := game.End(time.Now())
		totals := Records{}.With(m)
		counted := totals.Levels[0].Losses + totals.Duel.Wins[match.One] + totals.Duel.Wins[match.Two] + totals.Duel.Draws
		if !game.WorthKeeping() || !m.Abandoned || m.Result != c.result || (counted == 1) != c.counts || totals.Matches != counted || !totals.Lists(game.ID) {
			t.Errorf("%+v gave %+v", c, totals)
		}
	}
	if played(Play, match.Versus.Rules(), going, going).WorthKeeping() || played(Solo, match.Classic.Rules(), going).WorthKeeping() {
		t.Error("a game in which nothing has happened is kept")
	}
}

func TestOnlyAnUnchangedPresetAtANamedPaceIsRanked(t *testing.T) {
	for _, preset := range match.Presets {
		for _, tempo := range match.Tempos {
			rules := preset.Rules()
			if rules.Pace = tempo.Of(preset); !Ranked(rules) {
				t.Errorf("%v at the %v pace is not ranked", preset, tempo)
			}
		}
	}
	totals := Records{}.With(played(Play, match.Versus.Rules(), one, one, one).End(time.Now()))
	earned := totals.Levels
	for _, edit := range []func(*match.Rules){
		func(r *match.Rules) { r.Lengths = [2]int{4, 5} },
		func(r *match.Rules) { r.Overtime = 0 },
		func(r *match.Rules) { r.Pace = match.Steady(time.Second) },
	} {
		rules := match.Versus.Rules()
		edit(&rules)
		for _, result := range []match.Result{one, two, drawn} {
			game := played(Play, rules, result, result, result)
			game.Players[match.Two].Level += ai.Level(result) % 2
			if totals = totals.With(game.End(time.Now())); totals.Levels != earned || totals.NextLevel() != 2 || !totals.Recent[0].Unranked {
				t.Errorf("%+v counted: %+v", rules, totals.Levels)
			}
		}
	}
}

func TestTheLadderEndsAtTheTop(t *testing.T) {
	var totals Records
	first := totals.NextLevel()
	totals.Levels[ai.MaxLevel-1].Wins = 1
	if first != ai.MinLevel || totals.NextLevel() != ai.MaxLevel {
		t.Errorf("the ladder runs from %d to %d", first, totals.NextLevel())
	}
}

func duel(first, second string, result match.Result) Match {
	return Match{ID: NewGameID(), Mode: Duel, Rules: match.Versus.Rules(), Names: [2]string{first, second}, Result: result}
}

func TestResultsStayWithTheNamesThatEarnedThem(t *testing.T) {
	early := Records{}.With(duel("Ada", "Bob", two)).With(duel("Ada", "Bob", two))
	totals := early.With(duel("Ada", "Cy", drawn)).With(duel("Al", "Al", one)).With(duel("Al", "Al", one)).With(duel("Bob", "Ada", one))
	want := []PairTally{{[2]string{"Bob", "Ada"}, [2]int{3, 0}, 0}, {[2]string{"Al", "Al"}, [2]int{2, 0}, 0}, {[2]string{"Ada", "Cy"}, [2]int{}, 1}}
	if diff := cmp.Diff(want, totals.Pairs); diff != "" {
		t.Error(diff)
	}
	if early.Pairs[0] != (PairTally{[2]string{"Ada", "Bob"}, [2]int{0, 2}, 0}) {
		t.Errorf("an earlier snapshot has become %+v", early.Pairs)
	}
}

func TestVersion1KeepsWhatWasEarned(t *testing.T) {
	sample, err := os.ReadFile("../store/testdata/v1/records.json")
	if err != nil {
		t.Fatal(err)
	}
	// Older duels, whose names the recent list has forgotten.
	older := strings.Replace(string(sample), "\"duel\": {\n  \"wins\": [\n   0,\n   1\n  ],\n  \"draws\": 0", `"duel": {"wins": [7, 5], "draws": 2`, 1)
	ledger, err := DecodeLedger([]byte(older))
	if err != nil {
		t.Fatal(err)
	}
	want := []PairTally{{[2]string{"Ada", "Bo"}, [2]int{0, 1}, 0}, {Wins: [2]int{7, 4}, Draws: 2}}
	again, err := DecodeLedger(ledger.Encode())
	if diff := cmp.Diff(want, again.Pairs); err != nil || diff != "" {
		t.Error(err, diff)
	}

	// A win under any rules counted then.
	result, err := os.ReadFile("../store/testdata/v1/results/2027-01-02-090005-0000000f.json")
	if err != nil {
		t.Fatal(err)
	}
	m, err := DecodeResult([]byte(strings.Replace(string(result), "25x25", "7x7", 1)))
	if next := ledger.With(m).NextLevel(); err != nil || Ranked(m.Rules) || next != 3 {
		t.Errorf("the next level is %d; %v", next, err)
	}
}
