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
	stones := board.AllStones()
	for c := range stones.All() {
		owner := match.One
		if board.Breaks(match.Two, c) {
			owner = match.Two
		}
		colour := s.hides[owner].Body.Mix(s.palette.brick, 0.5)
		if fx.laidAt != 0 && fx.laid.Has(c) {
			colour = s.hides[fx.mason].Body.Mix(colour, unit(share(stage.Time-fx.laidAt, settingTime)))
		}
		s.brickwork(f.square(c), colour)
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
