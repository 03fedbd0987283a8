package battlesnake

import (
	"math"
	"time"

	"snakeduel/match"
)

// position is what a /move request asks, under any ruleset and with any number of snakes.
// Unlike a match.State it assumes nothing of a body: one may have gaps, or lie on another.
type position struct {
	seed    match.Seed // the same throughout a game
	timeout time.Duration
	turn    match.Tick

	width, height int
	wrap          bool
	growing       bool     // constrictor: no tail moves, and nobody starves
	squares       []square // by spot
	snakes        []snake
	you           int // in snakes
}

// spot numbers a board's cells in reading order, from the top left.
type spot int32

const offBoard spot = -1

// square is what a cell holds, for the snake that is to move.
type square struct {
	freeAt uint16 // the first move from now that finds no body here, if nobody eats
	damage uint8  // of all its hazards, up to fullHealth
	food   bool
}

const never = math.MaxUint16

type snake struct {
	body   []spot // head first, and never empty
	health int
	ally   bool // of our squad
}

func (s *snake) head() spot { return s.body[0] }

func (p *position) own() *snake { return &p.snakes[p.you] }

func (p *position) spotAt(x, y int) spot {
	if x < 0 || x >= p.width || y < 0 || y >= p.height {
		return offBoard
	}
	return spot(y*p.width + x)
}

func (p *position) xy(s spot) (x, y int) { return int(s) % p.width, int(s) / p.width }

// next is the spot one move from s.
func (p *position) next(s spot, d match.Dir) spot {
	if s == offBoard {
		return offBoard
	}
	x, y := p.xy(s)
	x, y = x+int(d.Offset().X), y+int(d.Offset().Y)
	if p.wrap {
		x, y = (x+p.width)%p.width, (y+p.height)%p.height
	}
	return p.spotAt(x, y)
}

// distance is the number of moves between two spots on the board, obstacles aside.
func (p *position) distance(a, b spot) int {
	ax, ay := p.xy(a)
	bx, by := p.xy(b)
	dx, dy := max(ax-bx, bx-ax), max(ay-by, by-ay)
	if p.wrap {
		dx, dy = min(dx, p.width-dx), min(dy, p.height-dy)
	}
	return dx + dy
}

// freeAt is the first move from now on which a snake will have left the i-th cell of its body.
func (p *position) freeAt(s *snake, i int) uint16 {
	moves := len(s.body) - i
	if p.growing && moves > 1 {
		return never
	}
	return uint16(min(moves, never))
}

// block marks a snake's cells as taken.
func (p *position) block(s *snake) {
	for i, at := range s.body {
		if at != offBoard {
			p.squares[at].freeAt = max(p.squares[at].freeAt, p.freeAt(s, i))
		}
	}
}

// toll is the health that a move onto the square costs. Food spares a snake the hazards under it.
func (s square) toll() int {
	if s.food {
		return 0
	}
	return 1 + int(s.damage)
}

// deadly reports whether the square's hazards kill even a snake in full health.
func (s square) deadly() bool { return s.toll() >= fullHealth }
