package autopilot

import "snakeduel/match"

// spot numbers a cell, so that tables can be flat.
type spot uint16

const (
	spots        = match.MaxSide * match.MaxSide
	nowhere spot = spots // a table has a place for it, which is never free
)

func spotOf(c match.Cell) spot  { return spot(c.Y)*match.MaxSide + spot(c.X) }
func (s spot) cell() match.Cell { return match.At(int(s%match.MaxSide), int(s/match.MaxSide)) }

// face is an area that streets run around: the middle of a 2×2 block, always on the snake's one
// hand, or a corner where blocks meet, on its other. Corners that no street parts are one face.
type face uint16

const (
	noFace   face = 0
	faceSide      = match.MaxSide/2 + 1
	faces         = 1 + 2*faceSide*faceSide
)

// street is the ways into and out of one cell.
type street struct {
	exits, entries [2]spot // nowhere for one that is missing
	meets          [2]face // the face that each exit brings the snake to
	beside         [2]face
	oncoming       spot // the other cell that has these exits
}

// streets is a one-way system: rows and columns run in alternate directions, round each block.
// Where two blocks touch, a snake either stays in its block or crosses over. That is a fork.
type streets struct {
	at     [spots + 1]street
	paved  match.Bitboard
	cells  int // that are paved
	circle int // the cells of a tour, which leaves out one for each bypass
}

// grid is where the blocks lie, and which way they are driven round.
type grid struct {
	origin    match.Cell
	clockwise bool
}

var blockCells = [4]match.Cell{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}

func shift(c, by match.Cell) match.Cell { return match.Cell{X: c.X + by.X, Y: c.Y + by.Y} }

// lay paves as much of the board as it can. It uses neither wrapping nor portals.
func (s *streets) lay(board *match.State, g grid) {
	*s = streets{}
	for i := range s.at {
		s.at[i] = street{exits: [2]spot{nowhere, nowhere}, entries: [2]spot{nowhere, nowhere}, oncoming: nowhere}
	}
	s.paved = largestDistrict(board, g.origin)
	s.layBlocks(board.Size, g)
	for s.widen(board) {
	}
	s.circle = s.paved.Count()
	s.addBypasses(board)
	s.cells = s.paved.Count()
	for c := range s.paved.All() {
		for _, exit := range s.at[spotOf(c)].exits {
			if entries := &s.at[exit].entries; exit != nowhere {
				entries[0], entries[1] = spotOf(c), entries[0]
			}
		}
	}
}

// largestDistrict is the cells of the largest connected set of blocks without a wall.
func largestDistrict(board *match.State, origin match.Cell) (largest match.Bitboard) {
	var blocks match.Bitboard
	for y := origin.Y; y+1 < board.Size.H; y += 2 {
		for x := origin.X; x+1 < board.Size.W; x += 2 {
			if block := uint32(3) << x; (board.Walls[y]|board.Walls[y+1])&block == 0 {
				blocks[y] |= block
				blocks[y+1] |= block
			}
		}
	}
	plain := match.State{Size: board.Size}
	var seen match.Bitboard
	for c := range blocks.All() {
		if seen.Has(c) {
			continue
		}
		district := plain.Reach(c, &blocks)
		for y := range seen {
			seen[y] |= district[y]
		}
		if district.Count() > largest.Count() {
			largest = district
		}
	}
	return largest
}

func (s *streets) layBlocks(size match.Size, g grid) {
	var joined [faces]face // a forest of the corners that are one face
	root := func(f face) face {
		for joined[f] != noFace {
			f = joined[f]
		}
		return f
	}
	beside := func(c match.Cell) [2]face {
		x, y := face(c.X-g.origin.X), face(c.Y-g.origin.Y)
		return [2]face{1 + y/2*faceSide + x/2, root(1 + (faceSide+(y+1)/2)*faceSide + (x+1)/2)}
	}
	for c := range s.paved.All() {
		round, across := g.ways(c)
		here, stay, cross := &s.at[spotOf(c)], shift(c, round.Offset()), shift(c, across.Offset())
		here.exits[0] = spotOf(stay)
		if size.Contains(cross) && s.paved.Has(cross) {
			here.exits[1], here.oncoming = spotOf(cross), spotOf(shift(stay, across.Offset()))
		} else if from, to := beside(c)[1], beside(stay)[1]; from != to {
			joined[from] = to
		}
	}
	for c := range s.paved.All() {
		here := &s.at[spotOf(c)]
		if here.beside = beside(c); here.oncoming != nowhere {
			here.meets = [2]face{beside(here.exits[0].cell())[1], beside(here.exits[1].cell())[0]}
		}
	}
}

// ways is the move from c that goes on round its block, and the one that leaves it.
func (g grid) ways(c match.Cell) (round, across match.Dir) {
	left, top := (c.X-g.origin.X)%2 == 0, (c.Y-g.origin.Y)%2 == 0
	along, upright := match.Left, match.Down
	if top == g.clockwise {
		along = match.Right
	}
	if left == g.clockwise {
		upright = match.Up
	}
	if left == (along == match.Right) {
		return along, upright
	}
	return upright, along
}

func (s *streets) unpaved(board *match.State, c match.Cell) bool {
	return !board.IsWall(c) && !s.paved.Has(c)
}

// pave adds a cell that lies beside the same faces as from.
func (s *streets) pave(c match.Cell, from, exit spot) {
	s.paved.Add(c)
	s.at[spotOf(c)].beside, s.at[spotOf(c)].exits[0] = s.at[from].beside, exit
}

// widen bends streets without a fork through pairs of cells that the blocks left over, as along an
// odd side. It reports whether it found any.
func (s *streets) widen(board *match.State) (found bool) {
	before := s.paved
	for c := range before.All() {
		here := &s.at[spotOf(c)]
		for _, d := range match.Dirs {
			out, back := shift(c, d.Offset()), shift(here.exits[0].cell(), d.Offset())
			if here.exits[1] == nowhere && s.unpaved(board, out) && s.unpaved(board, back) {
				s.pave(back, spotOf(c), here.exits[0])
				s.pave(out, spotOf(c), spotOf(back))
				here.exits[0], found = spotOf(out), true
			}
		}
	}
	return found
}

// addBypasses makes single cells that are left over, such as an odd board's last corner, another
// way round a bend.
func (s *streets) addBypasses(board *match.State) {
	before := s.paved
	for c := range before.All() {
		here := &s.at[spotOf(c)]
		bend, after := here.exits[0], s.at[here.exits[0]].exits
		to := after[0].cell()
		other := match.Cell{X: c.X + to.X - bend.cell().X, Y: c.Y + to.Y - bend.cell().Y}
		if here.exits[1] == nowhere && after[1] == nowhere && s.at[bend].beside == here.beside && s.unpaved(board, other) {
			s.pave(other, bend, after[0])
			here.exits[1] = spotOf(other)
		}
	}
}

// exitTo is which exit of from leads to a cell, if one does.
func (s *streets) exitTo(from, to spot) (exit int, ok bool) {
	if s.at[from].exits[1] == to {
		return 1, true
	}
	return 0, s.at[from].exits[0] == to
}
