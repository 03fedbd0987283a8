package match

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Seat names one of the two players.
type Seat uint8

// The seats. A solo game fills only One.
const (
	One Seat = iota
	Two
)

// Rival is the other seat.
func (s Seat) Rival() Seat { return s ^ 1 }

// Tick counts the steps of a round from 1.
type Tick int32

// Moves holds one heading for each seat.
type Moves [2]Dir

// Snake is one snake's ends and counters. Its cells are in the State.
type Snake struct {
	Head, Tail Cell  // after a crash Head is the cell hit, which may be off the board
	Heading    Dir   // the last move
	Out        Cause // Alive until it crashes
	Frozen     uint8 // the ticks of ice that are left, of which it skips every other
	Health     int16 // meaningful only with hunger
	Length     int32 // counts the repeats
	Repeats    int32 // extra copies of the tail cell: the tail rests for this many ticks
	Score      int32 // apples eaten
}

// Span is the number of distinct cells that the snake covers.
func (s *Snake) Span() int { return int(s.Length - s.Repeats) }

// Skips reports whether ice holds the snake still on the next tick, whatever its move.
func (s *Snake) Skips() bool { return s.Frozen != 0 && s.Frozen&1 == 0 }

// Skipped reports whether ice held the snake still on the last tick.
func (s *Snake) Skipped() bool { return s.Frozen&1 != 0 }

// Reverses reports whether d leads back into the neck. A snake stacked on one cell has none.
func (s *Snake) Reverses(d Dir) bool { return d == s.Heading.Opposite() && s.Span() > 1 }

// State is a round at one instant. It holds no pointers, so assignment copies it,
// and no random source, so a search cannot learn where apples will appear.
type State struct {
	Bodies [2]Bitboard
	Apples Bitboard        // all that can be eaten: ItemAt tells them apart
	Walls  Bitboard        // obstacles, stones and the ends of portals
	Stones [2]Bitboard     // of Walls, those that each snake left behind, and can break through
	trail  [MaxSide]uint64 // two bits a cell: the way towards the head
	Snakes [2]Snake

	Golden, Pickup Prize
	portals        portals

	Tick      Tick  // the last tick played
	Overtime  Tick  // the first tick of overtime, or 0 for none
	MaxHealth int16 // 0 turns hunger off
	Size      Size
	Wrap      bool
	Solo      bool

	ExtraGrowth uint8 // the cells that an apple adds beyond the first
}

var seats = [2]Seat{One, Two}

// Seats lists the seats in play.
func (s *State) Seats() []Seat {
	if s.Solo {
		return seats[:1]
	}
	return seats[:]
}

// Trail is the move that the snake on c made from there. A head has made none yet.
func (s *State) Trail(c Cell) Dir { return Dir(s.trail[c.Y&31] >> (c.X & 31 * 2) & 3) }

func (s *State) setTrail(c Cell, d Dir) {
	row, shift := &s.trail[c.Y&31], c.X&31*2
	*row = *row&^(3<<shift) | uint64(d)<<shift
}

// Body yields a snake's distinct cells from the tail to the head.
func (s *State) Body(seat Seat) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		snake := &s.Snakes[seat]
		c := snake.Tail
		for range snake.Span() {
			if !yield(c) {
				return
			}
			c = s.Next(c, s.Trail(c))
		}
	}
}

// List is a snake as the rules describe it: head first, with the last cell repeated.
func (s *State) List(seat Seat) []Cell {
	snake := &s.Snakes[seat]
	cells := slices.AppendSeq(slices.Repeat([]Cell{snake.Tail}, int(snake.Repeats)), s.Body(seat))
	slices.Reverse(cells)
	return cells
}

// Clear is the set of cells that hold no snake or wall.
func (s *State) Clear() Bitboard {
	cells := s.Size.Cells()
	for y := range s.Size.H {
		cells[y] &^= s.Bodies[One][y] | s.Bodies[Two][y] | s.Walls[y]
	}
	return cells
}

// Free is the set of clear cells that hold nothing to eat, and await no golden apple.
func (s *State) Free() Bitboard {
	free := s.Clear()
	for y := range s.Size.H {
		free[y] &^= s.Apples[y]
	}
	if s.Coming() {
		free.Remove(s.Golden.Cell)
	}
	return free
}

// AllStones is both snakes' Stones.
func (s *State) AllStones() Bitboard {
	stones := s.Stones[One]
	for y := range s.Size.H {
		stones[y] |= s.Stones[Two][y]
	}
	return stones
}

// Obstacles is the Walls that are neither stones nor portals. It stays the same all round.
func (s *State) Obstacles() Bitboard {
	obstacles, stones := s.Walls, s.AllStones()
	for y := range obstacles {
		obstacles[y] &^= stones[y]
	}
	for _, portal := range s.Portals() {
		obstacles.Remove(portal[0])
		obstacles.Remove(portal[1])
	}
	return obstacles
}

// InOvertime reports whether the last tick played was one of overtime.
func (s *State) InOvertime() bool { return s.Overtime != 0 && s.Tick >= s.Overtime }

// Longer names the snake that would win a head-on, if either would.
func (s *State) Longer() (seat Seat, ok bool) {
	lead := s.Snakes[One].Length - s.Snakes[Two].Length
	if lead < 0 {
		seat = Two
	}
	return seat, lead != 0 && !s.Solo
}

// Place lays a snake with full health in an empty seat, from a list like List's.
// A snake stacked on one cell heads for the centre. After an error s is unusable.
func (s *State) Place(seat Seat, cells []Cell) error {
	if len(cells) < MinLength {
		return fmt.Errorf("a snake needs at least %d cells", MinLength)
	}
	tail := cells[len(cells)-1]
	span := len(cells)
	for span > 1 && cells[span-2] == tail {
		span--
	}
	snake := &s.Snakes[seat]
	*snake = Snake{
		Head: cells[0], Tail: tail, Heading: s.towardsCentre(tail), Health: s.MaxHealth,
		Length: int32(len(cells)), Repeats: int32(len(cells) - span),
	}
	free := s.Free()
	for i, c := range slices.Backward(cells[:span]) {
		if !s.Size.Contains(c) {
			return errors.New("a snake lies off the board")
		}
		if !free.Has(c) {
			return errors.New("a snake lies on a cell that is already taken")
		}
		free.Remove(c)
		s.Bodies[seat].Add(c)
		if i == 0 {
			break
		}
		way := slices.IndexFunc(Dirs[:], func(d Dir) bool { return s.Next(c, d) == cells[i-1] })
		if way < 0 {
			return errors.New("a snake has a gap between two of its cells")
		}
		snake.Heading = Dirs[way]
		s.setTrail(c, snake.Heading)
	}
	return nil
}

func (s *State) towardsCentre(c Cell) Dir {
	image := s.Size.HalfTurn(c)
	dx, dy := image.X-c.X, image.Y-c.Y
	switch {
	case dx >= max(dy, -dy):
		return Right
	case -dx >= max(dy, -dy):
		return Left
	case dy > 0:
		return Down
	}
	return Up
}
