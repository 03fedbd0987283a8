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
	free := board.Free()
	if m.Rules.ClearOfHeads {
		for _, snake := range board.Snakes {
			for _, d := range Dirs {
				if c := board.Next(snake.Head, d); board.Size.Contains(c) {
					free.Remove(c)
				}
			}
		}
	}
	for range missing {
		if c, ok := m.random.pick(&free); ok {
			board.Apples.Add(c)
			free.Remove(c)
		}
	}
}
