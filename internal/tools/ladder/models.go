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
	past      [sightLag]match.State // the boards of the last ticks, by tick
}

var models = map[string]func(*model, *match.State, match.Dir) match.Dir{
	"beginner": (*model).chaseLate,
	"circler":  (*model).circle,
	"laggard":  (*model).chaseWarily,
}

func newPlayer(name string) (ai.Player, error) {
	if steer, ok := models[name]; ok {
		return &model{Player: ai.Greedy(), name: name, steer: steer}, nil
	}
	if spec, err := player.Parse(name); err == nil {
		return player.BuiltIn(context.Background(), spec, match.Rules{})
	}
	return nil, fmt.Errorf("unknown player %q: use a level, greedy, beginner, laggard or circler", name)
}

func (m *model) Name() string { return m.name }

func (m *model) Start(ctx context.Context, round ai.Round) {
	m.Player.Start(ctx, round)
	m.seat, m.random = round.Seat, match.NewRandom(^round.Seed, round.Number, round.Seat)
	m.past = [sightLag]match.State{round.Board, round.Board}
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

// sightLag is how many ticks late the laggard sees its rival.
const sightLag = 2

// chaseWarily heads for the nearest apple, but sees the rival as it lay sightLag ticks ago. If it
// can, it keeps off the cells that that head could reach by the next tick.
func (m *model) chaseWarily(board *match.State, _ match.Dir) match.Dir {
	seen, then, rival := *board, &m.past[board.Tick%sightLag], m.seat.Rival()
	seen.Bodies[rival], seen.Snakes[rival] = then.Bodies[rival], then.Snakes[rival]
	*then = *board
	wary, head := seen, board.Snakes[m.seat].Head
	for _, d := range match.Dirs {
		if c := board.Next(head, d); !board.IsWall(c) && steps(c, seen.Snakes[rival].Head) <= sightLag+1 {
			wary.Walls.Add(c)
		}
	}
	if d := m.Player.Move(context.Background(), &wary, 0).Move; !wary.Blocked(board.Next(head, d)) {
		return d
	}
	return m.Player.Move(context.Background(), &seen, 0).Move
}

// circle turns right whenever it can, so it chases its tail. When blocked it dodges as greedy does.
func (m *model) circle(board *match.State, wanted match.Dir) match.Dir {
	snake := &board.Snakes[m.seat]
	if right := (snake.Heading + 1) % 4; !board.Blocked(board.Next(snake.Head, right)) {
		return right
	}
	return wanted
}
