package scene

import (
	"math"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// portrait is a pose of 5 cells by 4 that ends facing the viewer.
var portrait = []match.Dir{match.Up, match.Up, match.Up, match.Right, match.Right, match.Right, match.Right, match.Down, match.Left, match.Left, match.Down, match.Down}

var tallestArch = [...]match.Dir{match.Up, match.Up, match.Up, match.Up, match.Right, match.Down, match.Down, match.Down, match.Down}

// rivals is the ladder screen: the selected rival at home, over the stairs.
func (s *Scene) rivals(area canvas.Rect) {
	ladder := s.view.Ladder
	if s.shape != desk {
		area = s.centred(area, 860, s.by(0, 680, 420))
	}
	s.rivalCard(area.CutTop(s.by(0.42, 0.44, 0.47)*area.H), &ladder.Rungs[ladder.Selected])
	steps := s.stairs(area, s.by(0.05, 0.025, 0.02)*area.H)
	for i, step := range steps {
		if s.step(step, i); i == ladder.Selected {
			s.Frame(step.Inset(-2*s.u, -2*s.u), 12*s.u, 3*s.hairline(), s.palette.accent)
		}
		s.clickable(step, input.Event{Kind: input.Clicked, Item: i})
	}
	s.climber(&steps)
}

// stairs is the place of each rung: in one flight, or upright in two, each step that much above the last.
func (s *Scene) stairs(area canvas.Rect, rise float32) (steps [view.Basilisk]canvas.Rect) {
	flights := int(s.by(1, 2, 1))
	across := len(steps) / flights
	width, height := (area.W+rowGap*s.u)/float32(across), area.H/float32(flights)
	for i := range steps {
		steps[i] = canvas.R(area.X+float32(i%across)*width, area.Y+area.H-float32(1+i/across)*height, width-rowGap*s.u, height)
		steps[i].CutTop(s.by(36, 28, 26)*s.u + rise*float32(across-1-i%across))
	}
	return steps
}

// step is a rival on the colours of its home, under a crown if it has been beaten.
func (s *Scene) step(box canvas.Rect, index int) {
	rung := &s.view.Ladder.Rungs[index]
	home, skin := &homes[s.view.Look.Theme][rung.Rival], skinOf(&s.view.Look, match.Two, rung.Rival)
	s.Box(box, 10*s.u, canvas.Paint{Fill: home.board[0], Edge: home.frame, Border: 2 * s.hairline()})
	if rung.Beaten && index != s.view.Ladder.Next {
		s.crown(box.At(0.5, 0).Add(canvas.V(0, -10*s.u)), 28*s.u)
	}
	box = box.Inset(4*s.u, 4*s.u)
	s.Number(index+1, "", box.At(0, 0).Add(canvas.V(3*s.u, 9*s.u)), s.bold(14))
	if s.view.Layout == view.Records {
		s.fitted(rung.Tally, box.CutBottom(17*s.u), s.text(13).Aligned(canvas.Centre))
	}
	s.fitted(rung.Name, box.CutBottom(19*s.u), s.bold(14).Aligned(canvas.Centre))
	size := min(box.W/3.2, box.H/3.4)
	s.figure(box.At(0.5, 1).Add(canvas.V(0.3*size, -0.85*size)), arch(int(box.H/size-1.39)), &skin, head{size: size})
}

// arch is a pose that rises that many cells, and comes down beside itself.
func arch(height int) []match.Dir {
	const tallest = len(tallestArch) / 2
	height = min(max(height, 1), tallest)
	return tallestArch[tallest-height : tallest+height+1]
}

// climber is the person's snake, on the step of the next rival or hopping up to it.
func (s *Scene) climber(steps *[view.Basilisk]canvas.Rect) {
	ladder := s.view.Ladder
	from, way := math.Modf(float64(ladder.Standing))
	at := steps[int(from)].At(0.5, 0).Towards(steps[min(int(from)+1, len(steps)-1)].At(0.5, 0), float32(way))
	size := s.by(21, 18, 17) * s.u
	at = at.Along(canvas.V(0.8, -0.65-1.6*hump(2*float32(way)-1)), size)
	s.mascot(at, match.Right, size, match.One, ladder.Rungs[ladder.Next].Beaten)
}

// rivalCard introduces a rival: its portrait on its home board, its name, its line, and the record.
func (s *Scene) rivalCard(area canvas.Rect, rung *view.Rung) {
	var picture canvas.Rect
	if s.shape == upright {
		picture = area.CutTop(area.H - 96*s.u)
		area.CutTop(4 * s.u)
	} else {
		area = s.centred(area, 760, 1000)
		picture = area.CutLeft(1.4 * area.H)
		area.CutLeft(22 * s.u)
	}
	words := area
	if s.shape == upright {
		words = picture.CutRight(0.42*picture.W).Inset(4*s.u, 0)
	}
	f := fit(picture, match.Size{W: 7, H: 5})
	s.ground(f, &match.State{}, 0)
	h := head{size: f.cell * 1.1}
	if s.lively() {
		h.idle(s.view.Ladder.Time + time.Second)
	}
	face := f.At(0.5, 0.5).Add(canvas.V(0, 1.35*h.size))
	s.figure(face, portrait, &s.skins[match.Two], h)

	line := s.text(s.by(19, 16, 15))
	height := s.ParagraphHeight(rung.Line, line, area.W-28*s.u)
	if s.shape == upright {
		words = s.centred(words, 1000, 110)
		area = s.centred(area, 1000, height/s.u+24)
	} else {
		words = s.centred(words, 1000, s.by(128, 0, 96)+height/s.u)
		area = words.CutBottom(height + s.by(28, 0, 18)*s.u)
		words.CutBottom(s.by(8, 0, 4) * s.u)
		face = area.At(0, 0.5).Add(canvas.V(-16*s.u, 0))
	}
	name := s.bold(s.by(36, 28, 26))
	if s.view.Look.Theme != view.Mono {
		name.Colour = s.tint(match.Two)
	}
	s.fitted(rung.Name, words.CutTop(s.by(42, 36, 32)*s.u), name)
	s.fitted(rung.Epithet, words.CutTop(s.by(26, 24, 21)*s.u), s.bold(s.by(18, 16, 15)))
	s.Paragraph(rung.Record, words, s.dim(s.by(15, 13, 13)))
	if s.shape == upright {
		face.Y = area.Y - 14*s.u
	}
	s.bubble(area, face, s.tint(match.Two))
	s.Paragraph(rung.Line, area.Inset(14*s.u, (area.H-height)/2), line)
}
