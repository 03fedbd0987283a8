package scene

import (
	"math"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// A body's measures, in cells.
const (
	bodyHalfWidth = 0.41
	tipHalfWidth  = 0.17
	tipInset      = 0.3
	taperLength   = 3.5
	driftReach    = 3
	throatShare   = 0.3 // of its width, where it sinks into a portal
)

// bulge is a meal on its way down. Its measures are in cells.
type bulge struct {
	offset        float32 // from the neck
	height, reach float32
}

// joint is one cell of a body's spine, which runs from the middle of one edge to another.
type joint struct {
	centre      canvas.Vec
	entry, exit match.Dir
	passage     passage // that the exit leads through
}

func (j *joint) bent() bool { return (j.entry^j.exit)&1 != 0 }

// at is the point a share t of the way through the cell, and the heading there.
func (j *joint) at(t, cell float32) (point, forward canvas.Vec) {
	in, out := vector(j.entry), vector(j.exit)
	if !j.bent() {
		return j.centre.Along(out, (t-0.5)*cell), out
	}
	turn := canvas.Unit(t * math.Pi / 2)
	pivot := j.centre.Along(out.Sub(in), cell/2)
	return pivot.Along(in, turn.Y*cell/2).Along(out, -turn.X*cell/2), in.Times(turn.X).Along(out, turn.Y)
}

// body is a stretch of a spine. Positions along it count cells from the first joint's entry.
type body struct {
	spine     []joint
	tip, neck float32
	cell      float32
	hide      canvas.Hide
	bulges    []bulge
	drift     canvas.Vec // of the head, in pixels; the body follows less and less
	pinned    bool       // its marks keep their place on the board, so that only its ends change
}

func (b *body) halfWidth(position float32) float32 {
	left := 1 - unit((position-b.tip)/min(taperLength, 0.7*(b.neck-b.tip)+0.1))
	width := lerp(bodyHalfWidth, tipHalfWidth, left*left)
	var swell float32
	for _, bulge := range b.bulges {
		swell = max(swell, bulge.height*hump((b.neck-position-bulge.offset)/bulge.reach))
	}
	return width * (1 + swell/bodyHalfWidth)
}

func (b *body) rib(i int, position float32) canvas.Rib {
	j := &b.spine[i]
	rib := canvas.Rib{HalfWidth: b.halfWidth(position) * b.cell, Distance: b.neck - position}
	if b.pinned {
		rib.Distance = float32(i+1) - position
	}
	rib.Centre, rib.Forward = j.at(position-float32(i), b.cell)
	if pull := 1 - unit((b.neck-position)/driftReach); b.drift != (canvas.Vec{}) {
		rib.Centre, rib.Forward = rib.Centre.Along(b.drift, pull*pull), rib.Forward.Along(b.drift, 2*pull/driftReach/b.cell).Direction()
	}
	rib.Bend = [4]float32{1: 2, 3: -2}[(j.exit-j.entry)&3] / b.cell
	return rib
}

// cap rounds off an end. The ribbon, drawn later, covers its inner half.
func (s *Scene) cap(b *body, position float32) {
	rib := b.rib(min(int(position), len(b.spine)-1), position)
	s.Disc(rib.Centre.Add(canvas.V(0, canvas.ShadowDrop*b.cell)), rib.HalfWidth, canvas.Solid(black.Faded(b.hide.Shadow)))
	s.Disc(rib.Centre, rib.HalfWidth, canvas.Paint{Fill: b.hide.Body, Edge: b.hide.Rim, Border: rimWidth(b.cell)})
}

// rimWidth matches shaders/skin.glsl.
func rimWidth(cell float32) float32 { return max(0.06*cell, 1) }

// ribbon draws each cell's piece in that cell, so a wrapping body needs no special case.
func (s *Scene) ribbon(b *body) {
	for i := int(b.tip); float32(i) < b.neck && i < len(b.spine); i++ {
		from, to := max(float32(i), b.tip), min(float32(i+1), b.neck)
		last, slices := b.rib(i, from), 1
		if b.spine[i].bent() || last.HalfWidth != b.halfWidth(to)*b.cell {
			slices = min(4+int(b.cell/24), 10)
		}
		for slice := range slices {
			next := b.rib(i, lerp(from, to, float32(slice+1)/float32(slices)))
			s.Ribbon(last, next, b.cell, &b.hide)
			last = next
		}
	}
}

// glide is how far a snake has come into its head's cell. A crash stops it where it touches,
// and ice keeps it where the last tick left it.
func glide(stage *view.Stage, seat match.Seat) float32 {
	snakes := &stage.Match.Board.Snakes
	own, rival := &snakes[seat], &snakes[seat.Rival()]
	headOn := own.Out == match.HeadOn || rival.Out == match.HeadOn
	switch {
	case own.Skipped():
		return 1
	case headOn && rival.Skipped():
		return min(stage.Glide, 0.2)
	case headOn && own.Head == rival.Head:
		return min(stage.Glide, 0.45)
	case headOn:
		return min(stage.Glide, 0.05)
	case own.Out == match.Alive || own.Out == match.Starved:
		return stage.Glide
	}
	return min(stage.Glide, 0.2)
}

// lay traces a snake from where its tail was to where its head is. The body ends at the edge of
// the head's cell, because how it bends inside that cell is not known until the next tick.
func (s *Scene) lay(f field, stage *view.Stage, seat match.Seat) body {
	board, tail := &stage.Match.Board, stage.Sides[seat].Tail
	snake, progress := &board.Snakes[seat], glide(stage, seat)
	b := body{tip: tipInset, cell: f.cell, hide: s.skins[seat].Hide, pinned: s.filming()}
	drift := stage.Sides[seat].Drift
	b.drift = f.point(canvas.V(drift.X, drift.Y)).Sub(f.point(canvas.Vec{}))
	first, c, entry := len(s.spine), tail.From, tail.Entry
	extend := func() {
		exit := board.Trail(c)
		s.spine = append(s.spine, joint{f.centre(c), f.shown(entry), f.shown(exit), f.passage(board, c, exit)})
		c, entry = board.Next(c, exit), exit
	}
	// The tail draws off all the cells that it has left, and so uncovers any that are now stone.
	for left := 0; c != snake.Tail && left <= match.StoneCells; left++ {
		extend()
		b.tip += progress
	}
	for range snake.Span() - 1 {
		extend()
	}
	b.spine = s.spine[first:]
	b.neck = float32(len(b.spine)-1) + progress
	return b
}

func (s *Scene) snakes(f field, stage *view.Stage, fx *effects) {
	board := &stage.Match.Board
	seats := board.Seats()
	var bodies [2]body
	var heads [2]head
	s.spine = s.spine[:0]
	for _, seat := range seats {
		b := &bodies[seat]
		*b = s.lay(f, stage, seat)
		if !s.filming() {
			b.bulges = fx.bulges(seat, stage)
		}
		if board.Snakes[seat].Frozen != 0 {
			b.hide = s.chilled(seat)
			s.icicles(b)
		}
		heads[seat] = poseHead(f, stage, seat, b, fx.justAte(seat, board) != match.Nothing)
		heads[seat].rival = s.skins[seat].rival
		if b.neck > b.tip {
			s.cap(b, b.tip)
		}
		for image, at := range heads[seat].images {
			s.skull(&image, at)
		}
	}
	for _, seat := range seats {
		s.ribbon(&bodies[seat])
		s.funnels(&bodies[seat], &heads[seat])
		s.throat(&bodies[seat], &heads[seat])
	}
	for _, seat := range seats {
		for image, at := range heads[seat].images {
			if board.Snakes[seat].Frozen != 0 {
				s.frost(&image, at, stage, seat)
			}
			s.face(&image, at)
		}
	}
}
