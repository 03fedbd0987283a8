package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"snakeduel/ai/autopilot"
	"snakeduel/internal/arena"
	"snakeduel/match"
)

// soloReport is the object of arena autopilot --json, and what the text is written from.
type soloReport struct {
	Size           match.Size `json:"size"`
	Wrap           bool       `json:"wrap"`
	Map            string     `json:"map"`
	Seed           match.Seed `json:"seed"`
	Games          int        `json:"games"`
	Wins           int        `json:"wins"`
	MinTicks       int        `json:"min_ticks"`
	MeanTicks      float64    `json:"mean_ticks"`
	MaxTicks       int        `json:"max_ticks"`
	TicksDeviation float64    `json:"stddev_ticks"`
	MeanFilled     float64    `json:"mean_filled"`
	Interrupted    bool       `json:"interrupted"`
}

func (c arenaCommand) soloConfig() (arena.SoloConfig, error) {
	switch {
	case c.Second != "":
		return arena.SoloConfig{}, errors.New("the autopilot plays alone: leave out the rival")
	case c.SPRT != nil || c.Replays != "" || c.playerFlags != playerFlags{}:
		return arena.SoloConfig{}, errors.New("--sprt, --replays, --move-time and --timeout are for two players: leave them out")
	case c.Rules != nil && !c.Rules.Rules().Solo:
		return arena.SoloConfig{}, fmt.Errorf("the %v rules are for two snakes, and the autopilot plays alone: leave out --rules", c.Rules)
	}
	rules, err := c.apply(match.Classic.Rules())
	config := arena.SoloConfig{Rules: rules, Seed: c.seed(), Games: defaultGames, New: autopilot.New}
	override(&config.Games, c.Games)
	override(&config.Workers, c.Workers)
	return config, cmp.Or(err, c.checkCounts())
}

func (c arenaCommand) runAutopilot(ctx context.Context, env Env) error {
	config, err := c.soloConfig()
	if err != nil {
		return err
	}
	bar := progressBar(env, config.Games)
	config.Counted = func() { _ = bar.Add(1) } // a terminal that has gone is no reason to stop
	tally, err := arena.RunSolo(ctx, config)
	if _ = bar.Clear(); err != nil {
		return err
	}
	report := soloReport{
		Size: config.Rules.Size, Wrap: config.Rules.Wrap, Map: config.Rules.Map.String(), Seed: config.Seed,
		Games: tally.Games, Wins: tally.Wins, MinTicks: tally.MinTicks, MeanTicks: tally.MeanTicks(), MaxTicks: tally.MaxTicks,
		TicksDeviation: tally.TicksDeviation(), MeanFilled: tally.MeanFilled(), Interrupted: ctx.Err() != nil,
	}
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(report)
	}
	return report.writeText(env.Stdout)
}

func (r *soloReport) writeText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s: %v, %s", autopilot.Name, r.Size, r.Map)
	if r.Wrap {
		fmt.Fprint(out, ", wrapping")
	}
	fmt.Fprintf(out, ", seed %d\n\nGames\t%d: %d won, %d lost", r.Seed, r.Games, r.Wins, r.Games-r.Wins)
	if r.Interrupted {
		fmt.Fprint(out, " (interrupted)")
	}
	if fmt.Fprintln(out); r.Games > 0 {
		fmt.Fprintf(out, "Ticks\t%.0f a game (%d to %d; standard deviation %.0f)\n", r.MeanTicks, r.MinTicks, r.MaxTicks, r.TicksDeviation)
		fmt.Fprintf(out, "Filled\t%.1f%% of the board\n", 100*r.MeanFilled)
	}
	return out.Flush()
}
