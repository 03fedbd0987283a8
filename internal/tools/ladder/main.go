// Ladder measures the levels against each other and against models of people.
//
//	go run ./internal/tools/ladder                 the pairs that the levels are tuned on
//	go run ./internal/tools/ladder 4:4 2:circler   or any others
package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/match"
)

type options struct {
	Pairs    []string      `arg:"" optional:"" help:"PLAYER:PLAYER, each a level, greedy, beginner or circler."`
	Rules    match.Preset  `default:"versus" help:"The preset."`
	Games    int           `default:"400" help:"Rounds for each pair."`
	Seed     match.Seed    `default:"1" help:"Decides the rounds."`
	MoveTime time.Duration `default:"10ms" help:"For level 8."`
}

var tunedOn = strings.Fields("1:greedy 1:beginner 2:beginner 3:beginner 2:circler 3:circler 2:1 3:2 4:3 5:4 6:5 7:6 8:7")

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("ladder"), kong.Description("Measure the computer's levels."))
	if len(o.Pairs) == 0 {
		o.Pairs = tunedOn
	}
	fmt.Println("pair          score  draws  median round  before overtime  apples each  distinct rounds")
	for _, pair := range o.Pairs {
		seen, err := o.play(pair)
		command.FatalIfErrorf(err)
		fmt.Printf("%-12s %v\n", pair, seen)
	}
}

// rounds is an arena.Tally and what that leaves out.
type rounds struct {
	arena.Tally
	rules          match.Rules
	durations      []time.Duration
	beforeOvertime int
	apples         [2]int // by side
	distinct       map[string]bool
}

func (r *rounds) add(round *arena.Round) error {
	m, err := match.New(r.rules, round.Seed)
	var duration time.Duration
	for _, moves := range round.Moves {
		duration += m.Interval()
		m.Step(moves)
	}
	r.durations = append(r.durations, duration)
	if !m.Board.InOvertime() {
		r.beforeOvertime++
	}
	r.apples[arena.First] += int(m.Board.Snakes[round.FirstSeat].Score)
	r.apples[arena.Second] += int(m.Board.Snakes[round.FirstSeat.Rival()].Score)
	r.distinct[fmt.Sprint(round.Moves)] = true
	return err
}

func (o *options) play(pair string) (seen *rounds, err error) {
	seen = &rounds{rules: o.Rules.Rules(), distinct: map[string]bool{}}
	config := arena.Config{Rules: seen.rules, Seed: o.Seed, Games: max(o.Games, 1), Counted: seen.add}
	first, second, _ := strings.Cut(pair, ":")
	for side, name := range []string{first, second} {
		config.Entrants[side] = arena.Entrant{MoveTime: o.MoveTime, New: func(context.Context) (ai.Player, error) {
			if player, ok := newPlayer(name); ok {
				return player, nil
			}
			return nil, fmt.Errorf("unknown player %q: use a level, greedy, beginner or circler", name)
		}}
	}
	seen.Tally, err = arena.Run(context.Background(), config)
	slices.Sort(seen.durations)
	return seen, err
}

func (r *rounds) each(total int) float64 { return float64(total) / float64(r.Games) }

// String is a row of the first player's results. Equal fixed-effort players repeat each seed's
// round from the other seat, so only half of their rounds can be distinct.
func (r *rounds) String() string {
	return fmt.Sprintf("%5.1f%% %5.1f%% %11.1f s %15.0f%% %6.1f %5.1f %16d",
		100*r.Score().Value, 100*r.each(r.Draws), r.durations[r.Games/2].Seconds(), 100*r.each(r.beforeOvertime),
		r.each(r.apples[arena.First]), r.each(r.apples[arena.Second]), len(r.distinct))
}
