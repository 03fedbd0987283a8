package battlesnake

import (
	"slices"

	"snakeduel/match"
)

// Duel is a position as our engine sees it.
type Duel struct {
	Board match.State
	Seat  match.Seat // the snake to move
}

// isDuel reports whether project would leave nothing out.
func (p *position) isDuel() bool {
	return len(p.snakes) == 2 && !slices.ContainsFunc(p.squares, func(s square) bool { return s.damage > 0 })
}

// project lays the position out as a duel with the nearest rival. Other snakes and deadly hazards
// become walls. It fails if there is no rival, or if our rules cannot hold the board or a body.
func (p *position) project() (duel Duel, ok bool) {
	size, err := match.NewSize(p.width, p.height)
	rival, found := p.nearestRival()
	if err != nil || !found {
		return duel, false
	}
	board := &duel.Board
	*board = match.State{Size: size, Tick: p.turn, MaxHealth: fullHealth, Wrap: p.wrap}
	if p.growing {
		board.Overtime, board.MaxHealth = 1, 0
	}
	if rival < p.you {
		duel.Seat = match.Two
	}
	if !p.place(board, duel.Seat, p.own()) || !p.place(board, duel.Seat.Rival(), &p.snakes[rival]) {
		return duel, false
	}
	free, head := board.Free(), p.own().head()
	for i, square := range p.squares {
		// A body that will have gone before we can get there is no obstacle.
		switch at := p.cellOf(spot(i)); {
		case free.Has(at) && (square.deadly() || square.freeAt > 0 && int(square.freeAt) > p.distance(head, spot(i))):
			board.Walls.Add(at)
		case square.food && !p.growing:
			board.Apples.Add(at)
		}
	}
	return duel, true
}

func (p *position) nearestRival() (rival int, found bool) {
	head := p.own().head()
	for i, s := range p.snakes {
		if i == p.you || s.ally || head == offBoard || s.head() == offBoard {
			continue
		}
		if !found || p.distance(head, s.head()) < p.distance(head, p.snakes[rival].head()) {
			rival, found = i, true
		}
	}
	return rival, found
}

func (p *position) place(board *match.State, seat match.Seat, s *snake) bool {
	if slices.Contains(s.body, offBoard) {
		return false
	}
	cells := make([]match.Cell, len(s.body))
	for i, at := range s.body {
		cells[i] = p.cellOf(at)
	}
	if board.Place(seat, cells) != nil {
		return false
	}
	board.Snakes[seat].Health = min(int16(s.health), board.MaxHealth)
	return true
}

func (p *position) cellOf(s spot) match.Cell { return match.At(p.xy(s)) }
