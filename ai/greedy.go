package ai

import (
	"context"
	"math"
	"time"

	"snakeduel/match"
)

// Greedy is the baseline: it heads for the nearest apple and avoids only the next crash.
func Greedy() Player { return &greedy{} }

type greedy struct{ seated }

func (*greedy) Name() string { return "Greedy" }

func (g *greedy) Move(_ context.Context, board *match.State, _ time.Duration) Decision {
	random := g.random(board.Tick)
	return Decision{Move: towardsAnApple(board, &board.Snakes[g.seat], &random, board.Blocked)}
}

// towardsAnApple is the move that ends nearest to one, of those that are not barred.
func towardsAnApple(board *match.State, snake *match.Snake, random *match.Random, barred func(match.Cell) bool) match.Dir {
	best, nearest := snake.Heading, math.MaxInt
	for _, d := range shuffled(random) {
		c := board.Next(snake.Head, d)
		if snake.Reverses(d) || barred(c) {
			continue
		}
		if away := appleDistance(board, c); away < nearest {
			best, nearest = d, away
		}
	}
	return best
}

// appleDistance is the distance from c to the nearest apple, obstacles aside.
func appleDistance(board *match.State, c match.Cell) int {
	nearest := int(board.Size.W + board.Size.H)
	for apple := range board.Apples.All() {
		nearest = min(nearest, distance(board, c, apple))
	}
	return nearest
}
