package match

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The limits of a drawn map.
const (
	MaxMapBytes = 64 << 10
	maxMapName  = 24 // characters
	minLeap     = 4  // between a portal's ends: any nearer, and two moves could lead to one cell
)

// The marks of a drawing. Any letter or digit is one end of a portal.
const (
	openMark    = '.'
	wallMark    = '#'
	commentMark = ";"
)

// MapError is what is wrong with a drawing, and where. Lines and columns count from 1.
type MapError struct {
	Line, Column int
	Problem      string
}

func (e *MapError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Problem)
}

// spot is a place in a drawing's text.
type spot struct{ line, column int }

func (s spot) errorf(format string, args ...any) error {
	return &MapError{s.line, s.column, fmt.Sprintf(format, args...)}
}

// draft is a drawing that has been read but not yet checked.
type draft struct {
	Map
	spots [][]spot // of each row's cells, and then of its end
	marks []rune   // of each portal
}

// ParseMap reads a map as a person draws it, and checks that it is fair and can be played. What is
// wrong with the drawing itself is a *MapError.
func ParseMap(name, text string) (Map, error) {
	if len(text) > MaxMapBytes {
		return Map{}, fmt.Errorf("a map may be at most %d KiB", MaxMapBytes>>10)
	}
	d := draft{Map: Map{name: mapName(name)}}
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))
	for i, line := range strings.Split(lines, "\n") {
		if err := d.readLine(i+1, line); err != nil {
			return Map{}, err
		}
	}
	for _, check := range []func() error{d.checkSize, d.checkPortals, d.checkFair, d.checkStart, d.checkConnected} {
		if err := check(); err != nil {
			return Map{}, err
		}
	}
	return d.Map, nil
}

func mapName(name string) string {
	letters := []rune(strings.TrimSpace(strings.Map(func(c rune) rune {
		if unicode.IsPrint(c) {
			return c
		}
		return -1
	}, name)))
	if len(letters) == 0 {
		return "unnamed"
	}
	return strings.TrimSpace(string(letters[:min(len(letters), maxMapName)]))
}

func (d *draft) readLine(number int, line string) error {
	line, _, _ = strings.Cut(line, commentMark)
	var row []spot
	for i, mark := range []rune(line) {
		if unicode.IsSpace(mark) {
			continue
		}
		at, c := spot{number, i + 1}, At(len(row), len(d.spots))
		if max(c.X, c.Y) == MaxSide {
			return at.errorf("the map is too large: each side must be from %d to %d cells", MinSide, MaxSide)
		}
		if err := d.readCell(at, c, mark); err != nil {
			return err
		}
		row = append(row, at)
	}
	if len(row) > 0 {
		d.size = Size{max(d.size.W, int8(len(row))), d.size.H + 1}
		d.spots = append(d.spots, append(row, spot{number, row[len(row)-1].column + 1}))
	}
	return nil
}

func (d *draft) readCell(at spot, c Cell, mark rune) error {
	switch {
	case mark == openMark:
		return nil
	case mark == wallMark:
		d.walls.Add(c)
		return nil
	case !unicode.IsLetter(mark) && !unicode.IsDigit(mark):
		return at.errorf("%q means nothing here: write %c for an open cell, %c for a wall, and a letter or digit for each end of a portal", mark, openMark, wallMark)
	}
	for i, known := range d.marks {
		if portal := &d.portals.list[i]; known == mark && portal[0] == portal[1] {
			portal[1] = c
			return nil
		} else if known == mark {
			return at.errorf("portal %c has a third end: it must have two, and a wall is written %c", mark, wallMark)
		}
	}
	if len(d.marks) == MaxPortals {
		return at.errorf("%c would be one portal too many: a map has at most %d, and a comment starts with %s", mark, MaxPortals, commentMark)
	}
	d.marks = append(d.marks, mark)
	d.portals.add(Portal{c, c})
	return nil
}

// spotOf is where a cell is written, or for one that a short line leaves out, that line's end.
func (d *draft) spotOf(c Cell) spot {
	row := d.spots[c.Y]
	return row[min(int(c.X), len(row)-1)]
}

// board is the drawing with nothing on it.
func (d *draft) board() *State {
	board := &State{Size: d.size, Walls: d.walls}
	for _, portal := range d.portals.all() {
		board.AddPortal(portal)
	}
	return board
}

func (d *draft) checkSize() error {
	if d.size.H == 0 {
		return spot{1, 1}.errorf("there is no map: draw rows of %c and %c", openMark, wallMark)
	}
	if min(d.size.W, d.size.H) < MinSide {
		return d.spotOf(Cell{d.size.W, d.size.H - 1}).errorf("the map is only %v: each side must be from %d to %d cells, and an open cell is written %c", d.size, MinSide, MaxSide, openMark)
	}
	return nil
}

func (d *draft) checkPortals() error {
	board := d.board()
	for i, portal := range d.portals.all() {
		dx, dy := portal[0].X-portal[1].X, portal[0].Y-portal[1].Y
		switch leap := max(dx, -dx) + max(dy, -dy); {
		case leap == 0:
			return d.spotOf(portal[0]).errorf("portal %c has only one end: write it twice", d.marks[i])
		case leap < minLeap:
			return d.spotOf(portal[1]).errorf("the ends of portal %c are too close: put them at least %d cells apart", d.marks[i], minLeap)
		}
		for end, mouth := range portal {
			for _, way := range Dirs {
				if !board.IsWall(board.beside(mouth, way.Opposite())) && board.IsWall(board.beside(portal[1-end], way)) {
					return d.spotOf(mouth).errorf("a snake that goes %v into portal %c would come out in a wall", way, d.marks[i])
				}
			}
		}
	}
	return nil
}

// checkFair holds the map to look the same from both seats, whose starts are half-turn images.
func (d *draft) checkFair() error {
	const unfair = "the map is unfair: it must look the same when turned upside down, but "
	for c := range d.walls.All() {
		if image := d.size.HalfTurn(c); !d.walls.Has(image) {
			at := d.spotOf(image)
			return d.spotOf(c).errorf(unfair+"this wall has no twin at line %d, column %d", at.line, at.column)
		}
	}
	for i, portal := range d.portals.all() {
		if other, ok := d.portals.twin(d.size.HalfTurn(portal[0])); !ok || other != d.size.HalfTurn(portal[1]) {
			at, to := d.spotOf(d.size.HalfTurn(portal[0])), d.spotOf(d.size.HalfTurn(portal[1]))
			return d.spotOf(portal[0]).errorf(unfair+"portal %c has no twin from line %d, column %d to line %d, column %d", d.marks[i], at.line, at.column, to.line, to.column)
		}
	}
	return nil
}

func (d *draft) checkStart() error {
	if _, ok := findBerth(d.size, &d.board().Walls, minSpan); !ok {
		return d.spotOf(At(0, topStartRow)).errorf("the snakes have no room to start: this row, or a later one above the middle, needs %d open cells in a line", min(minSpan+runway, int(d.size.W)))
	}
	return nil
}

func (d *draft) checkConnected() error {
	board := d.board()
	start, _ := findBerth(d.size, &board.Walls, minSpan)
	open := board.Clear()
	reached := board.Reach(At(start.tailX, start.rows[0]), &open)
	for c := range open.All() {
		if !reached.Has(c) {
			return d.spotOf(c).errorf("this cell is walled off from the rest: open a way to it, or fill it with %c", wallMark)
		}
	}
	return nil
}

// drawing is the text that ParseMap reads as m.
func (m Map) drawing() string {
	rows := make([][]byte, m.size.H)
	for y := range rows {
		rows[y] = []byte(strings.Repeat(string(openMark), int(m.size.W)) + "\n")
	}
	for c := range m.walls.All() {
		rows[c.Y][c.X] = wallMark
	}
	for i, portal := range m.portals.all() {
		for _, c := range portal {
			rows[c.Y][c.X] = 'A' + byte(i)
		}
	}
	return string(slices.Concat(rows...))
}
