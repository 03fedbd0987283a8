package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// The first moves that end a round at once: a snake that reverses is out.
var firstMoves = map[match.Result]match.Moves{
	match.OneWon:    {match.Right, match.Right},
	match.TwoWon:    {match.Left, match.Left},
	match.NobodyWon: {match.Left, match.Right},
}

func newGame(mode records.Mode, players [2]string, rules match.Rules) records.Game {
	m, err := match.New(rules, 1)
	if err != nil {
		panic(err)
	}
	var specs [2]player.Spec
	for seat, name := range players {
		_ = specs[seat].UnmarshalText([]byte(name))
	}
	return records.Game{ID: records.NewGameID(), Mode: mode, Players: specs, Recording: replay.New(&m, [2]string{"Ada", "Bo"})}
}

func step(game records.Game, moves match.Moves) {
	m := game.Recording.End()
	if m.Board.Result() != match.Undecided {
		m.NextRound()
	}
	m.Step(moves)
	game.Recording.Add(&m, moves)
}

// begun is a game against level 1 after a few ticks.
func begun(ticks int) records.Game {
	game := newGame(records.Play, [2]string{"", "1"}, match.Versus.Rules())
	for range ticks {
		step(game, match.Moves{match.Right, match.Left})
	}
	return game
}

// playOut ends a game with that result.
func playOut(game records.Game, result match.Result) records.Game {
	for game.Recording.End().Result == match.Undecided {
		step(game, firstMoves[result])
	}
	return game
}

func against(level string, result match.Result) records.Game {
	return playOut(newGame(records.Play, [2]string{"", level}, match.Versus.Rules()), result)
}

func watched() records.Game {
	return playOut(newGame(records.Watch, [2]string{"8", "8"}, match.Versus.Rules()), match.OneWon)
}

// solo is a game that eats that many apples and then reverses.
func solo(rules match.Rules, score int) records.Game {
	game := newGame(records.Solo, [2]string{}, rules)
	for m := game.Recording.End(); m.Result == match.Undecided; m = game.Recording.End() {
		snake := m.Board.Snakes[match.One]
		move, nearest := snake.Heading.Opposite(), int8(127)
		if m.Board.Tick == 0 { // the first apple comes after this tick
			move = snake.Heading
		}
		for apple := range m.Board.Apples.All() {
			for _, d := range match.Dirs {
				c := m.Board.Next(snake.Head, d)
				far := max(c.X-apple.X, apple.X-c.X) + max(c.Y-apple.Y, apple.Y-c.Y)
				if m.Eaten() < score && !m.Board.Blocked(c) && far < nearest {
					move, nearest = d, far
				}
			}
		}
		step(game, match.Moves{move})
	}
	return game
}

// run is one run of the game. It gives the problems that were reported.
func run(dir string, do func(*Store)) (problems []string) {
	s := OpenAt(dir)
	do(s)
	lost := s.Close()
	for problem, ok := s.Problem(); ok; problem, ok = s.Problem() {
		problems = append(problems, problem)
	}
	if lost != nil {
		problems = append(problems, lost.Error())
	}
	return problems
}

// runCleanly is a run that must report no problem.
func runCleanly(t testing.TB, dir string, do func(*Store)) {
	t.Helper()
	if problems := run(dir, do); problems != nil {
		t.Fatalf("problems: %q", problems)
	}
}

func recordsIn(t testing.TB, dir string) (totals records.Records) {
	t.Helper()
	runCleanly(t, dir, func(s *Store) { totals = s.Records() })
	return totals
}

func put(t testing.TB, path, text string) {
	t.Helper()
	if err := (onDisk{}).Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func get(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// filesIn lists every file but the locks.
func filesIn(dir string) (paths []string) {
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) != ".lock" {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func wantOneProblem(t *testing.T, problems []string, parts ...string) {
	t.Helper()
	if len(problems) != 1 {
		t.Fatalf("got the problems %q, want one with %q", problems, parts)
	}
	for _, part := range parts {
		if !strings.Contains(problems[0], part) {
			t.Errorf("%q does not say %q", problems[0], part)
		}
	}
}
