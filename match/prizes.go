package match

import "time"

// When prizes come, in ticks: the first of a round, and each later one after the last has gone.
const (
	firstGolden, goldenGap = 1, 20
	firstPickup, pickupGap = 30, 36 // longer than ice lasts
)

// GoldenWarning is how long before it comes a golden apple is announced, at the pace of that moment.
const GoldenWarning = 2 * time.Second

// Where prizes come, in moves from a head.
const (
	shortestRace = 5
	longestRace  = 14 // unless there is no cell so near

	crownHeadStart = 4 // how much farther the crown lies from the longer snake
	crownDeficit   = 6 // how many cells shorter a snake must be for it to come
)

// announceGolden reports whether it was time for a golden apple, and it found a fair cell.
func (m *Match) announceGolden() bool {
	board := &m.Board
	if !m.prizeDue(&board.Golden, &m.nextGolden, goldenGap) {
		return false
	}
	c, ok := m.raceCell(0)
	if ok {
		warning := Tick((GoldenWarning + m.Interval() - 1) / m.Interval())
		board.Golden = Prize{Golden, c, board.Tick + warning}
	}
	return ok
}

// spawnPickup reports whether it was time for a pick-up, and it found a cell.
func (m *Match) spawnPickup() bool {
	board := &m.Board
	if !m.prizeDue(&board.Pickup, &m.nextPickup, pickupGap) {
		return false
	}
	item, headStart := m.drawPickup(), 0
	if item == Nothing {
		return false
	}
	if item == Crown {
		headStart = crownHeadStart
	}
	c, ok := m.raceCell(headStart)
	if ok {
		board.Pickup = Prize{item, c, board.Tick}
		board.Apples.Add(c)
	}
	return ok
}

// prizeDue puts next off for as long as the last prize is there. None comes in overtime, where
// room is all that counts, or during ice, when no race is fair.
func (m *Match) prizeDue(last *Prize, next *Tick, gap Tick) bool {
	board := &m.Board
	if last.Item != Nothing {
		*next = board.Tick + gap
	}
	return board.Tick >= *next && !board.InOvertime() && board.Snakes[One].Frozen|board.Snakes[Two].Frozen == 0
}

// drawPickup is one of the rules' pick-ups, or Nothing. A crown needs a snake that is behind.
func (m *Match) drawPickup() Item {
	lead := m.Board.Snakes[One].Length - m.Board.Snakes[Two].Length
	choices := make([]Item, 0, Crown)
	for _, item := range PickupItems {
		if m.Rules.Pickups.Has(item) && (item != Crown || max(lead, -lead) >= crownDeficit) {
			choices = append(choices, item)
		}
	}
	if len(choices) == 0 {
		return Nothing
	}
	return choices[m.random.IntN(len(choices))]
}

// raceCell draws a cell that is that many moves nearer to the shorter snake than to the longer.
// On a chessboard the heads' colours can rule that out, and then it is one move nearer still.
func (m *Match) raceCell(headStart int) (c Cell, ok bool) {
	longer, differ := m.Board.Longer()
	if !differ {
		longer = Seat(m.random.IntN(len(seats)))
	}
	for extra := 0; extra < 2 && !ok; extra++ {
		cells := m.Board.finishLine(longer, headStart+extra)
		c, ok = m.random.pick(&cells)
	}
	return c, ok
}

// finishLine is the free cells, with room to turn, whose shortest path round walls and bodies
// from one seat's head is that many moves longer than from the other's.
func (s *State) finishLine(far Seat, handicap int) (line Bitboard) {
	open, free := s.Clear(), s.Free()
	var fronts, reached [2]Bitboard
	for _, seat := range seats {
		fronts[seat].Add(s.Snakes[seat].Head)
	}
	for range handicap {
		s.wave(&fronts[far], &reached[far], &open)
	}
	for moves := 1; moves <= longestRace || line == (Bitboard{}); moves++ {
		if !s.wave(&fronts[One], &reached[One], &open) || !s.wave(&fronts[Two], &reached[Two], &open) {
			break
		}
		for c := range fronts[One].All() {
			if moves >= shortestRace && fronts[Two].Has(c) && free.Has(c) && s.roomToTurn(c, &open) {
				line.Add(c)
			}
		}
	}
	return line
}

// roomToTurn keeps prizes out of corners, corridors and dead ends.
func (s *State) roomToTurn(c Cell, open *Bitboard) bool {
	ways := 0
	for _, d := range Dirs {
		if next := s.Next(c, d); s.Size.Contains(next) && open.Has(next) {
			ways++
		}
	}
	return ways >= 3
}
