package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
)

func (r *arenaReport) writeText(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s against %s: %v rules, %v, seed %d\n\n", r.Players[0].Name, r.Players[1].Name, r.Rules, r.Size, r.Seed)
	fmt.Fprintf(out, "Rounds\t%d: %d won, %d lost, %d drawn", r.Games, r.Wins, r.Losses, r.Draws)
	if r.Interrupted {
		fmt.Fprint(out, " (interrupted)")
	}
	fmt.Fprintln(out)
	if r.Games == 0 {
		return out.Flush()
	}
	r.writeMeasures(out)
	r.writeCrashes(out)
	r.writeFaults(out)
	return out.Flush()
}

func (r *arenaReport) writeMeasures(out io.Writer) {
	if r.Invalid != "" {
		fmt.Fprintf(out, "Score\tinvalid: %s\n", r.Invalid)
	} else {
		fmt.Fprintf(out, "Score\t%.1f%% (95%% interval: %.1f%% to %.1f%%)\n", 100*r.Score, 100*r.ScoreRange[0], 100*r.ScoreRange[1])
		fmt.Fprintf(out, "Elo\t%v (%v to %v)\n", r.Elo, r.EloRange[0], r.EloRange[1])
	}
	fmt.Fprintf(out, "Ticks\t%.0f a round (%d to %d)\n", r.MeanTicks, r.MinTicks, r.MaxTicks)
	fmt.Fprintf(out, "Time\tmedian %.1f s at the rules' pace", r.MedianSeconds)
	if r.overtime {
		fmt.Fprintf(out, "; %d of %d decided before overtime", r.BeforeOvertime, r.Games)
	}
	fmt.Fprintln(out)
	if test := r.SPRT; test != nil {
		fmt.Fprintf(out, "SPRT\t%s: Elo %v against %v, log-likelihood ratio %.2f (bounds ±%.2f)\n",
			test.Verdict, test.Elo1, test.Elo0, test.LLR, test.Bound)
	}
}

func (r *arenaReport) writeCrashes(out io.Writer) {
	fmt.Fprint(out, "\nOut by\t")
	for _, cause := range crashCauses {
		fmt.Fprintf(out, "%v\t", cause)
	}
	fmt.Fprintln(out, "late moves\tbroken replies")
	for _, player := range r.Players {
		fmt.Fprintf(out, "%s\t", player.Name)
		for _, cause := range crashCauses {
			fmt.Fprintf(out, "%d\t", player.Causes[cause.String()])
		}
		fmt.Fprintf(out, "%d\t%d\n", player.LateMoves, player.BrokenMoves)
	}
}

func (r *arenaReport) writeFaults(out io.Writer) {
	for _, player := range r.Players {
		if player.LateMoves+player.BrokenMoves > 0 {
			fmt.Fprintf(out, "\n%s forfeited %s.\n", player.Name, counted(player.Forfeits, "round", "rounds"))
		}
		if player.LateMoves > 0 {
			fmt.Fprintf(out, "Its first late move: %s\n", player.FirstLate)
		}
		if player.BrokenMoves > 0 {
			fmt.Fprintf(out, "Its first broken reply: %s\n", player.FirstBroken)
		}
	}
}
