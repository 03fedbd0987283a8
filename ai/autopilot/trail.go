package autopilot

import "snakeduel/match"

// moment counts moves from the position that a plan was made for.
type moment = int16

const never moment = 1 << 14

// trail is a snake on the streets, as it is or as it would be after some moves that eat nothing.
type trail struct {
	clears  [spots + 1]moment // when the head may enter each cell
	leaves  [faces]moment     // when the tail will have left each face
	head    spot
	now     moment
	length  moment
	way     uint64 // a hash of the cells that the head has entered
	settles moment // from then on no cell is cut off, and the snake may eat
}

// read takes the snake from a board.
func (t *trail) read(s *streets, board *match.State) {
	snake := &board.Snakes[match.One]
	*t = trail{length: moment(snake.Length), now: -moment(snake.Span())}
	t.clears[nowhere] = never
	t.enter(s, spotOf(snake.Tail))
	for c := snake.Tail; c != snake.Head; {
		c = board.Next(c, board.Trail(c))
		if exit, ok := s.exitTo(t.head, spotOf(c)); ok {
			t.drive(s, exit)
		} else {
			t.settles = t.clears[t.head] // a move off the streets spoils everything while it lasts
			t.enter(s, spotOf(c))
		}
	}
}

// cutsOff is until when some cells would be cut off if the snake took that exit from a cell. To
// meet a face that the body still touches closes a ring, unless the snake comes back through the
// fork by which it left. The ring opens when the tail leaves that face.
func (t *trail) cutsOff(from *street, exit int) moment {
	if until := t.leaves[from.meets[exit]]; until != t.clears[from.oncoming] {
		return until
	}
	return 0
}

func (t *trail) drive(s *streets, exit int) {
	from := &s.at[t.head]
	t.settles = max(t.settles, t.cutsOff(from, exit))
	t.enter(s, from.exits[exit])
}

func (t *trail) enter(s *streets, to spot) {
	t.now++
	t.way = (t.way ^ uint64(to)) * 0x9e3779b97f4a7c15
	until, beside := t.now+t.length, s.at[to].beside
	t.head, t.clears[to], t.leaves[beside[0]], t.leaves[beside[1]] = to, until, until, until
	t.leaves[noFace] = 0
}
