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
	if one.Out|two.Out != Alive {
		return s.Result()
	}
	s.breakStone(One, headOne)
	s.breakStone(Two, headTwo)
	if s.Pickup.Item != Nothing {
		s.takePickup()
	}
	if s.Golden.Item != Nothing {
		s.tendGolden()
	}
	return Undecided
}

// advance moves, feeds and grows one snake, and returns its new head. The head joins
// Bodies only in land, so that until then Bodies holds exactly the cells that kill.
func (s *State) advance(seat Seat, d Dir) Cell {
	snake := &s.Snakes[seat&1]
	head := snake.Head
	if snake.Frozen != 0 {
		snake.Frozen--
	}
	if snake.Skipped() {
		s.Bodies[seat&1].Remove(head)
	} else {
		s.setTrail(head, d)
		tail := snake.Tail
		if s.portals.count == 0 { // the compiler inlines beside but not Next, which is 3% of a search
			head, tail = s.beside(head, d), s.beside(tail, s.Trail(tail))
		} else {
			head, tail = s.Next(head, d), s.Next(tail, s.Trail(tail))
		}
		snake.Head, snake.Heading = head, d
		if snake.Repeats > 0 {
			snake.Repeats--
		} else {
			s.Bodies[seat&1].Remove(snake.Tail)
			snake.Tail = tail
		}
	}

	if s.MaxHealth != 0 {
		snake.Health--
	}
	if s.IsWall(head) {
		if !s.Breaks(seat, head) {
			snake.Out = Wall
		}
	} else if s.Apples.Has(head) {
		s.feed(snake)
	}
	if s.InOvertime() {
		snake.grow(1)
	}
	if s.MaxHealth != 0 && snake.Health <= 0 {
		snake.Out = Starved
	}
	return head
}

func (s *State) feed(snake *Snake) {
	apples := int32(1)
	if s.Golden.on(snake.Head) {
		apples = GoldenWorth
	}
	snake.Score += apples
	snake.Health = s.MaxHealth
	snake.grow(apples * (1 + int32(s.ExtraGrowth)))
}

func (s *Snake) grow(cells int32) {
	s.Length += cells
	s.Repeats += cells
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

func (s *State) breakStone(seat Seat, head Cell) {
	if stones := &s.Stones[seat&1]; stones.Has(head) {
		stones.Remove(head)
		s.Walls.Remove(head)
	}
}

// takePickup works a pick-up that a head has landed on. Both snakes have moved by then, so
// neither seat comes first.
func (s *State) takePickup() {
	for _, seat := range seats {
		snake, rival := &s.Snakes[seat], &s.Snakes[seat.Rival()]
		if !s.Pickup.on(snake.Head) {
			continue
		}
		switch s.Pickup.Item {
		case Ice:
			rival.Frozen = IceTicks
		case Stone:
			s.petrifyTail(seat)
		default:
			snake.grow(max(rival.Length+CrownLead-snake.Length, 0))
		}
		s.Pickup = Prize{}
	}
}

func (s *State) petrifyTail(seat Seat) {
	snake := &s.Snakes[seat]
	for range min(StoneCells, snake.Span()-MinLength) {
		s.Bodies[seat].Remove(snake.Tail)
		s.Walls.Add(snake.Tail)
		s.Stones[seat].Add(snake.Tail)
		snake.Tail = s.Next(snake.Tail, s.Trail(snake.Tail))
		snake.Repeats++
	}
}

// tendGolden lays the golden apple when it is due, and forgets one that is eaten or under a stone.
func (s *State) tendGolden() {
	switch golden := &s.Golden; {
	case s.Walls.Has(golden.Cell), golden.Due < s.Tick && !s.Apples.Has(golden.Cell):
		*golden = Prize{}
	case golden.Due != s.Tick:
	case s.Bodies[One].Has(golden.Cell) || s.Bodies[Two].Has(golden.Cell):
		golden.Due++
	default:
		s.Apples.Add(golden.Cell)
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

// Breaks reports whether c is a stone of that seat's own: a wall that gives way to it.
func (s *State) Breaks(seat Seat, c Cell) bool { return s.Stones[seat&1].Has(c) && s.Size.Contains(c) }

// Blocked reports whether c will hold a wall or a body on the next tick, whatever the moves.
// A head that ice holds still is neither: to move there is a head-on.
func (s *State) Blocked(c Cell) bool {
	return s.IsWall(c) || s.Bodies[One].Has(c) && s.Snakes[One].blocks(c) || s.Bodies[Two].Has(c) && s.Snakes[Two].blocks(c)
}

// blocks is Blocked for one of the snake's cells.
func (s *Snake) blocks(c Cell) bool {
	if s.Skips() {
		return c != s.Head
	}
	return c != s.Tail || s.Repeats > 0
}
