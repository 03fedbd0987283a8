package match

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
)

// Map is a board's obstacles and portals: a pattern that scales to the board, or a drawing, which
// has a size of its own. It carries all of that, and can be compared with ==.
type Map struct {
	name    string
	pattern pattern

	size    Size // zero unless it is drawn
	walls   Bitboard
	portals portals
}

// The maps that are not drawings.
var (
	Open    = Map{}
	Pillars = Map{name: "pillars", pattern: pillars}
	Cross   = Map{name: "cross", pattern: cross}
	Corners = Map{name: "corners", pattern: corners}
	Lanes   = Map{name: "lanes", pattern: lanes}
	Rooms   = Map{name: "rooms", pattern: rooms}
	Orchard = Map{name: "orchard", pattern: orchard}

	// Tour stands for another of the WideMaps each round.
	Tour = Map{name: "tour", size: wide}
)

//go:embed maps/*.txt
var drawings embed.FS

var (
	// ScalingMaps lists the maps that fit any large enough board, from the open one.
	ScalingMaps = []Map{Open, Pillars, Cross, Corners, Lanes, Rooms, Orchard}

	// WideMaps lists the built-in drawings. Files name them and the Tour, so neither they nor this
	// list may ever change: a new drawing needs a new name, and a list of its own.
	WideMaps = builtIn("plaza", "slalom", "pinwheel", "islands", "bridges", "garden", "stairs", "stadium", "wormhole", "twins", "tunnels", "vault")

	// Maps lists every map that has a name.
	Maps = slices.Concat(ScalingMaps, []Map{Tour}, WideMaps)
)

func builtIn(names ...string) (maps []Map) {
	for _, name := range names {
		text, readErr := drawings.ReadFile("maps/" + name + ".txt")
		m, err := ParseMap(name, string(text))
		if err = cmp.Or(readErr, err); err != nil {
			panic(fmt.Sprintf("match: the built-in map %s: %v", name, err))
		}
		maps = append(maps, m)
	}
	return maps
}

// tourStop goes through the WideMaps in an order that the seed shuffles.
func tourStop(seed Seed, round int) Map {
	random, order := stream(seed, 0, tourOrder), make([]int, len(WideMaps))
	for i := range order {
		j := random.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	return WideMaps[order[(round-1)%len(order)]]
}

// String is the map's name, which is safe to show.
func (m Map) String() string { return cmp.Or(m.name, "open") }

// Equal is ==, for comparisons that cannot look at unexported fields.
func (m Map) Equal(other Map) bool { return m == other }

// Drawn reports whether the map has a size of its own.
func (m Map) Drawn() bool { return m.size != Size{} }

// Walls is the map's obstacles on a board that it fits.
func (m Map) Walls(size Size) Bitboard {
	if m.pattern == noPattern {
		return m.walls
	}
	return m.pattern.walls(size)
}

func (m Map) fits(size Size) error {
	switch {
	case m.Drawn() && size != m.size:
		return fmt.Errorf("the %v map is drawn for a board of %v, not %v: keep that size, or choose another map", m, m.size, size)
	case m.pattern != noPattern && min(size.W, size.H) < minPatternSide:
		return fmt.Errorf("the %v map needs a board of at least %dx%d", m, minPatternSide, minPatternSide)
	}
	return nil
}

// MarshalText gives the name of one of Maps. Of any other it gives the name and then, line by
// line, the whole drawing.
func (m Map) MarshalText() ([]byte, error) {
	if slices.Contains(Maps, m) {
		return []byte(m.String()), nil
	}
	return []byte(m.name + "\n" + m.drawing()), nil
}

// UnmarshalText is the reverse of MarshalText.
func (m *Map) UnmarshalText(text []byte) (err error) {
	if name, drawing, drawn := strings.Cut(strings.TrimSpace(string(text)), "\n"); drawn {
		*m, err = ParseMap(name, drawing)
	} else {
		*m, err = ByName("map", name, Maps)
	}
	return err
}
