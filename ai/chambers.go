package ai

import (
	"math/bits"

	"snakeduel/match"
)

// surveyor divides a region into chambers, in which no single cell parts two others. A path can
// leave each by one door only, so it has only one chain of them to fill.
//
// It is Tarjan's walk for cut vertices, but only a cell that forks can be one. So it steps on those
// alone, and sweeps up all that lies between them a row at a time.
type surveyor struct {
	maze
	region, border nodes // set by the caller

	doors, unswept nodes // the region's forks, and what is left of the rest
	pending        [3 * maxNodes]doorRow
	pendingCount   int

	// Each is of this walk only if it is later than began.
	visited, touched [maxNodes]moment // when a door was stepped on, and when it was first swept past
	began, now       moment

	found plan
}

// moment orders the steps of a walk.
type moment uint32

type doorRow struct{ row, doors uint32 }

// plan is what a path from one cell can make of a region, in moves.
type plan struct {
	longest   int // no path is longer
	viaBorder int // nor is any that touches the border
	home      int // the cells of the longest's first chamber
	pieces    int // doors, and spaces between them
	contested int // the cells of the largest chamber on the border
}

// chamber is as much of one as a walk has been through.
type chamber struct {
	earliest moment   // the first step that it leads back to
	cells    [2]int16 // by shade
	beyond   [2]int16 // the most moves after leaving it, by the shade of the door
	toBorder int16    // the same for paths that touch the border, or below 0
	onBorder bool
}

const unreachable = -2 * maxNodes

// survey plans paths from a cell of the region.
func (s *surveyor) survey(from node) plan {
	if s.now > 1<<31 {
		s.visited, s.touched, s.now = [maxNodes]moment{}, [maxNodes]moment{}, 0
	}
	s.began, s.found = s.now, plan{}
	for y := 1; y <= int(s.size.H&63) && y < mazeRows-1; y++ {
		row := s.region[y]
		s.doors[y] = row & (forks(s.region[y-1], row, s.region[y+1]) | s.leaping[y])
		s.unswept[y] = row &^ s.doors[y]
	}
	s.doors[s.size.H+1], s.unswept[s.size.H+1] = 0, 0
	s.doors[from.row()] |= from.bit()
	s.unswept[from.row()] &^= from.bit()

	start := s.step(from)
	s.found.longest, s.found.viaBorder = int(start.beyond[from.shade()]), max(int(start.toBorder), 0)
	s.found.pieces = int(s.now - s.began)
	return s.found
}

// forks is the cells of a row with two open neighbours that are not joined within its nine cells.
func forks(above, row, below uint32) uint32 {
	left, right := row<<1, row>>1
	a, b, c, d := above&^(above>>1&right), right&^(below>>1&below), below&^(below<<1&left), left&^(above<<1&above)
	return a&b | c&d | (a|b)&(c|d)
}

// step walks on from a door.
func (s *surveyor) step(at node) (here chamber) {
	s.now++
	now, shade := s.now, at.shade()
	s.visited[at] = now
	here = chamber{earliest: now, toBorder: unreachable, onBorder: s.border.has(at)}
	if here.cells[shade] = 1; s.touched[at] > s.began {
		here.earliest = s.touched[at]
	}
	for _, next := range &s.next[at] {
		var there chamber
		switch {
		case s.unswept.has(next):
			there = s.sweep(next)
		case !s.doors.has(next):
			continue
		case s.visited[next] > s.began:
			here.earliest = min(here.earliest, s.visited[next])
			continue
		default:
			there = s.step(next)
		}
		if there.earliest < now {
			here.join(&there)
			continue
		}
		moves, cells := s.through(&there, shade), there.cells[0]+there.cells[1]
		if now == s.began+1 && moves > here.beyond[shade] {
			s.found.home = int(cells)
		}
		here.beyond[shade], here.toBorder = max(here.beyond[shade], moves), max(here.toBorder, there.toBorder+cells)
		if there.onBorder {
			here.toBorder, s.found.contested = max(here.toBorder, moves), max(s.found.contested, int(cells))
		}
	}
	return here
}

// sweep takes in all that a cell leads to short of a door, and walks on from those.
func (s *surveyor) sweep(from node) (here chamber) {
	s.now++
	now, first := s.now, s.pendingCount
	here = chamber{earliest: now, toBorder: unreachable}
	s.sweepRow(from.row(), from.bit(), &here)
	for _, pending := range s.pending[first:s.pendingCount] {
		for doors := pending.doors; doors != 0; doors &= doors - 1 {
			door := node(pending.row)*match.MaxSide + node(bits.TrailingZeros32(doors))
			if s.visited[door] > s.began {
				here.earliest = min(here.earliest, s.visited[door])
			} else if s.touched[door] <= s.began {
				s.touched[door] = now
			}
		}
	}
	for _, pending := range s.pending[first:s.pendingCount] {
		for doors := pending.doors; doors != 0; doors &= doors - 1 {
			if door := node(pending.row)*match.MaxSide + node(bits.TrailingZeros32(doors)); s.visited[door] <= s.began {
				there := s.step(door)
				here.join(&there)
			}
		}
	}
	s.pendingCount = first
	return here
}

func (s *surveyor) sweepRow(y int, seeds uint32, here *chamber) {
	up, down := (y-1)&(mazeRows-1), (y+1)&(mazeRows-1)
	y &= mazeRows - 1
	run := runsAt(seeds, s.unswept[y])
	s.unswept[y] &^= run
	dark := bits.OnesCount32(run & (0xaaaaaaaa >> (y & 1)))
	here.cells[1] += int16(dark)
	here.cells[0] += int16(bits.OnesCount32(run) - dark)
	here.onBorder = here.onBorder || run&s.border[y] != 0
	s.note(up, run)
	s.note(y, run<<1|run>>1)
	s.note(down, run)
	if seeds := run & s.unswept[up]; seeds != 0 {
		s.sweepRow(up, seeds, here)
	}
	if seeds := run & s.unswept[down]; seeds != 0 {
		s.sweepRow(down, seeds, here)
	}
}

// note keeps the doors among some cells of a row, if there are any.
func (s *surveyor) note(y int, cells uint32) {
	doors := cells & s.doors[y]
	s.pending[s.pendingCount] = doorRow{uint32(y), doors}
	s.pendingCount += count(doors != 0)
}

// runsAt is the unbroken runs of a row that hold a seed.
func runsAt(seeds, row uint32) uint32 {
	runs := seeds | ((row+seeds)^row)&row // a carry runs up to the end
	runs, row = runs|runs>>1&row, row&(row>>1)
	runs, row = runs|runs>>2&row, row&(row>>2)
	runs, row = runs|runs>>4&row, row&(row>>4)
	runs, row = runs|runs>>8&row, row&(row>>8)
	return runs | runs>>16&row
}

func (c *chamber) join(part *chamber) {
	c.earliest, c.toBorder, c.onBorder = min(c.earliest, part.earliest), max(c.toBorder, part.toBorder), c.onBorder || part.onBorder
	for shade := range c.cells {
		c.cells[shade] += part.cells[shade]
		c.beyond[shade] = max(c.beyond[shade], part.beyond[shade])
	}
}

// through is the most moves into a chamber and on, from a door of that shade. A path takes the
// shades by turns.
func (s *surveyor) through(c *chamber, door int) int16 {
	same, other := c.cells[door&1], c.cells[^door&1]
	if !s.chequered {
		return same + other + max(c.beyond[0], c.beyond[1])
	}
	return max(2*min(other, same+1)-1+c.beyond[^door&1], 2*min(other, same)+c.beyond[door&1])
}
