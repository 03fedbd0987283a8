package match

import "strings"

// Item is something to eat. Each feeds a snake as an apple does, and all but Apple do more.
type Item uint8

// The items. Ice, Stone and Crown are the pick-ups.
const (
	Nothing Item = iota
	Apple
	Golden // counts as GoldenWorth apples
	Ice    // the rival skips every other tick, for IceTicks
	Stone  // the last StoneCells of the tail stay behind as a wall that only this snake can break, and it grows them back
	Crown  // the snake grows until it is CrownLead longer than its rival
)

// What the items do.
const (
	GoldenWorth = 3
	IceTicks    = 32 // even, so that the first of them is skipped and the last is not
	StoneCells  = 10
	CrownLead   = 6 // cells
)

func (i Item) String() string { return [...]string{"", "apple", "golden", "ice", "stone", "crown"}[i] }

// Prize is an item that is more than an apple, and where it is. The zero value is none.
type Prize struct {
	Item Item
	Cell Cell
	Due  Tick // it lies among the Apples once this tick is played; a snake on its cell puts that off
}

// Coming reports whether a golden apple is announced, and not yet there to be eaten.
func (s *State) Coming() bool { return s.Golden.Due > s.Tick }

// ItemAt is what lies on c, to be eaten now.
func (s *State) ItemAt(c Cell) Item {
	switch {
	case !s.Size.Contains(c) || !s.Apples.Has(c):
		return Nothing
	case s.Golden.on(c):
		return Golden
	case s.Pickup.on(c):
		return s.Pickup.Item
	}
	return Apple
}

// PlainApples is the number of Apples that are no prize.
func (s *State) PlainApples() int {
	apples := s.Apples.Count()
	if s.Golden.Item != Nothing && !s.Coming() {
		apples--
	}
	if s.Pickup.Item != Nothing {
		apples--
	}
	return apples
}

func (p *Prize) on(c Cell) bool { return p.Item != Nothing && p.Cell == c }

// Pickups is a set of pick-ups. As text it reads "ice,stone", or "none".
type Pickups uint8

// The smallest and the largest set.
const (
	NoPickups  Pickups = 0
	AllPickups Pickups = 1<<Ice | 1<<Stone | 1<<Crown
)

// PickupItems lists every pick-up.
var PickupItems = []Item{Ice, Stone, Crown}

// Only is the set of one pick-up.
func Only(item Item) Pickups { return 1 << item }

// Has reports whether item is in the set.
func (p Pickups) Has(item Item) bool { return p&Only(item) != 0 }

func (p Pickups) String() string {
	if p == NoPickups {
		return "none"
	}
	var names []string
	for _, item := range PickupItems {
		if p.Has(item) {
			names = append(names, item.String())
		}
	}
	return strings.Join(names, ",")
}

// MarshalText implements encoding.TextMarshaler.
func (p Pickups) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Pickups) UnmarshalText(text []byte) error {
	*p = NoPickups
	for name := range strings.SplitSeq(string(text), ",") {
		named, err := ByName("pick-up", name, []Pickups{NoPickups, Only(Ice), Only(Stone), Only(Crown)})
		if err != nil {
			return err
		}
		*p |= named
	}
	return nil
}
