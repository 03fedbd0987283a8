package review

import (
	"context"
	"slices"
	"sort"

	"snakeduel/ai"
	"snakeduel/match"
)

// Fate is how a snake came to be out, as an onlooker would put it.
type Fate uint8

// The fates.
const (
	Survived  Fate = iota
	Trapped        // the rival's body closed its room
	CutOff         // the rival crossed its path, and it hit that or had nowhere to turn
	Outlasted      // it used up a room of its own, or starved
	HeadOn
	Blunder // a safe move was at hand, and it crashed or shut itself in
)

func (f Fate) String() string {
	return [...]string{"survived", "trapped", "cut off", "outlasted", "head-on", "blunder"}[f]
}

// Finish is how a round ended.
type Finish struct {
	Fates   [2]Fate
	Decided match.Tick // the tick whose moves settled it: the last one, or one that left no way out
}

const (
	proofNodes = 300 // for each board that is asked whether it is lost: about 15 in all
	freshCells = 4   // how much of a snake, from its head, has only just crossed
	roomyCells = 20  // in overtime, a room of this many is a fair share rather than a trap
)

// Ending says how a round, played from its start at tick 0, was lost. Its effort is fixed and
// takes a few milliseconds. Of a round that has not ended it says nothing.
func Ending(start match.Match, moves []match.Moves) (finish Finish) {
	t := newTape(start, moves)
	if len(t.moves) == 0 || t.end.Result() == match.Undecided {
		return finish
	}
	finish.Decided = t.end.Tick
	analyst := ai.NewAnalyst()
	for _, seat := range t.end.Seats() {
		if t.end.Snakes[seat].Out != match.Alive {
			in := inquest{tape: &t, seat: seat, analyst: analyst}
			lostAt := in.lostAt()
			finish.Fates[seat], finish.Decided = in.fate(lostAt), min(finish.Decided, match.Tick(max(lostAt, 1)))
		}
	}
	return finish
}

// inquest looks into the end of one snake.
type inquest struct {
	*tape
	seat    match.Seat
	analyst *ai.Analyst
}

// lost reports whether the snake had no way out on the board of a tick.
func (in *inquest) lost(tick int) bool {
	board := in.at(tick)
	if board.Solo {
		d, forced := ai.OnlyMove(&board, in.seat)
		return forced && board.Blocked(board.Next(board.Snakes[in.seat].Head, d))
	}
	if rooms, apart := ai.Apart(&board); apart && rooms[in.seat].Count() <= rooms[in.seat.Rival()].Count() {
		return true
	}
	return in.analyst.Analyse(context.Background(), &board, in.seat, proofNodes).Forced == match.Won(in.seat.Rival())
}

// lostAt is the first of the ticks, up to the last, on which it was lost. It strides back, and
// then halves the last stride.
func (in *inquest) lostAt() int {
	lost, stride := len(in.moves), 1
	for ; lost >= stride && in.lost(lost-stride); stride *= 2 {
		lost -= stride
	}
	from := max(lost-stride+1, 0)
	return from + sort.Search(lost-from, func(i int) bool { return in.lost(from + i) })
}

func (in *inquest) fate(lostAt int) Fate {
	last, out := len(in.moves), in.end.Snakes[in.seat].Out
	switch {
	case out == match.HeadOn:
		return HeadOn
	case out == match.Starved, in.end.Solo && lostAt < last:
		return Outlasted
	case in.cutOff(lostAt):
		return CutOff
	case lostAt == last:
		return Blunder
	}
	before := in.at(max(lostAt-1, 0))
	if _, apart := ai.Apart(&before); apart {
		return Outlasted
	}
	board, room := in.firstRoom(lostAt)
	switch rival := board.Bodies[in.seat.Rival()]; {
	case board.InOvertime() && room.Count() >= roomyCells:
		return Outlasted
	case borders(&board, room, &rival):
		return Trapped
	case board.InOvertime():
		return Outlasted
	}
	return Blunder
}

// cutOff reports whether the rival had just crossed right ahead of the snake, which drove on into
// it, or had only that moment lost every other way.
func (in *inquest) cutOff(lostAt int) bool {
	last := len(in.moves)
	if in.end.Solo || last-lostAt > freshCells {
		return false
	}
	board := in.at(last - 1)
	snake, rival := &board.Snakes[in.seat], board.List(in.seat.Rival())
	crossed := slices.Contains(rival[:min(len(rival), freshCells)], board.Next(snake.Head, snake.Heading))
	return crossed && (lostAt < last || in.moves[last-1][in.seat] == snake.Heading)
}

// firstRoom is the first board from a tick on that has the snake shut in, and its room with its head.
func (in *inquest) firstRoom(tick int) (board match.State, room match.Bitboard) {
	for apart := false; !apart && tick < len(in.moves); tick++ {
		var rooms [2]match.Bitboard
		board = in.at(tick)
		rooms, apart = ai.Apart(&board)
		room = rooms[in.seat]
	}
	room.Add(board.Snakes[in.seat].Head)
	return board, room
}

func borders(board *match.State, room match.Bitboard, cells *match.Bitboard) bool {
	board.Spread(&room)
	for y := range board.Size.H {
		if room[y]&cells[y] != 0 {
			return true
		}
	}
	return false
}
