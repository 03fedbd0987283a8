package main

import (
	"context"
	"fmt"
	"math"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/match"
)

// portal is the row of the report that is no item.
const portal = match.Apple

// worth is the score of the first snake in each round to take one kind of prize: as it went, and
// played on again from that tick with nothing on the cell, and with a plain apple. For a portal,
// the snake must make another move instead.
type worth struct{ taken, without, asApple mean }

// appraisal replays a pair's rounds to find each prize's worth.
type appraisal struct {
	*options
	rules   match.Rules
	players [2]ai.Player // by side
	worths  [match.Crown + 1]worth
}

func (o *options) appraise(pair string, rules match.Rules) (a *appraisal, err error) {
	a = &appraisal{options: o, rules: rules}
	for side, name := range sides(pair) {
		if a.players[side], err = newPlayer(name); err != nil {
			return nil, err
		}
	}
	return a, o.play(pair, rules, a.add)
}

func (o *options) reportPrizes(rules match.Rules) error {
	fmt.Println("pair        prize   rounds  taker's score  without it  as a plain apple  95% margin of each")
	for _, pair := range o.pairsOr(tunedOn) {
		a, err := o.appraise(pair, rules)
		if err != nil {
			return err
		}
		for item, w := range a.worths {
			name, asApple := match.Item(item).String(), fmt.Sprintf("%.1f%%", w.asApple.percent())
			if match.Item(item) == portal {
				name, asApple = "portal", ""
			}
			if rounds := w.taken.count; rounds > 0 {
				fmt.Printf("%-11s %-7s %6d %13.1f%% %10.1f%% %17s %19.1f\n",
					pair, name, rounds, w.taken.percent(), w.without.percent(), asApple, 98/math.Sqrt(float64(rounds)))
			}
		}
	}
	return nil
}

func (a *appraisal) add(round *arena.Round) error {
	m, err := match.New(a.rules, round.Seed)
	var seated [2]ai.Player
	for side, p := range a.players {
		seat := round.FirstSeat ^ match.Seat(side)
		seated[seat] = p
		p.Start(context.Background(), ai.RoundOf(&m, seat))
	}
	var seen [len(a.worths)]bool
	for _, moves := range round.Moves {
		before := m
		events := m.Step(moves)
		for _, seat := range m.Board.Seats() {
			if item := events.Took[seat]; item > match.Apple && !seen[item] && events.Round == match.Undecided {
				seen[item] = true
				w, plain := &a.worths[item], demoted(before, item)
				w.taken.add(points(round.Result, seat))
				w.asApple.add(points(a.playOn(plain, moves, seated), seat))
				plain.Board.Apples.Remove(m.Board.Snakes[seat].Head)
				w.without.add(points(a.playOn(plain, moves, seated), seat))
			}
			if events.Jumped[seat] && !seen[portal] && events.Round == match.Undecided {
				seen[portal] = true
				barred, instead := before.Board, moves
				barred.Walls.Add(m.Board.Snakes[seat].Head)
				instead[seat] = seated[seat].Move(context.Background(), &barred, a.MoveTime).Move
				a.worths[portal].taken.add(points(round.Result, seat))
				a.worths[portal].without.add(points(a.playOn(before, instead, seated), seat))
			}
		}
	}
	return err
}

// demoted is the match with a plain apple in place of a prize.
func demoted(m match.Match, prize match.Item) match.Match {
	if prize == match.Golden {
		m.Board.Golden = match.Prize{}
	} else {
		m.Board.Pickup = match.Prize{}
	}
	return m
}

func (a *appraisal) playOn(m match.Match, moves match.Moves, seated [2]ai.Player) match.Result {
	for m.Step(moves).Round == match.Undecided {
		for seat, p := range seated {
			moves[seat] = p.Move(context.Background(), &m.Board, a.MoveTime).Move
		}
	}
	return m.Board.Result()
}
