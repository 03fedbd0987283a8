package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// walls draws the map's obstacles as smooth blocks, and what snakes have left behind as brickwork.
func (s *Scene) walls(f field, stage *view.Stage, fx *effects) {
	board := &stage.Match.Board
	obstacles := board.Obstacles()
	for c := range obstacles.All() {
		s.obstacle(f.square(c))
	}
	for _, seat := range board.Seats() {
		for c := range board.Stones[seat].All() {
			s.stone(f.square(c), seat, f.shown(board.Trail(c)))
		}
		// The rules have broken it already, but the head is still on its way there.
		if left := 1 - 1.6*stage.Glide; fx.broke[seat] != 0 && fx.broke[seat] == board.Tick && left > 0.3 {
			c := board.Snakes[seat].Head
			s.stone(canvas.Around(f.centre(c), left*f.cell, left*f.cell), seat, f.shown(board.Trail(c)))
		}
	}
}

// stone wears the colour and the mark of the one snake that can break it, which lay that way on it.
func (s *Scene) stone(square canvas.Rect, owner match.Seat, lay match.Dir) {
	p, at, size := s.palette, square.Centre(), square.W
	s.brickwork(square, s.skins[owner].Body.Mix(p.brick, 0.2).Mix(p.eye, 0.1))
	if owner == match.Two {
		s.Disc(at, 0.23*size, canvas.Paint{Fill: s.skins[owner].Marks, Edge: s.skins[owner].Body, Border: 0.06 * size})
		return
	}
	way := vector(lay)
	for _, stroke := range [2]struct {
		width  float32
		colour canvas.Colour
	}{{0.2, s.skins[owner].Body}, {0.11, p.eye}} {
		for _, side := range [2]float32{-1, 1} {
			s.Line(at.Along(way, 0.08*size), at.Along(way, -0.08*size).Along(way.Side(), 0.19*side*size), stroke.width*size, stroke.colour)
		}
	}
}

func (s *Scene) obstacle(square canvas.Rect) {
	cell := square.W
	block := square.Inset(0.03*cell, 0.03*cell)
	s.Box(block, 0.22*cell, canvas.Solid(s.palette.stone.Mix(s.palette.ink, 0.4)))
	block.CutBottom(0.16 * cell)
	s.Box(block, 0.22*cell, canvas.Solid(s.palette.stone))
}

// brickwork is three courses, the middle one staggered.
func (s *Scene) brickwork(square canvas.Rect, colour canvas.Colour) {
	joint := canvas.Round(rimWidth(square.W) * 1.1)
	s.Box(square, 0.1*square.W, canvas.Solid(s.palette.brick.Mix(s.palette.ink, 0.8)))
	inside := square.Inset(joint, joint)
	inside.W, inside.H = inside.W+joint, inside.H+joint
	for course, ends := range [3][4]float32{{0, 0.5, 1, 1}, {0, 0.25, 0.75, 1}, {0, 0.5, 1, 1}} {
		for i := 0; i < 3 && ends[i] < 1; i++ {
			corner := inside.At(ends[i], float32(course)/3)
			brick := canvas.R(corner.X, corner.Y, (ends[i+1]-ends[i])*inside.W-joint, inside.H/3-joint)
			s.Box(brick, 0.05*square.W, canvas.Solid(colour.Mix(s.palette.eye, 0.12*float32((course+i)%2))))
		}
	}
}
