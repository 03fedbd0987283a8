package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/store"
	"snakeduel/internal/tools/table"
	"snakeduel/match"
)

// time is the median wall time of up to nine runs of the binary, and what it printed.
func (s rig) time(args ...string) (took time.Duration, output []byte, err error) {
	var runs []time.Duration
	for began := time.Now(); len(runs) < 9 && time.Since(began) < 500*time.Millisecond; {
		var stderr strings.Builder
		command, start := exec.Command(s.binary, args...), time.Now()
		command.Stderr = &stderr
		if output, err = command.Output(); err != nil {
			return 0, nil, fmt.Errorf("%v: %w\n%s", command, err, &stderr)
		}
		runs = append(runs, time.Since(start))
	}
	slices.Sort(runs)
	return runs[len(runs)/2], output, nil
}

func (s rig) startUp() error {
	took, _, err := s.time("--version")
	if err == nil {
		table.Row("start-up", "--version", table.Time(took), "")
	}
	return err
}

func (s rig) puzzles() error {
	took, output, err := s.time("puzzles", "--json")
	if count := strings.Count(string(output), "\n"); err == nil {
		table.Row("puzzles --json", fmt.Sprint(count, " puzzles"), table.Time(took), each(took, count, "puzzle"))
	}
	return err
}

func (s rig) arena() error {
	for _, c := range []struct {
		first, second, size string
		games               int
	}{{"2", "1", "7x7", 1000}, {"2", "1", "32x32", 100}, {"7", "6", "7x7", 8}, {"7", "6", "32x32", 2}} {
		for _, games := range []int{c.games, 10 * c.games} {
			took, output, err := s.time("arena", c.first, c.second, "--size", c.size, "--games", strconv.Itoa(games), "--seed", "1", "--json")
			if err != nil {
				return err
			}
			ticks, err := meanTicks(output)
			if err != nil {
				return err
			}
			table.Row("arena", fmt.Sprintf("levels %s and %s, %s, %d rounds", c.first, c.second, c.size, games),
				table.Time(took), each(took, int(ticks*float64(games)), "tick"))
		}
	}
	return nil
}

func (s rig) autopilot() error {
	for _, size := range []string{"10x10", "32x32"} {
		took, output, err := s.time("arena", "autopilot", "--size", size, "--games", "1", "--seed", "1", "--json")
		if err != nil {
			return err
		}
		ticks, err := meanTicks(output)
		if err != nil {
			return err
		}
		table.Row("arena autopilot", "a game on "+size, table.Time(took), each(took, int(ticks), "tick"))
	}
	return nil
}

func meanTicks(report []byte) (float64, error) {
	var fields struct {
		MeanTicks float64 `json:"mean_ticks"`
	}
	err := json.Unmarshal(report, &fields)
	return fields.MeanTicks, err
}

func (s rig) check() error { return s.replay("replay --check", 2000, "--check") }

func (s rig) gif() error {
	return s.replay("replay --gif", 50, "--gif", filepath.Join(s.dir, "round.gif"))
}

func (s rig) replay(name string, usualTicks int, flags ...string) error {
	for _, ticks := range []int{usualTicks, 10 * usualTicks} {
		file := filepath.Join(s.dir, "round"+replay.Extension)
		if err := disk.Write(file, laps(ticks).Encode()); err != nil {
			return err
		}
		took, _, err := s.time(append([]string{"replay", file}, flags...)...)
		if err != nil {
			return err
		}
		table.Row(name, fmt.Sprintf("a round of %d ticks", ticks), table.Time(took), each(took, ticks, "tick"))
	}
	return nil
}

// laps is a round in which both snakes run round the edge, until one leaves it on that tick.
func laps(ticks int) *replay.Recording {
	rules := match.Versus.Rules()
	rules.Overtime, rules.Rounds, rules.Apples, rules.Lengths = 0, 1, 0, [2]int{15, 15}
	m, _ := match.New(rules, 1) // these rules are valid
	recording := replay.New(&m, [2]string{"One", "Two"})
	for m.Result == match.Undecided {
		var moves match.Moves
		for seat, snake := range m.Board.Snakes {
			if moves[seat] = snake.Heading; m.Board.IsWall(m.Board.Next(snake.Head, snake.Heading)) {
				moves[seat] = (snake.Heading + 1) % 4
			}
		}
		if int(m.Board.Tick) == ticks-1 {
			moves[match.One] = m.Board.Snakes[match.One].Heading.Opposite()
		}
		m.Step(moves)
		recording.Add(&m, moves)
	}
	return recording
}

func (s rig) records() error {
	game := records.Game{Mode: records.Play, Players: [2]player.Spec{{}, player.AtLevel(3)}, Recording: laps(200)}
	played := 0
	for _, matches := range []int{100, 1000} {
		files := store.OpenAt(os.Getenv("SNAKEDUEL_HOME"))
		for ; played < matches; played++ {
			game.ID = records.NewGameID()
			files.Finish(game)
		}
		if err := files.Close(); err != nil {
			return err
		}
		took, output, err := s.time("records")
		if err != nil {
			return err
		}
		input := fmt.Sprintf("%d matches on record", matches)
		if !strings.HasPrefix(string(output), input) {
			return fmt.Errorf("want %s, got %s", input, output)
		}
		table.Row("records", input, table.Time(took), "")
	}
	return nil
}
