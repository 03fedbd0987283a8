package match

// spawn adds the missing apples.
func (m *Match) spawn() {
	board := &m.Board
	missing := m.Rules.Apples - board.Apples.Count()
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
