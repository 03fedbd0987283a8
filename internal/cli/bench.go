package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"snakeduel/ai"
	"snakeduel/internal/battlesnake"
	"snakeduel/match"
)

const (
	maxPositions     = 10_000
	maxPositionBytes = 1 << 20
	maxBenchMoveTime = time.Minute
)

type engineCommands struct {
	Bench benchCommand `cmd:"" help:"Measure the engine's speed."`
}

type benchCommand struct {
	Positions string        `placeholder:"FILE" help:"Battlesnake /move bodies, one a line (default: built-in positions of every preset)."`
	MoveTime  time.Duration `default:"20ms" help:"How long to search each position."`
	JSON      bool          `name:"json" help:"Print one JSON object."`
}

func (benchCommand) Help() string {
	return `Level 8 searches each position on one thread. A node is one joint move applied, and
depth counts full turns. Ctrl-C prints the result so far.

Examples:

  snakeduel bench
  snakeduel bench --positions moves.jsonl --move-time 100ms --json`
}

type benchReport struct {
	Positions      int     `json:"positions"`
	Nodes          int     `json:"nodes"`
	Seconds        float64 `json:"seconds"`
	NodesPerSecond int     `json:"nodes_per_second"`
	MedianDepth    int     `json:"median_depth"`
}

func (c benchCommand) Run(ctx context.Context, env Env) error {
	if c.MoveTime < time.Millisecond || c.MoveTime > maxBenchMoveTime {
		return fmt.Errorf("--move-time must be from 1ms to %v, not %v", maxBenchMoveTime, c.MoveTime)
	}
	positions, err := c.positions(ctx)
	if err != nil {
		return err
	}
	report := c.measure(ctx, env, positions)
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(report)
	}
	_, err = fmt.Fprintf(env.Stdout, "positions       %d, at %v each\nnodes a second  %d\nmedian depth    %d turns\n",
		report.Positions, c.MoveTime, report.NodesPerSecond, report.MedianDepth)
	return err
}

// measure searches at least one position, even if ctx has ended.
func (c benchCommand) measure(ctx context.Context, env Env, positions []battlesnake.Position) (report benchReport) {
	engine, bar := ai.MaxLevel.Player(), progressBar(env, len(positions))
	var depths []int
	for i := 0; i < len(positions) && (i == 0 || ctx.Err() == nil); i++ {
		engine.Start(ctx, ai.Round{Seat: positions[i].Seat, Board: positions[i].Board})
		start := time.Now()
		thought := engine.Move(ctx, &positions[i].Board, c.MoveTime).Thought
		report.Seconds += time.Since(start).Seconds()
		report.Nodes += thought.Nodes
		depths = append(depths, thought.Depth)
		_ = bar.Add(1)
	}
	_ = bar.Clear()
	slices.Sort(depths)
	report.Positions, report.MedianDepth = len(depths), depths[len(depths)/2]
	report.NodesPerSecond = int(float64(report.Nodes) / max(report.Seconds, 1e-6))
	return report
}

func (c benchCommand) positions(ctx context.Context) ([]battlesnake.Position, error) {
	if c.Positions == "" {
		return builtInPositions(ctx), nil
	}
	return interruptible(ctx, func() ([]battlesnake.Position, error) {
		positions, err := readPositions(c.Positions)
		if err != nil {
			return nil, fmt.Errorf("%w\nGive --positions a file of Battlesnake /move bodies with two snakes, one a line", err)
		}
		return positions, nil
	})
}

// builtInPositions samples one round of each two-snake preset, between fixed-effort players.
func builtInPositions(ctx context.Context) (positions []battlesnake.Position) {
	const level, every = ai.Level(6), 25
	for _, preset := range []match.Preset{match.Versus, match.Wrap, match.Trails, match.Battlesnake} {
		m, _ := match.New(preset.Rules(), 1) // a preset is valid
		one, two := level.Player(), level.Player()
		one.Start(ctx, ai.RoundOf(&m, match.One))
		two.Start(ctx, ai.RoundOf(&m, match.Two))
		for m.Board.Result() == match.Undecided {
			if m.Board.Tick%every == 0 {
				positions = append(positions, battlesnake.Position{Board: m.Board})
			}
			m.Step(match.Moves{one.Move(ctx, &m.Board, 0).Move, two.Move(ctx, &m.Board, 0).Move})
		}
	}
	return positions
}

func readPositions(path string) (positions []battlesnake.Position, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxPositionBytes)
	for number := 1; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		position, err := battlesnake.Decode(lines.Bytes())
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s, line %d: %w", path, number, err)
		case position.Board.Solo:
			return nil, fmt.Errorf("%s, line %d: the board has only one snake", path, number)
		case len(positions) == maxPositions:
			return nil, fmt.Errorf("%s has more than %d positions", path, maxPositions)
		}
		positions = append(positions, position)
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("%s has a line of over %d bytes", path, maxPositionBytes)
	case lines.Err() == nil && len(positions) == 0:
		return nil, fmt.Errorf("%s is empty", path)
	}
	return positions, lines.Err()
}
