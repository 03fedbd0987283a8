package match

// Next is the cell one move from c. Without wrapping it may be off the board.
func (s *State) Next(c Cell, d Dir) Cell {
	if s.portals.count != 0 {
		if _, out, ok := s.Through(c, d); ok {
			c = out
		}
	}
	return s.beside(c, d)
}

// beside is Next on a board without portals.
func (s *State) beside(c Cell, d Dir) Cell {
	by := d.Offset()
	c = Cell{c.X + by.X, c.Y + by.Y}
	if s.Wrap && !s.Size.Contains(c) {
		return Cell{c.X - by.X*s.Size.W, c.Y - by.Y*s.Size.H}
	}
	return c
}

// Spread replaces a set by the cells one move from it. Walls, and bits past the board's right
// edge, are left for the caller's mask.
func (s *State) Spread(set *Bitboard) {
	if s.portals.count == 0 {
		s.spreadBeside(set)
		return
	}
	before := *set
	s.spreadBeside(set)
	for _, portal := range s.Portals() {
		for end, mouth := range portal {
			if !set.Has(mouth) {
				continue
			}
			for _, d := range Dirs {
				from, to := s.beside(mouth, d.Opposite()), s.beside(portal[1-end], d)
				if s.Size.Contains(from) && before.Has(from) && s.Size.Contains(to) {
					set.Add(to)
				}
			}
		}
	}
}

func (s *State) spreadBeside(set *Bitboard) {
	rows := set[:s.Size.H]
	var above, belowLast, wrap uint32
	if s.Wrap {
		above, belowLast, wrap = rows[len(rows)-1], rows[0], ^wrap
	}
	across := uint(s.Size.W-1) & 31
	for y, row := range rows {
		below := belowLast
		if y+1 < len(rows) {
			below = rows[y+1]
		}
		rows[y], above = above|below|row<<1|row>>1|(row<<across|row>>across)&wrap, row
	}
}

// Reach is the cells of open that some path through open leads to from c.
func (s *State) Reach(c Cell, open *Bitboard) (reached Bitboard) {
	var front Bitboard
	front.Add(c)
	for moving := true; moving; {
		moving = s.wave(&front, &reached, open)
	}
	return reached
}

// wave moves a front on by one cell, into the cells of open that are not yet reached. It reports
// whether there were any.
func (s *State) wave(front, reached, open *Bitboard) bool {
	s.Spread(front)
	var moved uint32
	for y := range s.Size.H {
		front[y] &= open[y] &^ reached[y]
		reached[y] |= front[y]
		moved |= front[y]
	}
	return moved != 0
}
