package match_test

import (
	"slices"

	"snakeduel/match"
)

// model is the rules as they are written, on plain lists, to hold the fast step against.
type model struct {
	rules  match.Rules
	walls  []match.Cell
	apples []match.Cell
	snakes [][]match.Cell
	health []int
	scores []int
	tick   match.Tick
}

func modelOf(m *match.Match) *model {
	n := &model{rules: m.Rules, walls: slices.Collect(m.Board.Walls.All())}
	for _, seat := range m.Board.Seats() {
		n.snakes, n.health, n.scores = append(n.snakes, m.Board.List(seat)), append(n.health, int(m.Rules.Health)), append(n.scores, 0)
	}
	return n
}

func (n *model) step(moves match.Moves) (causes [2]match.Cause) {
	n.tick++
	w, h := int(n.rules.Size.W), int(n.rules.Size.H)
	var oldHeads []match.Cell
	for i, snake := range n.snakes {
		oldHeads = append(oldHeads, snake[0])
		x := int(snake[0].X) + map[match.Dir]int{match.Left: -1, match.Right: 1}[moves[i]]
		y := int(snake[0].Y) + map[match.Dir]int{match.Up: -1, match.Down: 1}[moves[i]]
		if n.rules.Wrap {
			x, y = (x+w)%w, (y+h)%h
		}
		snake = append([]match.Cell{match.At(x, y)}, snake[:len(snake)-1]...)
		n.health[i]--
		if slices.Contains(n.apples, snake[0]) {
			n.scores[i]++
			n.health[i] = int(n.rules.Health)
			snake = append(snake, snake[len(snake)-1])
		}
		if n.rules.Overtime != 0 && n.tick >= n.rules.Overtime {
			snake = append(snake, snake[len(snake)-1])
		}
		n.snakes[i] = snake
		if n.rules.Health != 0 && n.health[i] <= 0 {
			causes[i] = match.Starved
		} else if x < 0 || y < 0 || x >= w || y >= h || slices.Contains(n.walls, snake[0]) {
			causes[i] = match.Wall
		}
	}
	first := causes
	for i := range n.snakes {
		if first[i] == match.Alive {
			causes[i] = n.collision(i, len(n.snakes) == 2 && first[1-i] == match.Alive, oldHeads)
		}
	}
	return causes
}

func (n *model) collision(i int, rivalIn bool, oldHeads []match.Cell) match.Cause {
	own := n.snakes[i]
	if slices.Contains(own[1:], own[0]) {
		return match.Self
	}
	if !rivalIn {
		return match.Alive
	}
	rival := n.snakes[1-i]
	swap := own[0] == oldHeads[1-i] && rival[0] == oldHeads[i]
	switch {
	case !swap && slices.Contains(rival[1:], own[0]):
		return match.Rival
	case (swap || own[0] == rival[0]) && len(own) <= len(rival):
		return match.HeadOn
	}
	return match.Alive
}
