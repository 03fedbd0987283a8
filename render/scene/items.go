package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const countdownSize = 0.68 // of its figure, in cells

// items draws all that can be eaten, and the golden apple that is on its way.
func (s *Scene) items(f field, stage *view.Stage, fx *effects) {
	board := &stage.Match.Board
	if board.Coming() {
		s.announcement(f, stage)
	}
	for c := range board.Apples.All() {
		item, size := board.ItemAt(c), f.cell*fx.ripeness(c, stage.Time)*s.pulse(c, stage.Time)
		if item == match.Golden {
			s.rays(f.centre(c), size, stage.Time)
		}
		if s.edible(item, f.centre(c), size); item == match.Golden {
			s.worth(f, c, 0.58)
		}
	}
	for _, seat := range board.Seats() {
		// The rules have taken it already, but the head is still on its way there.
		if item := fx.justAte(seat, board); item != match.Nothing && stage.Glide < 0.8 {
			s.edible(item, f.centre(board.Snakes[seat].Head), f.cell*min(1, (0.8-stage.Glide)*3))
		}
	}
}

// edible draws one for a cell of that size. Pick-ups are pale coins, which nothing deadly is.
func (s *Scene) edible(item match.Item, at canvas.Vec, size float32) {
	if size < 1 {
		return
	}
	p := s.palette
	coin := func(colour canvas.Colour) {
		s.Disc(at.Add(canvas.V(0, canvas.ShadowDrop*size)), 0.58*size, canvas.Solid(black.Faded(p.shadow)))
		s.Disc(at, 0.6*size, canvas.Paint{Fill: colour, Edge: p.ink, Border: rimWidth(size)})
	}
	switch item {
	case match.Golden:
		s.goldenApple(at, 1.2*size, p.gold)
		s.sparkle(at.Along(canvas.V(-0.2, -0.08), size), 0.24*size, p.eye)
	case match.Ice:
		coin(p.ice.Mix(p.eye, 0.45))
		s.snowflake(at, 0.41*size, 0.085*size, p.deepIce)
	case match.Stone:
		coin(p.brick.Mix(p.eye, 0.8))
		for _, brick := range [...]canvas.Vec{{X: -0.17, Y: 0.17}, {X: 0.17, Y: 0.17}, {Y: -0.05}, {X: -0.3, Y: -0.05}, {X: 0.3, Y: -0.05}, {X: -0.17, Y: -0.27}, {X: 0.17, Y: -0.27}} {
			half := canvas.V(0.145, 0.085)
			if max(brick.X, -brick.X) > 0.2 {
				half.X = 0.1
			}
			s.Turned(at.Along(brick.Add(canvas.V(0, 0.05)), size), canvas.V(1, 0), half.Times(size), 0.03*size, canvas.Solid(p.brick.Mix(p.ink, 0.5)))
		}
	case match.Crown:
		coin(p.gold.Mix(p.eye, 0.8))
		s.crown(at.Add(canvas.V(0, 0.05*size)), 0.92*size)
	default:
		s.apple(at, size)
	}
}

// apple draws one that fills a cell of that size.
func (s *Scene) apple(at canvas.Vec, size float32) {
	p := s.palette
	s.Turned(at.Add(canvas.V(0, 0.36*size)), canvas.V(1, 0), canvas.V(0.36, 0.15).Times(size), size, canvas.Solid(black.Faded(p.shadow)))
	s.fruit(at, size, 0, p.leaf.Mix(p.ink, 0.45), p.apple, p.leaf)
	s.Turned(at.Along(canvas.V(-0.2, -0.08), size), canvas.Unit(-1.1), canvas.V(0.12, 0.065).Times(size), size, canvas.Solid(p.eye.Faded(0.65)))
}

// fruit is an apple's shape, grown by some pixels all round.
func (s *Scene) fruit(at canvas.Vec, size, grown float32, stalk, flesh, leaf canvas.Colour) {
	spot := func(x, y float32) canvas.Vec { return at.Along(canvas.V(x, y), size) }
	half := func(x, y float32) canvas.Vec { return canvas.V(x*size+grown, y*size+grown) }
	s.Line(spot(0, -0.2), spot(-0.04, -0.45), 0.09*size+grown, stalk)
	for _, lobe := range [2]float32{-0.1, 0.1} {
		s.Turned(spot(lobe, 0.04), canvas.Unit(-lobe*2), half(0.32, 0.38), size, canvas.Solid(flesh))
	}
	s.Turned(spot(0.18, -0.4), canvas.Unit(-0.5), half(0.18, 0.09), size, canvas.Solid(leaf))
}

func (s *Scene) goldenApple(at canvas.Vec, size float32, flesh canvas.Colour) {
	rim := s.palette.gold.Mix(s.palette.ink, 0.8)
	s.fruit(at, size, rimWidth(size), rim, rim, rim)
	s.fruit(at, size, 0, rim, flesh, s.palette.leaf)
}

// rays shine from behind the golden apple.
func (s *Scene) rays(at canvas.Vec, size float32, now time.Duration) {
	const count = 8
	p, turn := s.palette, s.spin(now, 9*time.Second)
	s.Disc(at, 0.8*size, canvas.Paint{Fill: p.gold.Mix(p.eye, 0.2).Faded(0.4), Blur: 0.7 * size})
	for i := range count {
		way := canvas.Unit(turn + 2*math.Pi*float32(i)/count)
		s.Line(at.Along(way, 0.8*size), at.Along(way, (1.05-0.12*float32(i%2))*size), 0.085*size, p.beacon)
	}
}

// announcement counts the golden apple down on its cell: a ring closes, and ripples point it out.
func (s *Scene) announcement(f field, stage *view.Stage) {
	board, p := &stage.Match.Board, s.palette
	at, ticks := f.centre(board.Golden.Cell), float32(board.Golden.Due-board.Tick)
	if ticks > 1 || !board.Bodies[match.One].Has(board.Golden.Cell) && !board.Bodies[match.Two].Has(board.Golden.Cell) {
		ticks -= glideOfPlay(stage)
	}
	left := min(time.Duration(ticks*float32(stage.Match.Interval())), match.GoldenWarning)
	radius, width := 0.86*f.cell, 0.17*f.cell
	if closing := share(left%time.Second, time.Second); s.lively() && stage.Phase == view.Playing {
		s.Disc(at, radius+2*closing*closing*f.cell, canvas.Outline(p.beacon.Faded(0.8*(1-closing)), 0.1*f.cell))
	}
	s.Disc(at, radius+width/2, canvas.Paint{Fill: p.gold.Faded(0.16), Edge: p.beacon.Faded(0.3), Border: width})
	s.Arc(at, radius, width, -math.Pi/2, 2*math.Pi*(1-share(left, match.GoldenWarning)), p.beacon)
	s.goldenApple(at, 1.1*f.cell, p.gold.Mix(p.eye, 0.55))
	s.Number(int((left-1)/time.Second)+1, "", at.Add(canvas.V(0, 0.06*f.cell)), lettering(countdownSize*f.cell, p.ink))
	s.worth(f, board.Golden.Cell, 0.72)
}

// glideOfPlay is the share of the time to the next tick that has passed. A still picture rests on its tick.
func glideOfPlay(stage *view.Stage) float32 {
	if stage.Phase != view.Playing {
		return 0
	}
	return stage.Glide
}

// worth tags the golden apple, that many cells off its middle, on the side where the board has room.
func (s *Scene) worth(f field, c match.Cell, off float32) {
	at, way := f.centre(c), canvas.V(1, 1)
	if at.X > f.X+f.W-f.cell {
		way.X = -1
	}
	if at.Y > f.Y+f.H-f.cell {
		way.Y = -1
	}
	style, at := worthStyle(f.cell, s.palette), at.Along(way, off*f.cell)
	s.Turned(at, canvas.V(1, 0), canvas.V(0.82, 0.58).Times(style.Size), style.Size, canvas.Solid(s.palette.ink))
	s.Text(goldenTag, at, style)
}

// goldenTag says match.GoldenWorth.
const goldenTag = "×" + string(rune('0'+match.GoldenWorth))

func worthStyle(cell float32, p *palette) canvas.Style { return lettering(0.46*cell, p.gold) }

// lettering is the style of what is written on the board.
func lettering(size float32, colour canvas.Colour) canvas.Style {
	return canvas.Style{Size: size, Bold: true, Colour: colour, Align: canvas.Centre}
}

func (s *Scene) sparkle(at canvas.Vec, reach float32, colour canvas.Colour) {
	for _, d := range match.Dirs {
		s.Spike(at, at.Along(vector(d), reach), 0.5*reach, colour)
	}
}

func (s *Scene) snowflake(at canvas.Vec, reach, width float32, colour canvas.Colour) {
	for arm := range 6 {
		way := canvas.Unit(math.Pi/6 + math.Pi/3*float32(arm))
		s.Line(at, at.Along(way, reach), width, colour)
		for _, side := range [2]float32{-1, 1} {
			s.Line(at.Along(way, 0.58*reach), at.Along(way, 0.8*reach).Along(way.Side(), 0.26*side*reach), 0.75*width, colour)
		}
	}
}
