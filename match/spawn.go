package match

// extraAppleChance is Battlesnake's, in percent: its setting says 15, its engine gives 14.
const extraAppleChance = 14

// spawn adds the missing apples.
func (m *Match) spawn() {
	board := &m.Board
	missing := m.Rules.Apples - board.Apples.Count()
	battlesnake := m.Rules.Preset == Battlesnake
	if battlesnake && missing <= 0 && m.random.IntN(100) < extraAppleChance {
		missing = 1
	}
	if missing <= 0 {
		return
	}
	free := board.Free()
	if battlesnake {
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
