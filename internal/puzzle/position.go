package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakeduel/match"
)

// Position is a walled board with no prizes or hunger, as text:
//
//	11x9 open 3 - ee,ka cd>>v== hb<<^
//
// That is its size, map and growth, "overtime" or a dash, its apples, and the solver and the rival.
// A cell is a letter for x and one for y. A snake is its head, an arrow to each further cell, and
// an equals sign for each repeat of the last.
type Position string

const (
	inOvertime = "overtime"
	none       = "-"
	repeat     = '='
)

// PositionOf is a board on that map, with the solver's snake first.
func PositionOf(board *match.State, layout match.Map, solver match.Seat) Position {
	overtime := none
	if board.InOvertime() {
		overtime = inOvertime
	}
	var apples []string
	for c := range board.Apples.All() {
		apples = append(apples, cellText(c))
	}
	return Position(fmt.Sprintf("%v %v %d %s %s %s %s", board.Size, layout, board.ExtraGrowth+1, overtime,
		cmp.Or(strings.Join(apples, ","), none), snakeText(board, solver), snakeText(board, solver.Rival())))
}

func cellText(c match.Cell) string { return string([]byte{'a' + byte(c.X), 'a' + byte(c.Y)}) }

func snakeText(board *match.State, seat match.Seat) string {
	cells := board.List(seat)
	text := []byte(cellText(cells[0]))
	for i, c := range cells[1:] {
		if c == cells[i] {
			text = append(text, repeat)
		} else {
			text = append(text, board.Trail(c).Opposite().Arrow())
		}
	}
	return string(text)
}

// Board reads the position.
func (p Position) Board() (board match.State, err error) {
	fields := strings.Fields(string(p))
	if len(fields) != 7 || fields[3] != inOvertime && fields[3] != none {
		return board, errors.New("a position is a size, a map, growth, overtime, apples and two snakes")
	}
	sizeErr := board.Size.UnmarshalText([]byte(fields[0]))
	layout, mapErr := match.ByName("map", fields[1], match.ScalingMaps)
	growth, growthErr := strconv.Atoi(fields[2])
	rules := match.Versus.Rules()
	rules.Size, rules.Map, rules.Growth = board.Size, layout, growth
	if err := cmp.Or(sizeErr, mapErr, growthErr, rules.Validate()); err != nil {
		return board, err
	}
	board.Walls, board.ExtraGrowth = layout.Walls(board.Size), uint8(growth-1)
	if fields[3] == inOvertime {
		board.Tick, board.Overtime = 1, 1
	}
	if err := layApples(&board, fields[4]); err != nil {
		return board, err
	}
	return board, cmp.Or(laySnake(&board, match.One, fields[5]), laySnake(&board, match.Two, fields[6]))
}

// cutCell reads the cell at the start of a text.
func cutCell(board *match.State, text string) (c match.Cell, rest string, err error) {
	if len(text) >= 2 {
		if c = match.At(int(text[0]-'a'), int(text[1]-'a')); !board.IsWall(c) {
			return c, text[2:], nil
		}
	}
	return c, "", fmt.Errorf("%q does not start with an open cell", text)
}

func layApples(board *match.State, text string) error {
	for apple := range strings.SplitSeq(text, ",") {
		if c, rest, err := cutCell(board, apple); err == nil && rest == "" {
			board.Apples.Add(c)
		} else if text != none {
			return fmt.Errorf("no apple can lie on %q", apple)
		}
	}
	return nil
}

func laySnake(board *match.State, seat match.Seat, text string) error {
	c, marks, err := cutCell(board, text)
	if err != nil {
		return err
	}
	cells := slices.Grow([]match.Cell{c}, len(marks))
	for _, mark := range []byte(marks) {
		if d, isArrow := match.DirOfArrow(mark); isArrow {
			c = board.Next(c, d)
		} else if mark != repeat {
			return fmt.Errorf("%q is no part of a snake", mark)
		}
		cells = append(cells, c)
	}
	return board.Place(seat, cells)
}
