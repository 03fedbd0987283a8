package main

import (
	"fmt"

	"snakeduel/internal/arena"
	"snakeduel/match"
)

// habit is something that can be seen of a snake on each tick.
type habit int

const (
	rivalFar habit = iota // moves from the rival's head
	chasing               // it came nearer to that head
	byAWall
	straight
	hungry    // it came nearer to an apple, or ate one
	coiled    // beside its own body, the neck aside
	offCentre // moves from the middle of the board
	habits
)

// style is a player's mean of each habit.
type style [habits]mean

func (o *options) observe(pair string, rules match.Rules) (seen *style, err error) {
	seen = &style{}
	return seen, o.play(pair, rules, func(round *arena.Round) error {
		m, err := match.New(rules, round.Seed)
		for _, moves := range round.Moves[:len(round.Moves)-1] {
			before := m.Board
			m.Step(moves)
			seen.add(&before, &m.Board, round.FirstSeat)
		}
		return err
	})
}

func (s *style) add(before, board *match.State, seat match.Seat) {
	was, snake := &before.Snakes[seat], &board.Snakes[seat]
	walled, touching := false, false
	for _, d := range match.Dirs {
		c := board.Next(snake.Head, d)
		walled = walled || board.IsWall(c)
		touching = touching || !board.IsWall(c) && !snake.Reverses(d) && board.Bodies[seat].Has(c)
	}
	s[rivalFar].add(float64(steps(snake.Head, board.Snakes[seat.Rival()].Head)))
	s[chasing].note(steps(snake.Head, before.Snakes[seat.Rival()].Head) < steps(was.Head, before.Snakes[seat.Rival()].Head))
	s[byAWall].note(walled)
	s[straight].note(snake.Heading == was.Heading)
	s[hungry].note(toAnApple(before, snake.Head) < toAnApple(before, was.Head))
	s[coiled].note(touching)
	s[offCentre].add(float64(steps(snake.Head, board.Size.HalfTurn(snake.Head))) / 2)
}

func (o *options) reportStyles(rules match.Rules) error {
	fmt.Println("pair        from the rival  towards it  by a wall  straight on  towards an apple  by its own body  from the centre")
	for _, pair := range o.pairsOr(againstOne) {
		s, err := o.observe(pair, rules)
		if err != nil {
			return err
		}
		fmt.Printf("%-11s %14.1f %10.0f%% %9.0f%% %11.0f%% %16.0f%% %15.0f%% %16.1f\n", pair,
			s[rivalFar].value(), s[chasing].percent(), s[byAWall].percent(), s[straight].percent(), s[hungry].percent(), s[coiled].percent(), s[offCentre].value())
	}
	return nil
}

func toAnApple(board *match.State, from match.Cell) int {
	nearest := board.Size.Area()
	for apple := range board.Apples.All() {
		nearest = min(nearest, steps(from, apple))
	}
	return nearest
}

// steps is the distance between two cells, by no edge or portal.
func steps(a, b match.Cell) int { return int(max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y)) }
