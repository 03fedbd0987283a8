// Package sketch turns ASCII pictures into boards and back, so that tests read as pictures.
//
//	. . * . #      A and B are the heads, * is an apple and # an obstacle.
//	> > A B <      Each body cell is an arrow that points towards its head.
//	1 $ % i 1      $ is the golden apple, % a stone of A's and & one of B's, and i, s and c are ice, stone and a crown.
//	               A digit is each end of a portal.
package sketch

import (
	"fmt"
	"slices"
	"strings"

	"snakeduel/match"
)

const (
	heads  = "AB"
	stones = "%&"
	items  = ".*$isc" // by match.Item
)

// Board reads a picture of a walled board, and panics on a bad one. Without a B it is solo.
func Board(picture string) match.State { return parse(picture, false) }

// Wrapping is Board for a board that wraps.
func Wrapping(picture string) match.State { return parse(picture, true) }

func parse(picture string, wrap bool) match.State {
	rows := strings.Fields(strings.ReplaceAll(picture, " ", ""))
	s := match.State{
		Size: match.Size{W: int8(len(rows[0])), H: int8(len(rows))},
		Wrap: wrap, Solo: !strings.Contains(picture, "B"),
	}
	all := s.Size.Cells()
	ends := map[byte]match.Cell{}
	for c := range all.All() {
		switch mark := rows[c.Y][c.X]; mark {
		case '*', '$', 'i', 's', 'c':
			lay(&s, match.Item(strings.IndexByte(items, mark)), c)
		case '%', '&':
			s.Stones[strings.IndexByte(stones, mark)].Add(c)
			s.Walls.Add(c)
		case '#':
			s.Walls.Add(c)
		case '1', '2', '3', '4':
			if first, seen := ends[mark]; seen {
				s.AddPortal(match.Portal{first, c})
			}
			ends[mark] = c
		}
	}
	for c := range all.All() {
		if seat := strings.IndexByte(heads, rows[c.Y][c.X]); seat >= 0 {
			if err := s.Place(match.Seat(seat), follow(&s, rows, c)); err != nil {
				panic(fmt.Sprintf("sketch: %v in%s", err, picture))
			}
		}
	}
	return s
}

func lay(s *match.State, item match.Item, c match.Cell) {
	if s.Apples.Add(c); item == match.Golden {
		s.Golden = match.Prize{Item: item, Cell: c}
	} else if item != match.Apple {
		s.Pickup = match.Prize{Item: item, Cell: c}
	}
}

// follow lists the cells from c back along the arrows that point to it.
func follow(s *match.State, rows []string, c match.Cell) []match.Cell {
	for _, d := range match.Dirs {
		if from := s.Next(c, d.Opposite()); s.Size.Contains(from) && rows[from.Y][from.X] == d.Arrow() {
			return slices.Insert(follow(s, rows, from), 0, c)
		}
	}
	return []match.Cell{c}
}

// Draw is the picture of a board, one row a line.
func Draw(s *match.State) string {
	var picture strings.Builder
	all := s.Size.Cells()
	for c := range all.All() {
		picture.WriteByte(mark(s, c))
		if c.X == s.Size.W-1 {
			picture.WriteByte('\n')
		} else {
			picture.WriteByte(' ')
		}
	}
	return picture.String()
}

func mark(s *match.State, c match.Cell) byte {
	for _, seat := range s.Seats() {
		if s.Snakes[seat].Head == c {
			return heads[seat]
		} else if s.Stones[seat].Has(c) {
			return stones[seat]
		}
	}
	for i, portal := range s.Portals() {
		if slices.Contains(portal[:], c) {
			return '1' + byte(i)
		}
	}
	switch {
	case s.Walls.Has(c):
		return '#'
	case s.Bodies[match.One].Has(c), s.Bodies[match.Two].Has(c):
		return s.Trail(c).Arrow()
	}
	return items[s.ItemAt(c)]
}
