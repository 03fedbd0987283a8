package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"

	"snakeduel/internal/arena"
	"snakeduel/match"
)

// arenaReport is the object of arena --json, and what the text is written from.
type arenaReport struct {
	Rules          match.Preset    `json:"rules"`
	Size           match.Size      `json:"size"`
	Seed           match.Seed      `json:"seed"`
	Games          int             `json:"games"`
	Wins           int             `json:"wins"`
	Losses         int             `json:"losses"`
	Draws          int             `json:"draws"`
	Score          float64         `json:"score"`
	ScoreRange     [2]float64      `json:"score_95"`
	Elo            elo             `json:"elo"`
	EloRange       [2]elo          `json:"elo_95"`
	BeforeOvertime int             `json:"before_overtime"`
	MedianSeconds  float64         `json:"median_seconds"`
	MinTicks       int             `json:"min_ticks"`
	MeanTicks      float64         `json:"mean_ticks"`
	MaxTicks       int             `json:"max_ticks"`
	LateMoves      int             `json:"late_moves"`
	BrokenMoves    int             `json:"broken_moves"`
	Players        [2]playerReport `json:"players"`
	SPRT           *sprtReport     `json:"sprt,omitempty"`
	Interrupted    bool            `json:"interrupted"`
	Invalid        string          `json:"invalid,omitempty"`

	overtime bool // whether the rules have it
}

type playerReport struct {
	Name        string         `json:"name"`
	Causes      map[string]int `json:"causes"`
	LateMoves   int            `json:"late_moves"`
	BrokenMoves int            `json:"broken_moves"`
	Forfeits    int            `json:"forfeits"`
	FirstLate   string         `json:"first_late,omitempty"`
	FirstBroken string         `json:"first_broken,omitempty"`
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
		BeforeOvertime: t.BeforeOvertime, MedianSeconds: float64(t.Durations.Median().Milliseconds()) / 1000,
		overtime: config.Rules.Overtime != 0,
	}
	if failure := t.Failure(); failure != nil {
		r.Invalid = failure.Error()
	}
	for i, side := range t.Sides {
		r.Players[i] = playerReport{
			Name: side.Name, Causes: map[string]int{}, LateMoves: side.Late, BrokenMoves: side.Broken,
			Forfeits: side.Forfeits, FirstLate: side.FirstLate, FirstBroken: side.FirstBroken,
		}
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
