package match

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"
)

// The sides of a board lie between these, so that a row fits a uint32.
const (
	MinSide = 7
	MaxSide = 32
)

// Dir is a heading on the screen. The values run clockwise.
type Dir uint8

// The four headings.
const (
	Up Dir = iota
	Right
	Down
	Left
)

// Dirs lists every heading.
var Dirs = [4]Dir{Up, Right, Down, Left}

var offsets = [4]Cell{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}

// Opposite is the reversal of d.
func (d Dir) Opposite() Dir { return d ^ 2 }

// Offset is the change of position that one move makes.
func (d Dir) Offset() Cell { return offsets[d&3] }

func (d Dir) String() string { return [...]string{"up", "right", "down", "left"}[d] }

// arrows spells the headings in pictures of a board.
const arrows = "^>v<"

// Arrow is the character that stands for d in a picture.
func (d Dir) Arrow() byte { return arrows[d&3] }

// DirOfArrow is the heading that a character stands for, if it is an arrow.
func DirOfArrow(mark byte) (d Dir, ok bool) {
	i := strings.IndexByte(arrows, mark)
	return Dir(i & 3), i >= 0
}

// Cell is a position. (0,0) is the top-left cell and Y grows downwards.
type Cell struct{ X, Y int8 }

// At is the cell in column x of row y.
func At(x, y int) Cell { return Cell{int8(x), int8(y)} }

// Size is the extent of a board in cells. As text it reads "25x25".
type Size struct{ W, H int8 }

// Contains reports whether c lies on the board.
func (s Size) Contains(c Cell) bool { return uint8(c.X) < uint8(s.W) && uint8(c.Y) < uint8(s.H) }

// HalfTurn is the image of c when the board is turned about its centre.
func (s Size) HalfTurn(c Cell) Cell { return Cell{s.W - 1 - c.X, s.H - 1 - c.Y} }

// Area is the number of cells.
func (s Size) Area() int { return int(s.W) * int(s.H) }

// Cells is the set of all cells.
func (s Size) Cells() (all Bitboard) {
	for y := range s.H {
		all[y] = 1<<s.W - 1
	}
	return all
}

// NewSize checks that a board of w by h cells can be played on.
func NewSize(w, h int) (Size, error) {
	if min(w, h) < MinSide || max(w, h) > MaxSide {
		return Size{}, fmt.Errorf("size %dx%d is out of range: each side must be from %d to %d", w, h, MinSide, MaxSide)
	}
	return Size{int8(w), int8(h)}, nil
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.W, s.H) }

// MarshalText implements encoding.TextMarshaler.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Size) UnmarshalText(text []byte) (err error) {
	width, height, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(string(text)), "×", "x"), "x")
	w, errW := strconv.Atoi(strings.TrimSpace(width))
	h, errH := strconv.Atoi(strings.TrimSpace(height))
	if errW != nil || errH != nil {
		return fmt.Errorf("%q is not a size: write WIDTHxHEIGHT, such as 25x25", text)
	}
	*s, err = NewSize(w, h)
	return err
}

// Bitboard is a set of cells: bit X of row Y. Its methods take cells on the board only.
type Bitboard [MaxSide]uint32

// Has reports whether c is in the set.
func (b *Bitboard) Has(c Cell) bool { return b[c.Y&31]>>(c.X&31)&1 != 0 }

// Add puts c in the set.
func (b *Bitboard) Add(c Cell) { b[c.Y&31] |= 1 << (c.X & 31) }

// Remove takes c out of the set.
func (b *Bitboard) Remove(c Cell) { b[c.Y&31] &^= 1 << (c.X & 31) }

// Count is the number of cells in the set.
func (b *Bitboard) Count() (n int) {
	for _, row := range b {
		n += bits.OnesCount32(row)
	}
	return n
}

// All yields the cells in reading order.
func (b *Bitboard) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y, row := range b {
			for ; row != 0; row &= row - 1 {
				if !yield(At(bits.TrailingZeros32(row), y)) {
					return
				}
			}
		}
	}
}
