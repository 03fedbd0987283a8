package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"

	"snakeduel/internal/arena"
	"snakeduel/match"
)

// arenaReport is the object of arena --json, and what the text is written from.
type arenaReport struct {
	Rules       match.Preset    `json:"rules"`
	Size        match.Size      `json:"size"`
	Seed        match.Seed      `json:"seed"`
	Games       int             `json:"games"`
	Wins        int             `json:"wins"`
	Losses      int             `json:"losses"`
	Draws       int             `json:"draws"`
	Score       float64         `json:"score"`
	ScoreRange  [2]float64      `json:"score_95"`
	Elo         elo             `json:"elo"`
	EloRange    [2]elo          `json:"elo_95"`
	MinTicks    int             `json:"min_ticks"`
	MeanTicks   float64         `json:"mean_ticks"`
	MaxTicks    int             `json:"max_ticks"`
	LateMoves   int             `json:"late_moves"`
	BrokenMoves int             `json:"broken_moves"`
	Players     [2]playerReport `json:"players"`
	SPRT        *sprtReport     `json:"sprt,omitempty"`
	Interrupted bool            `json:"interrupted"`
}

type playerReport struct {
	Name        string         `json:"name"`
	Causes      map[string]int `json:"causes"`
	LateMoves   int            `json:"late_moves"`
	BrokenMoves int            `json:"broken_moves"`
}

type sprtReport struct {
	Elo0    elo     `json:"elo0"`
	Elo1    elo     `json:"elo1"`
	LLR     float64 `json:"llr"`
	Bound   float64 `json:"bound"`
	Verdict string  `json:"verdict"`
}

// elo is a difference in rating. It has no bound when one side took every point.
type elo float64

func (e elo) String() string {
	return strings.NewReplacer("Inf", "infinity", "-0", "+0").Replace(fmt.Sprintf("%+.0f", e))
}

func (e elo) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(e), 0) {
		return []byte("null"), nil
	}
	return json.Marshal(float64(e))
}

var crashCauses = []match.Cause{match.Wall, match.Self, match.Rival, match.HeadOn, match.Starved}

func newArenaReport(config *arena.Config, t *arena.Tally) arenaReport {
	score, rating := t.Score(), t.Elo()
	r := arenaReport{
		Rules: config.Rules.Preset, Size: config.Rules.Size, Seed: config.Seed,
		Games: t.Games, Wins: t.Sides[arena.First].Wins, Losses: t.Sides[arena.Second].Wins, Draws: t.Draws,
		Score: score.Value, ScoreRange: [2]float64{score.Low, score.High},
		Elo: elo(rating.Value), EloRange: [2]elo{elo(rating.Low), elo(rating.High)},
		MinTicks: t.MinTicks, MeanTicks: t.MeanTicks(), MaxTicks: t.MaxTicks,
	}
	for i, side := range t.Sides {
		r.Players[i] = playerReport{Name: side.Name, Causes: map[string]int{}, LateMoves: side.Late, BrokenMoves: side.Broken}
		for _, cause := range crashCauses {
			r.Players[i].Causes[cause.String()] = side.Crashes[cause]
		}
		r.LateMoves += side.Late
		r.BrokenMoves += side.Broken
	}
	if test := config.SPRT; test != nil {
		r.SPRT = &sprtReport{elo(test.Elo0), elo(test.Elo1), test.LLR(t), test.Bound(), test.Verdict(t).String()}
	}
	return r
}

func (r *arenaReport) writeJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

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
	fmt.Fprintf(out, "Score\t%.1f%% (95%% interval: %.1f%% to %.1f%%)\n", 100*r.Score, 100*r.ScoreRange[0], 100*r.ScoreRange[1])
	fmt.Fprintf(out, "Elo\t%v (%v to %v)\n", r.Elo, r.EloRange[0], r.EloRange[1])
	fmt.Fprintf(out, "Ticks\t%.0f a round (%d to %d)\n", r.MeanTicks, r.MinTicks, r.MaxTicks)
	if test := r.SPRT; test != nil {
		fmt.Fprintf(out, "SPRT\t%s: Elo %v against %v, log-likelihood ratio %.2f (bounds ±%.2f)\n",
			test.Verdict, test.Elo1, test.Elo0, test.LLR, test.Bound)
	}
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
	return out.Flush()
}
