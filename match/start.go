package match

import "slices"

const (
	topStartRow = 2
	minSpan     = 4 // a snake is laid out this far before the rest is coiled
	runway      = 4 // cells without an obstacle ahead of a starting head
)

// Start is how the snakes and the first apples are laid out.
type Start uint8

// The starts.
const (
	Straight Start = iota // half-turn images of each other
	Stacked               // Battlesnake's: each on one cell
)

var starts = []Start{Straight, Stacked}

func (s Start) String() string { return [...]string{"straight", "stacked"}[s] }

// MarshalText implements encoding.TextMarshaler.
func (s Start) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Start) UnmarshalText(text []byte) (err error) {
	*s, err = ByName("start", string(text), starts)
	return err
}

// startState lays out a round of valid rules.
func startState(rules Rules, layout Map, random *Random) State {
	s := State{
		Size: rules.Size, Wrap: rules.Wrap, Solo: rules.Solo, Walls: layout.Walls(rules.Size),
		Overtime: rules.Overtime, MaxHealth: rules.Health,
		ExtraGrowth: uint8(rules.Growth - 1),
	}
	for _, portal := range layout.portals.all() {
		s.AddPortal(portal)
	}
	if rules.Start == Stacked {
		s.startStacked(rules.Lengths, random)
	} else {
		s.startStraight(rules.Lengths, random)
		s.placeApplePairs(rules.Apples, random)
	}
	return s
}

func (s *State) mustPlace(seat Seat, cells []Cell) {
	if err := s.Place(seat, cells); err != nil {
		panic("match: valid rules gave an impossible start: " + err.Error())
	}
}

// berth is where the first snake may start: on any of rows, from tailX and at most span cells long.
type berth struct {
	rows        []int
	tailX, span int
}

// findBerth looks in the top half for room to lay a snake of that length with a runway ahead,
// as far left and as uncoiled as the walls allow. Only a drawn map makes it look past its first try.
func findBerth(size Size, walls *Bitboard, length int) (b berth, ok bool) {
	w := int(size.W)
	for b.span = min(length, max(minSpan, w/2-2)); b.span >= min(length, minSpan); b.span-- {
		for b.tailX = min(w/12, 1); b.tailX <= max(w-b.span-runway, w/12); b.tailX++ {
			needed := (uint32(1)<<(b.span+runway) - 1) << b.tailX
			for y := topStartRow; y < int(size.H)/2; y++ {
				if walls[y]&needed == 0 {
					b.rows = append(b.rows, y)
				}
			}
			if b.rows != nil {
				return b, true
			}
		}
	}
	return b, false
}

// startStraight lays the snakes as half-turn images. What does not fit is coiled on the tail.
func (s *State) startStraight(lengths [2]int, random *Random) {
	b, _ := findBerth(s.Size, &s.Walls, max(lengths[One], lengths[Two])) // every map has one
	y := b.rows[random.IntN(len(b.rows))]
	for _, seat := range s.Seats() {
		cells := make([]Cell, lengths[seat])
		for i := range cells {
			cells[i] = At(b.tailX+max(min(len(cells), b.span)-1-i, 0), y)
			if seat == Two {
				cells[i] = s.Size.HalfTurn(cells[i])
			}
		}
		s.mustPlace(seat, cells)
	}
}

func (s *State) placeApplePairs(apples int, random *Random) {
	free := s.Free()
	var paired Bitboard
	for c := range free.All() {
		if image := s.Size.HalfTurn(c); image != c && free.Has(image) {
			paired.Add(c)
		}
	}
	for range apples / 2 {
		if c, ok := random.pick(&paired); ok {
			for _, apple := range [2]Cell{c, s.Size.HalfTurn(c)} {
				s.Apples.Add(apple)
				paired.Remove(apple)
			}
		}
	}
	if centre := s.centre(); apples%2 == 1 && s.Size.HalfTurn(centre) == centre && free.Has(centre) {
		s.Apples.Add(centre)
	}
}

func (s *State) centre() Cell { return Cell{s.Size.W / 2, s.Size.H / 2} }

// startStacked is Battlesnake's start: two corners or two side midpoints, an apple
// diagonally beside each snake, and one in the centre.
func (s *State) startStacked(lengths [2]int, random *Random) {
	near, mid, far := int8(1), s.Size.W/2, s.Size.W-2
	spots := [2][]Cell{
		{{near, near}, {far, near}, {near, far}, {far, far}},
		{{mid, near}, {near, mid}, {far, mid}, {mid, far}},
	}[random.IntN(2)]
	for _, seat := range seats {
		i := random.IntN(len(spots))
		s.mustPlace(seat, slices.Repeat(spots[i:i+1], lengths[seat]))
		spots = slices.Delete(spots, i, i+1)
	}
	for _, snake := range s.Snakes {
		// The apple lies on an edge, though not in a corner.
		var beside Bitboard
		for _, d := range Dirs {
			c := s.Next(s.Next(snake.Head, d), (d+1)&3)
			if (c.X == 0 || c.X == far+1) != (c.Y == 0 || c.Y == far+1) && !s.Apples.Has(c) {
				beside.Add(c)
			}
		}
		if c, ok := random.pick(&beside); ok {
			s.Apples.Add(c)
		}
	}
	s.Apples.Add(s.centre())
}
