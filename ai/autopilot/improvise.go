package autopilot

import (
	"slices"

	"snakeduel/match"
)

// improvise is a move for a snake without a route: a person has steered it off the streets, or a
// map has put the apple there. It keeps its tail within reach, which is no guarantee.
func (p *pilot) improvise(board *match.State, hunger int) match.Dir {
	snake := &board.Snakes[match.One]
	if hunger >= resigned {
		return snake.Heading.Opposite()
	}
	rejoin := hunger < restless && p.appleOnStreets()
	best, most := snake.Heading, [4]int{}
	for _, d := range match.Dirs {
		to := board.Next(snake.Head, d)
		if snake.Reverses(d) || board.Blocked(to) {
			continue
		}
		seen := p.scout.look(board, d)
		merits := [4]int{seen.room, 0, -seen.toApple, p.random.IntN(spots)}
		switch {
		case hunger >= reckless && seen.toApple < spots:
			merits[0] = spots
		case rejoin:
			merits[1] = p.keepsToStreets(spotOf(to))
		case hunger >= restless && p.random.IntN(4) == 0:
			merits[1] = 1 // or it could circle for ever, with the apple never safe
		}
		if slices.Compare(merits[:], most[:]) > 0 {
			best, most = d, merits
		}
	}
	return best
}

// keepsToStreets is the greater the sooner a move lets the snake lie on a tour again.
func (p *pilot) keepsToStreets(to spot) int {
	exit, ok := p.streets.exitTo(p.snake.head, to)
	if !ok {
		return -int(never)
	}
	return -int(max(p.snake.settles, p.snake.cutsOff(&p.streets.at[p.snake.head], exit)))
}

// scout looks over the board itself, with its wrapping and portals.
type scout struct {
	after           match.State
	clears, reached [spots]moment
	queue           [spots]match.Cell
}

// prospect is what lies beyond a move.
type prospect struct {
	room    int // the cells in reach, or spots if the snake can follow its tail
	toApple int // spots if none is in reach
}

func (s *scout) look(board *match.State, move match.Dir) prospect {
	s.after = *board
	after, snake := &s.after, &s.after.Snakes[match.One]
	if after.Step(match.Moves{move}) == match.OneWon {
		return prospect{room: spots}
	}
	s.clears, s.reached = [spots]moment{}, [spots]moment{}
	clears := moment(snake.Repeats)
	for c := range after.Body(match.One) {
		clears++
		s.clears[spotOf(c)] = clears
	}
	seen := prospect{toApple: spots}
	if board.Apples.Has(snake.Head) {
		seen.toApple = 0
	}
	queue := append(s.queue[:0], snake.Head)
	for i := 0; i < len(queue); i++ {
		arrives := s.reached[spotOf(queue[i])] + 1
		for _, d := range match.Dirs {
			c := after.Next(queue[i], d)
			if after.IsWall(c) || c == snake.Head || s.reached[spotOf(c)] != 0 || s.clears[spotOf(c)] > arrives {
				continue
			}
			s.reached[spotOf(c)], queue = arrives, append(queue, c)
			if after.Bodies[match.One].Has(c) {
				seen.room = spots
			}
			if after.Apples.Has(c) {
				seen.toApple = min(seen.toApple, int(arrives))
			}
		}
	}
	seen.room = max(seen.room, len(queue))
	return seen
}
