package ai

import "snakeduel/match"

const (
	tailHorizon = 24 // the waves for which tails retreat: further ahead is guesswork
	lastLogged  = 47 // later waves are all logged as this one
	pathCells   = 1 + match.MaxSide*match.MaxSide + maxPly
)

// flood shares out a board. Both heads spread one cell a wave, each tail frees one cell a wave,
// and a cell belongs to the snake that gets there first. A tie goes to the longer, or else to both.
type flood struct {
	// These hold the longer snake's set first.
	reach   [lastLogged + 1][2]cells // all that it holds after each wave
	fronts  [2]cells                 // what the last wave gave it
	jumps   [2]cells                 // where an edge or a portal leads from there
	held    [2]cells                 // its front, while ice holds it still
	allowed [2]cells                 // all but its rival's stones

	open  cells // the board less its walls, but with its stones
	taken cells // by bodies
	free  cells // open, and not taken in this wave
	packing

	longer match.Seat
	ties   uint64 // all ones if they go to the longer
	last   int    // the last entry of reach

	claims      [2]claim // by seat
	stonesAhead bool     // some board of this search may have stones
	portals     portalWays
	surveyor    surveyor
}

// claim is one snake's part in a flood.
type claim struct {
	census
	apples appleRace

	// The tail leaves path[tail+i] in wave rest+i+1, for each i below freed.
	tail, rest, freed int

	// path is the body at the root from the tail up, then each cell that the head moves to, so that no
	// node has to walk a body. It starts at 1.
	path   [pathCells]spot
	headAt [maxPly + 1]int // in path, by ply
}

// prepare makes board the root, from which plies count.
func (f *flood) prepare(board *match.State) {
	f.fit(board)
	f.findOpen(board)
	f.free = cells{}
	f.stonesAhead = board.Pickup.Item == match.Stone || board.Stones != [2]match.Bitboard{}
	f.portals.find(board, &f.packing)
	for seat := range f.claims {
		c := &f.claims[seat]
		c.headAt[0] = 0
		for cell := range board.Body(match.Seat(seat)) {
			c.headAt[0]++
			c.path[c.headAt[0]] = f.spot(cell)
		}
	}
}

// findOpen notes the walls and stones, which only a Stone pick-up changes.
func (f *flood) findOpen(board *match.State) {
	var walls cells
	var stones [2]cells
	f.pack(&walls, &board.Walls, &board.Walls)
	for seat := range stones {
		f.pack(&stones[match.Seat(seat)^f.longer], &board.Stones[seat], &board.Stones[seat])
	}
	for i := range maxWords {
		f.open[i] = f.all[i]&^walls[i] | stones[0][i] | stones[1][i]
		f.allowed[0][i], f.allowed[1][i] = ^stones[1][i], ^stones[0][i]
	}
}

// follow notes the heads of a board that is ply turns from the root.
func (f *flood) follow(board *match.State, ply int) {
	for seat := range f.claims {
		c, snake := &f.claims[seat], &board.Snakes[seat]
		c.headAt[ply] = c.headAt[ply-1] + count(!snake.Skipped())
		c.path[c.headAt[ply]] = f.spot(snake.Head)
	}
}

// fill floods a board that is ply turns from the root, each of which has been followed.
func (f *flood) fill(board *match.State, ply int) {
	f.schedule(board, ply)
	if f.portals.count != 0 || board.Snakes[match.One].Frozen|board.Snakes[match.Two].Frozen != 0 {
		f.runWithDetours(board)
	} else {
		f.run(board)
	}
}

// schedule sets out the free cells, the heads and the tails.
func (f *flood) schedule(board *match.State, ply int) {
	longer, decisive := board.Longer()
	f.longer, f.ties = longer&1, -uint64(count(decisive))
	f.fronts = [2]cells{}
	if f.stonesAhead {
		f.findOpen(board)
	}
	f.pack(&f.taken, &board.Bodies[match.One], &board.Bodies[match.Two])
	for i := range min(f.words, maxWords) {
		f.free[i] = f.open[i] &^ f.taken[i]
	}
	for seat := range f.claims {
		c, snake := &f.claims[seat], &board.Snakes[seat]
		c.tail, c.rest, c.freed = c.headAt[ply]+1-snake.Span(), int(snake.Repeats), 0
		if snake.Out == match.Alive && snake.Length != 0 {
			f.fronts[(match.Seat(seat)^f.longer)&1].add(f.spot(snake.Head))
			c.freed = retreat(board, snake, tailHorizon)
		}
	}
	f.reach[0] = f.fronts
}

// runPortable plays waves until neither snake gains. The assembly must give the same reach, but knows
// nothing of portals or ice.
func (f *flood) runPortable(board *match.State) {
	if f.wrap {
		f.runWithDetours(board)
		return
	}
	for wave, going := 0, true; going; wave++ {
		going = f.advance(wave)
	}
}

// leaves is the cell that a claim's tail leaves in a wave, if it leaves one.
func (c *claim) leaves(wave int) (at spot, ok bool) {
	if moves := wave - c.rest; uint(moves) < uint(c.freed) {
		return c.path[c.tail+moves], true
	}
	return 0, false
}

// advance plays one wave, counted from 0, and reports whether either snake gained.
func (f *flood) advance(wave int) bool {
	for seat := range f.claims {
		if at, ok := f.claims[seat].leaves(wave); ok {
			f.free.add(at)
		}
	}
	f.last = min(wave+1, lastLogged)
	had, has := &f.reach[min(wave, lastLogged)], &f.reach[f.last]
	return f.spreadFronts(had, has)
}

// spreadFronts is apart from advance so that its loop has the registers to itself.
func (f *flood) spreadFronts(had, has *[2]cells) bool {
	aboveA, aboveB, gained := f.seams(&f.fronts[0]), f.seams(&f.fronts[1]), uint64(0)
	_, _ = had[0], has[0]
	for i := range min(f.words, maxWords) {
		wasA, free := f.fronts[0][i], f.free[i]
		a := (f.beside(aboveA, wasA, f.fronts[0][i+1]) | f.jumps[0][i]) & free & f.allowed[0][i]
		aboveA, f.fronts[0][i], has[0][i] = wasA, a, had[0][i]|a
		wasB := f.fronts[1][i]
		b := (f.beside(aboveB, wasB, f.fronts[1][i+1]) | f.jumps[1][i]) & free & f.allowed[1][i]
		f.free[i], gained = free^(a|b), gained|(a|b)
		b &^= a & f.ties
		aboveB, f.fronts[1][i], has[1][i] = wasB, b, had[1][i]|b
	}
	return gained != 0
}

// retreat is the number of cells that a tail leaves in that many ticks, if the snake does not eat.
func retreat(board *match.State, snake *match.Snake, ticks int) int {
	if board.Overtime != 0 {
		ticks = min(ticks, int(board.Overtime-board.Tick))
	}
	return max(0, min(snake.Span(), ticks-int(snake.Repeats)))
}

// land is all that a seat holds after a fill, its head included.
func (f *flood) land(seat match.Seat) *cells { return f.after(f.last, seat) }

// after is all that a seat holds after that many waves.
func (f *flood) after(waves int, seat match.Seat) *cells {
	return &f.reach[min(waves, f.last)][(seat^f.longer)&1]
}

// Territory is the empty cells, apples included, that each snake can reach before the other.
// It does not allocate.
func Territory(board *match.State) (own [2]match.Bitboard) {
	var f flood
	f.prepare(board)
	f.fill(board, 0)
	for _, seat := range board.Seats() {
		var alone cells
		for i := range f.words {
			alone[i] = f.land(seat)[i] & f.allowed[0][i] & f.allowed[1][i] &^ (f.land(seat.Rival())[i] | f.taken[i])
		}
		f.unpack(&alone, &own[seat])
	}
	return own
}

// count is 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
