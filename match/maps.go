package match

// Map names a layout of obstacles, which scales to the board.
type Map uint8

// The maps.
const (
	Open Map = iota
	Pillars
	Cross
	Corners
	Lanes
	Rooms
	Orchard
)

// Maps lists every map.
var Maps = []Map{Open, Pillars, Cross, Corners, Lanes, Rooms, Orchard}

const minMapSide = 13

func (m Map) String() string {
	return [...]string{"open", "pillars", "cross", "corners", "lanes", "rooms", "orchard"}[m]
}

// MarshalText implements encoding.TextMarshaler.
func (m Map) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Map) UnmarshalText(text []byte) (err error) {
	*m, err = ByName("map", string(text), Maps)
	return err
}

// Walls is the map's obstacles on a board. One quarter is mirrored to the others, so every
// map is fair under a half turn.
func (m Map) Walls(size Size) (walls Bitboard) {
	w, h := int(size.W), int(size.H)
	for y := range h {
		for x := range w {
			if m.blocks(min(x, w-1-x), min(y, h-1-y), (w-1)/2, (h-1)/2) {
				walls.Add(At(x, y))
			}
		}
	}
	return walls
}

// blocks describes the top-left quarter, whose last cell is (midX, midY).
// Every map leaves topStartRow clear, so that there is always a row to start on.
func (m Map) blocks(x, y, midX, midY int) bool {
	left, top := max(midX/2, 3), max(midY/2, 3)
	switch m {
	case Pillars:
		return x >= left && x <= left+midX/8 && y >= top && y <= top+midY/8
	case Cross:
		return x == midX && y >= top && y < midY-1 || y == midY && x >= left && x < midX-1
	case Corners:
		return x == left && y >= top && y <= top+midY/4 || y == top && x >= left && x <= left+midX/4
	case Lanes:
		return y == (2*midY+1)/3 && x >= 3 && x < midX-1
	case Rooms:
		door := x >= left-1 && x <= left+1
		return y == midY && !door && x < midX-1 || x == midX && (y < topStartRow || y > top && y < midY-1)
	case Orchard:
		return x >= 3 && y >= 3 && (midX-x)%4 == 2 && (midY-y)%4 == 2
	case Open:
	}
	return false
}
