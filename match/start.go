package match

import "slices"

const (
	topStartRow = 2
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
func startState(rules Rules, random *Random) State {
	s := State{
		Size: rules.Size, Wrap: rules.Wrap, Solo: rules.Solo, Walls: rules.Map.Walls(rules.Size),
		Overtime: rules.Overtime, MaxHealth: rules.Health,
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

// startStraight lays the snakes as half-turn images. What does not fit is coiled on the tail.
func (s *State) startStraight(lengths [2]int, random *Random) {
	tailX := min(int(s.Size.W)/12, 1)
	headX := func(length int) int { return tailX + min(length, max(4, int(s.Size.W)/2-2)) - 1 }
	needed := uint32(1)<<(headX(max(lengths[One], lengths[Two]))+runway+1) - 1
	var rows []int
	for y := topStartRow; y < int(s.Size.H)/2; y++ {
		if s.Walls[y]&needed == 0 {
			rows = append(rows, y)
		}
	}
	y := rows[random.IntN(len(rows))]
	for _, seat := range s.Seats() {
		cells := make([]Cell, lengths[seat])
		for i := range cells {
			cells[i] = At(max(headX(len(cells))-i, tailX), y)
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
