package cli

import (
	"context"
	"encoding/json"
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
	maxBenchMoveTime = time.Minute
)

type engineCommands struct {
	Bench benchCommand `cmd:"" help:"Measure the engine's speed."`
}

type benchCommand struct {
	Positions string        `placeholder:"FILE" help:"Battlesnake /move bodies, or a game from battlesnake play --output (default: built-in positions)."`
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

type benchPositions struct {
	duels   []battlesnake.Duel
	skipped int // values in the file that are no duel
}

type benchReport struct {
	Positions      int     `json:"positions"`
	Skipped        int     `json:"skipped"`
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
	report := c.measure(ctx, env, positions.duels)
	report.Skipped = positions.skipped
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(report)
	}
	_, err = fmt.Fprintf(env.Stdout, "positions       %d, at %v each\nnodes a second  %d\nmedian depth    %d turns\n",
		report.Positions, c.MoveTime, report.NodesPerSecond, report.MedianDepth)
	if err == nil && report.Skipped > 0 {
		_, err = fmt.Fprintf(env.Stdout, "skipped         %s\n", counted(report.Skipped, "value that is no duel", "values that are no duels"))
	}
	return err
}

// measure searches at least one position, even if ctx has ended.
func (c benchCommand) measure(ctx context.Context, env Env, positions []battlesnake.Duel) (report benchReport) {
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

func (c benchCommand) positions(ctx context.Context) (benchPositions, error) {
	if c.Positions == "" {
		return benchPositions{duels: builtInPositions(ctx)}, nil
	}
	return interruptible(ctx, func() (benchPositions, error) {
		positions, err := readPositions(c.Positions)
		if err != nil {
			return positions, fmt.Errorf("%w\nGive --positions a file of Battlesnake /move bodies with two snakes and no hazards", err)
		}
		return positions, nil
	})
}

// builtInPositions samples one round of each two-snake preset, between fixed-effort players.
func builtInPositions(ctx context.Context) (positions []battlesnake.Duel) {
	const level, every = ai.Level(6), 25
	for _, preset := range []match.Preset{match.Versus, match.Wrap, match.Trails, match.Battlesnake} {
		m, _ := match.New(preset.Rules(), 1) // a preset is valid
		one, two := level.Player(), level.Player()
		one.Start(ctx, ai.RoundOf(&m, match.One))
		two.Start(ctx, ai.RoundOf(&m, match.Two))
		for m.Board.Result() == match.Undecided {
			if m.Board.Tick%every == 0 {
				positions = append(positions, battlesnake.Duel{Board: m.Board})
			}
			m.Step(match.Moves{one.Move(ctx, &m.Board, 0).Move, two.Move(ctx, &m.Board, 0).Move})
		}
	}
	return positions
}

func readPositions(path string) (positions benchPositions, err error) {
	file, err := os.Open(path)
	if err != nil {
		return positions, err
	}
	defer file.Close()
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	positions.duels, positions.skipped, err = battlesnake.ReadDuels(text, maxPositions)
	switch {
	case err != nil:
		return positions, fmt.Errorf("%s, %w", path, err)
	case len(positions.duels) > 0:
		return positions, nil
	case positions.skipped == 0:
		return positions, fmt.Errorf("%s is empty", path)
	}
	return positions, fmt.Errorf("%s has no duel in its %s", path, counted(positions.skipped, "JSON value", "JSON values"))
}
