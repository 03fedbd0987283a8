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
	snake := &board.Snakes[g.seat]
	best, nearest := snake.Heading, math.MaxInt
	random := g.random(board.Tick)
	for _, d := range shuffled(&random) {
		c := board.Next(snake.Head, d)
		if snake.Reverses(d) || board.Blocked(c) {
			continue
		}
		if away := appleDistance(board, c); away < nearest {
			best, nearest = d, away
		}
	}
	return Decision{Move: best}
}

// appleDistance is the distance from c to the nearest apple, obstacles aside.
func appleDistance(board *match.State, c match.Cell) int {
	nearest := int(board.Size.W + board.Size.H)
	for apple := range board.Apples.All() {
		nearest = min(nearest, distance(board, c, apple))
	}
	return nearest
}
