package main

import (
	"context"
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/match"
)

// model is a simple stand-in for a person. It is no playtest.
type model struct {
	ai.Player // greedy, for what it would like to do
	name      string
	steer     func(m *model, board *match.State, wanted match.Dir) match.Dir
	seat      match.Seat
	random    match.Random
}

var models = map[string]func(*model, *match.State, match.Dir) match.Dir{
	"beginner": (*model).chaseLate,
	"circler":  (*model).circle,
}

func newPlayer(name string) (ai.Player, error) {
	if steer, ok := models[name]; ok {
		return &model{Player: ai.Greedy(), name: name, steer: steer}, nil
	}
	if spec, err := player.Parse(name); err == nil {
		return player.BuiltIn(context.Background(), spec, match.Rules{})
	}
	return nil, fmt.Errorf("unknown player %q: use a level, greedy, beginner or circler", name)
}

func (m *model) Name() string { return m.name }

func (m *model) Start(ctx context.Context, round ai.Round) {
	m.Player.Start(ctx, round)
	m.seat, m.random = round.Seat, match.NewRandom(^round.Seed, round.Number, round.Seat)
}

func (m *model) Move(ctx context.Context, board *match.State, moveTime time.Duration) ai.Decision {
	return ai.Decision{Move: m.steer(m, board, m.Player.Move(ctx, board, moveTime).Move)}
}

// chaseLate heads for the nearest apple. One turn in 4 comes a tick late, and one in 100 of
// those that avoid a crash, since it sees those coming.
func (m *model) chaseLate(board *match.State, wanted match.Dir) match.Dir {
	snake, lateOneIn := &board.Snakes[m.seat], 4
	if board.Blocked(board.Next(snake.Head, snake.Heading)) {
		lateOneIn = 100
	}
	if m.random.IntN(lateOneIn) == 0 {
		return snake.Heading
	}
	return wanted
}

// circle turns right whenever it can, so it chases its tail. When blocked it dodges as greedy does.
func (m *model) circle(board *match.State, wanted match.Dir) match.Dir {
	snake := &board.Snakes[m.seat]
	if right := (snake.Heading + 1) % 4; !board.Blocked(board.Next(snake.Head, right)) {
		return right
	}
	return wanted
}
