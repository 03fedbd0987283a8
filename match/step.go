package match

// Cause is why a snake is out.
type Cause uint8

// The causes.
const (
	Alive Cause = iota
	Wall
	Self
	Rival
	HeadOn
	Starved
)

func (c Cause) String() string {
	return [...]string{"", "wall", "self", "rival", "head-on", "starved"}[c]
}

// Result is how a round or a match stands.
type Result uint8

// The results. NobodyWon is a draw, or a solo crash.
const (
	Undecided Result = iota
	OneWon
	TwoWon
	NobodyWon
)

// Won is the result in which seat wins.
func Won(seat Seat) Result { return OneWon + Result(seat) }

// Winner names the seat that won, if one did.
func (r Result) Winner() (seat Seat, ok bool) {
	if r == TwoWon {
		seat = Two
	}
	return seat, r == Won(seat)
}

// Step plays one tick of an undecided round, short of spawning apples. It does not allocate.
func (s *State) Step(moves Moves) Result {
	s.Tick++
	one, two := &s.Snakes[One], &s.Snakes[Two]
	neckOne, neckTwo := one.Head, two.Head
	headOne := s.advance(One, moves[One])
	if s.Solo {
		s.crashIntoBodies(One, headOne, false)
		s.land(One, headOne)
		return s.Result()
	}
	headTwo := s.advance(Two, moves[Two])
	swapped := headOne == neckTwo && headTwo == neckOne

	// A snake that is already out blocks nobody.
	both := one.Out|two.Out == Alive
	s.crashIntoBodies(One, headOne, both && !swapped)
	s.crashIntoBodies(Two, headTwo, both && !swapped)
	if both && (swapped || headOne == headTwo) {
		one.meet(two)
		two.meet(one)
	}
	s.land(One, headOne)
	s.land(Two, headTwo)
	if one.Out|two.Out == Alive {
		return Undecided
	}
	return s.Result()
}

// advance moves, feeds and grows one snake, and returns its new head. The head joins
// Bodies only in land, so that until then Bodies holds exactly the cells that kill.
func (s *State) advance(seat Seat, d Dir) Cell {
	snake := &s.Snakes[seat&1]
	neck, tail := snake.Head, snake.Tail
	head := s.Next(neck, d)
	s.setTrail(neck, d)
	snake.Head, snake.Heading = head, d
	if snake.Repeats > 0 {
		snake.Repeats--
	} else {
		s.Bodies[seat&1].Remove(tail)
		snake.Tail = s.Next(tail, s.Trail(tail))
	}

	if s.MaxHealth != 0 {
		snake.Health--
	}
	if s.IsWall(head) {
		snake.Out = Wall
	} else if s.Apples.Has(head) {
		snake.Score++
		snake.Health = s.MaxHealth
		snake.grow()
	}
	if s.InOvertime() {
		snake.grow()
	}
	if s.MaxHealth != 0 && snake.Health <= 0 {
		snake.Out = Starved
	}
	return head
}

func (s *Snake) grow() {
	s.Length++
	s.Repeats++
}

func (s *State) crashIntoBodies(seat Seat, head Cell, rivalBlocks bool) {
	row, bit := head.Y&31, uint32(1)<<(head.X&31)
	switch out := &s.Snakes[seat&1].Out; {
	case *out != Alive:
	case s.Bodies[seat&1][row]&bit != 0:
		*out = Self
	case rivalBlocks && s.Bodies[^seat&1][row]&bit != 0:
		*out = Rival
	}
}

func (s *Snake) meet(rival *Snake) {
	if s.Out == Alive && s.Length <= rival.Length {
		s.Out = HeadOn
	}
}

// land takes the apple only now, so that both snakes can eat the same one.
func (s *State) land(seat Seat, head Cell) {
	if s.Size.Contains(head) {
		s.Apples.Remove(head)
		s.Bodies[seat&1].Add(head)
	}
}

// Result is how the round stands.
func (s *State) Result() Result {
	oneOut, twoOut := s.Snakes[One].Out != Alive, s.Snakes[Two].Out != Alive
	switch {
	case oneOut && (twoOut || s.Solo):
		return NobodyWon
	case oneOut:
		return TwoWon
	case twoOut, s.Solo && s.filled():
		return OneWon
	}
	return Undecided
}

func (s *State) filled() bool { return int(s.Snakes[One].Length) >= s.Size.Area()-s.Walls.Count() }

// IsWall reports whether c is off the board or an obstacle.
func (s *State) IsWall(c Cell) bool { return !s.Size.Contains(c) || s.Walls.Has(c) }

// Blocked reports whether c will hold a wall or a body on the next tick, whatever the moves.
func (s *State) Blocked(c Cell) bool {
	return s.IsWall(c) || s.stays(One, c) || s.stays(Two, c)
}

func (s *State) stays(seat Seat, c Cell) bool {
	snake := &s.Snakes[seat&1]
	return s.Bodies[seat&1].Has(c) && (c != snake.Tail || snake.Repeats > 0)
}
