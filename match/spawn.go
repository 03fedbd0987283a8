package match

// spawnApples adds the missing apples. Prizes do not count among them.
func (m *Match) spawnApples() {
	board := &m.Board
	missing := m.Rules.Apples - board.PlainApples()
	if missing <= 0 && m.Rules.ExtraApple > 0 && m.random.IntN(100) < m.Rules.ExtraApple {
		missing = 1
	}
	if missing <= 0 {
		return
	}
	free := m.AppleCells()
	for range missing {
		if c, ok := m.random.pick(&free); ok {
			board.Apples.Add(c)
			free.Remove(c)
		}
	}
}

// AppleCells is where an apple may appear now: the free cells that are not too near a head.
func (m *Match) AppleCells() Bitboard {
	board := &m.Board
	free := board.Free()
	var near Bitboard
	for _, seat := range board.Seats() {
		near.Add(board.Snakes[seat].Head)
	}
	all := board.Size.Cells()
	for range min(m.Rules.Clearance, (int(board.Size.W)+int(board.Size.H))/4) {
		board.Spread(&near)
		for y := range board.Size.H {
			near[y] &= all[y]
			free[y] &^= near[y]
		}
	}
	return free
}
