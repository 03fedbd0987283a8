package ai

import (
	"math"

	"snakeduel/match"
)

const (
	tailHorizon = 24 // the waves for which tails retreat: further ahead is guesswork
	lastLogged  = 47 // later waves are all logged as this one
	pathCells   = 1 + match.MaxSide*match.MaxSide + maxPly
)

// nowhere stands for no cell. The assembly's table has an empty column there.
var nowhere = match.Cell{X: match.MaxSide}

// flood shares out a board. Both heads spread one cell a wave, each tail frees one cell a wave,
// and a cell belongs to the snake that gets there first. A tie goes to the longer, or else to both.
type flood struct {
	claims [2]claim // by seat

	open     match.Bitboard // the board less its walls, but with its stones
	decisive [8]uint32      // all ones when ties go to the first claim
	last     int            // the last entry of each claim's reach

	stony       bool // the board being filled has stones
	stonesAhead bool // it may, at any ply

	bottom          match.Bitboard // the last row, for wrapping
	rightX, bottomY uint32
}

// claim is one snake's share of a flood.
type claim struct {
	reach [lastLogged + 1]match.Bitboard // all that it holds after each wave
	rim   match.Bitboard                 // the neighbours of all that it holds
	census

	// The tail leaves path[tail+i] in wave rest+i+1, for each i below freed.
	tail, rest, freed int
	head              match.Cell
	frozen            int

	// path is nowhere, the body at the root from the tail up, then each cell that the head moves to, so
	// that no node has to walk a body.
	path   [pathCells]match.Cell
	headAt [maxPly + 1]int // in path, by ply
}

// census counts a claim's cells. The head is one of them.
type census struct {
	land   uint16
	open   uint16    // of land, those that no body covers now
	dark   uint16    // of open, those on one colour of a chessboard
	walled uint16    // body cells beside land, which will fall to it later
	roomy  uint16    // 2x2 squares within land: corridors have none
	near   [3]uint16 // land after each of nearWaves
}

var nearWaves = [3]int{1, 3, 7}

// prepare makes board the root, from which plies count.
func (f *flood) prepare(board *match.State) {
	stones := board.AllStones()
	f.open, f.bottom = board.Size.Cells(), match.Bitboard{}
	for y := range board.Size.H {
		f.open[y] &^= board.Walls[y] &^ stones[y]
	}
	f.stony, f.stonesAhead = false, board.Pickup.Item == match.Stone || stones != match.Bitboard{}
	f.rightX, f.bottomY = uint32(board.Size.W-1), uint32(board.Size.H-1)
	f.bottom[f.bottomY] = math.MaxUint32
	for seat := range f.claims {
		c := &f.claims[seat]
		c.path[0], c.headAt[0] = nowhere, 0
		for cell := range board.Body(match.Seat(seat)) {
			c.headAt[0]++
			c.path[c.headAt[0]] = cell
		}
	}
}

// follow notes the heads of a board that is ply turns from the root.
func (f *flood) follow(board *match.State, ply int) {
	for seat := range f.claims {
		c, snake := &f.claims[seat], &board.Snakes[seat]
		c.headAt[ply] = c.headAt[ply-1] + count(!snake.Skipped())
		c.path[c.headAt[ply]] = snake.Head
	}
}

// fill floods a board that is ply turns from the root, each of which has been followed.
func (f *flood) fill(board *match.State, ply int) {
	if f.stonesAhead {
		f.stony = board.Stones != [2]match.Bitboard{}
	}
	first := f.schedule(board, ply)
	f.run(&f.claims[first], &f.claims[first.Rival()], board)
}

// schedule sets out the heads and tails, and returns the seat that wins ties if one does.
func (f *flood) schedule(board *match.State, ply int) match.Seat {
	for seat := range f.claims {
		c, snake := &f.claims[seat], &board.Snakes[seat]
		c.head, c.tail, c.rest = snake.Head, c.headAt[ply]+1-snake.Span(), int(snake.Repeats)
		c.freed, c.frozen = retreat(board, snake, tailHorizon), int(snake.Frozen)
		if snake.Out != match.Alive || snake.Length == 0 {
			c.head, c.freed = nowhere, 0
		}
	}
	longer, decisive := board.Longer()
	mask := -uint32(count(decisive))
	f.decisive = [8]uint32{mask, mask, mask, mask, mask, mask, mask, mask}
	return longer & 1
}

// retreat is the number of cells that a tail leaves in that many ticks, if the snake does not eat.
func retreat(board *match.State, snake *match.Snake, ticks int) int {
	if board.Overtime != 0 {
		ticks = min(ticks, int(board.Overtime-board.Tick))
	}
	return max(0, min(snake.Span(), ticks-int(snake.Repeats)))
}

// land is all that a seat holds after a fill. Rows past the board's last are undefined.
func (f *flood) land(seat match.Seat) *match.Bitboard { return &f.claims[seat&1].reach[f.last] }

// Territory is the empty cells, apples included, that each snake can reach before the other.
// It does not allocate.
func Territory(board *match.State) (own [2]match.Bitboard) {
	var f flood
	f.prepare(board)
	f.fill(board, 0)
	for _, seat := range board.Seats() {
		for y := range board.Size.H {
			own[seat][y] = f.land(seat)[y] &^ (f.land(seat.Rival())[y] | board.Bodies[match.One][y] | board.Bodies[match.Two][y] | board.Walls[y])
		}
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
