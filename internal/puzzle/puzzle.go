package puzzle

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"snakeduel/match"
)

// ID names a puzzle by its position alone, so it outlasts a new grading or a new order.
type ID uint32

func (id ID) String() string { return fmt.Sprintf("%08x", uint32(id)) }

// Rating is on Elo's scale: a puzzle's difficulty, or a person's skill.
type Rating int

// Grades is the number of steps of difficulty.
const Grades = 5

// Grade is the step of difficulty, from 1.
func (r Rating) Grade() int { return min(max(int(r-600)/300, 0)+1, Grades) }

// Puzzle is one that ships. Seat One solves it, and Solution is the only first move that does.
type Puzzle struct {
	ID       ID
	Rating   Rating
	Idea     Idea
	Turns    int
	Solution match.Dir
	Position Position
}

// Problem lays the puzzle out.
func (p Puzzle) Problem() Problem {
	board, err := p.Position.Board()
	if err != nil {
		panic("puzzle: " + p.ID.String() + ": " + err.Error())
	}
	return Problem{board, match.One, p.Turns}
}

// String is the puzzle's line in the shipped file.
func (p Puzzle) String() string {
	return fmt.Sprintf("%d %v %d %c %s", p.Rating, p.Idea, p.Turns, p.Solution.Arrow(), p.Position)
}

// parse is the reverse of String. It leaves the position unread, which keeps a start quick.
func parse(line string) (p Puzzle, err error) {
	fields := strings.SplitN(line, " ", 5)
	if len(fields) != 5 || len(fields[3]) != 1 {
		return p, errors.New("a puzzle is a rating, an idea, turns, an arrow and a position")
	}
	rating, ratingErr := strconv.Atoi(fields[0])
	idea, ideaErr := match.ByName("idea", fields[1], Ideas)
	turns, turnsErr := strconv.Atoi(fields[2])
	solution, isArrow := match.DirOfArrow(fields[3][0])
	if !isArrow {
		return p, errors.New("a solution is an arrow")
	}
	p = Puzzle{Position(fields[4]).ID(), Rating(rating), idea, turns, solution, Position(fields[4])}
	return p, errors.Join(ratingErr, ideaErr, turnsErr, match.InRange("turns", turns, 1, MaxTurns))
}

// ID is that of a puzzle with this position.
func (p Position) ID() ID { return ID(crc32.ChecksumIEEE([]byte(p))) }
