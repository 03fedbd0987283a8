package match_test

import (
	"maps"
	"slices"

	"snakeduel/match"
)

// model is the rules as they are written, on plain lists, to hold the fast step against.
type model struct {
	rules   match.Rules
	walls   []match.Cell
	stones  map[match.Cell]int // each with its owner
	portals map[match.Cell]match.Cell
	items   map[match.Cell]match.Item // before each step, from the board
	snakes  [][]match.Cell
	health  [2]int
	scores  [2]int
	ice     [2]int // ticks left
	tick    match.Tick
}

func modelOf(m *match.Match) *model {
	n := &model{rules: m.Rules, walls: slices.Collect(m.Board.Walls.All()), portals: map[match.Cell]match.Cell{}, stones: map[match.Cell]int{}}
	for _, seat := range m.Board.Seats() {
		n.snakes, n.health[seat] = append(n.snakes, m.Board.List(seat)), int(m.Rules.Health)
	}
	for _, ends := range m.Board.Portals() {
		maps.Copy(n.portals, map[match.Cell]match.Cell{ends[0]: ends[1], ends[1]: ends[0]})
	}
	return n
}

func (n *model) see(board *match.State) {
	n.items = map[match.Cell]match.Item{}
	for c := range board.Apples.All() {
		n.items[c] = board.ItemAt(c)
	}
}

func (n *model) beside(c match.Cell, d match.Dir) match.Cell {
	w, h := int(n.rules.Size.W), int(n.rules.Size.H)
	x := int(c.X) + map[match.Dir]int{match.Left: -1, match.Right: 1}[d]
	y := int(c.Y) + map[match.Dir]int{match.Up: -1, match.Down: 1}[d]
	if n.rules.Wrap {
		x, y = (x+w)%w, (y+h)%h
	}
	return match.At(x, y)
}

func (n *model) grow(i, cells int) {
	for range cells {
		n.snakes[i] = append(n.snakes[i], n.snakes[i][len(n.snakes[i])-1])
	}
}

func (n *model) step(moves match.Moves) (causes [2]match.Cause) {
	n.tick++
	var oldHeads []match.Cell
	for i, snake := range n.snakes {
		oldHeads = append(oldHeads, snake[0])
		causes[i] = n.move(i, moves[i])
	}
	first := causes
	for i := range n.snakes {
		if first[i] == match.Alive {
			causes[i] = n.collision(i, len(n.snakes) == 2 && first[1-i] == match.Alive, oldHeads)
		}
	}
	if causes == [2]match.Cause{} {
		for i := range n.snakes {
			n.pickUp(i)
		}
	}
	return causes
}

func (n *model) move(i int, d match.Dir) match.Cause {
	head := n.snakes[i][0]
	if skips := n.ice[i] > 0 && (match.IceTicks-n.ice[i])%2 == 0; !skips {
		head = n.beside(head, d)
		if out, through := n.portals[head]; through {
			head = n.beside(out, d)
		}
		n.snakes[i] = append([]match.Cell{head}, n.snakes[i][:len(n.snakes[i])-1]...)
	}
	n.ice[i] = max(n.ice[i]-1, 0)
	n.health[i]--
	if item := n.items[head]; item != match.Nothing {
		apples := max(1, map[match.Item]int{match.Golden: 3}[item])
		n.scores[i] += apples
		n.health[i] = int(n.rules.Health)
		n.grow(i, apples*n.rules.Growth)
	}
	if n.rules.Overtime != 0 && n.tick >= n.rules.Overtime {
		n.grow(i, 1)
	}
	if n.rules.Health != 0 && n.health[i] <= 0 {
		return match.Starved
	} else if owner, stone := n.stones[head]; stone && owner != i || !n.rules.Size.Contains(head) || slices.Contains(n.walls, head) {
		return match.Wall
	}
	return match.Alive
}

func (n *model) pickUp(i int) {
	delete(n.stones, n.snakes[i][0])
	switch length := len(n.snakes[i]); n.items[n.snakes[i][0]] {
	case match.Ice:
		n.ice[1-i] = match.IceTicks
	case match.Stone:
		cells := slices.Compact(n.snakes[i])
		kept := max(len(cells)-match.StoneCells, 2)
		for _, c := range cells[kept:] {
			n.stones[c] = i
		}
		n.snakes[i] = cells[:kept]
		n.grow(i, length-kept)
	case match.Crown:
		n.grow(i, len(n.snakes[1-i])+match.CrownLead-length)
	default:
	}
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
