package scene

import (
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// head is a snake's head at one instant.
type head struct {
	at      [2]canvas.Vec // the second is its image across a wrapping edge, or before a portal
	shrunk  [2]float32    // how far each has sunk into a portal
	forward canvas.Vec
	gaze    canvas.Vec
	size    float32 // of a cell
	hide    canvas.Hide
	rival   view.Rival // whose face it has

	mouth, tongue  float32 // how far open, and how far out
	lids           float32 // how far shut
	feeling        view.Feeling
	dazed, crowned bool
}

// spot is a place on a head that is drawn at a point, in cells from its middle.
func (h *head) spot(at canvas.Vec, ahead, aside float32) canvas.Vec {
	return at.Along(h.forward, ahead*h.size).Along(h.forward.Side(), aside*h.size)
}

// idle has it blink and flick its tongue now and then.
func (h *head) idle(now time.Duration) {
	if now%(4300*time.Millisecond) < 110*time.Millisecond {
		h.lids = 1
	}
	h.tongue = hump(share(now%(3100*time.Millisecond), 200*time.Millisecond)-1) * (1 - h.mouth)
}

// nod shuts its eyes as a nap comes on, and has it yawn.
func (h *head) nod(drowsiness float32) {
	if drowsiness > 0 {
		h.lids, h.mouth, h.tongue = lerp(0.45, 0.8, drowsiness), max(h.mouth, hump(2.4*drowsiness-1)), 0
	}
	if drowsiness == view.Asleep {
		h.lids = 1
	}
}

// images yields the head at each place where some of it shows, at its size there.
func (h *head) images(yield func(head, canvas.Vec) bool) {
	for i, at := range h.at {
		image := *h
		image.size *= 1 - h.shrunk[i]
		if apart := i == 0 || at.Sub(h.at[0]).Len() >= 1; apart && image.size > 0.15*h.size && !yield(image, at) {
			return
		}
	}
}

func poseHead(f field, stage *view.Stage, seat match.Seat, b *body, eating bool) head {
	board := &stage.Match.Board
	snake, progress := &board.Snakes[seat], glide(stage, seat)
	way := vector(f.shown(snake.Heading))
	h := head{forward: way, size: f.cell, hide: b.hide, dazed: snake.Out != match.Alive}
	h.at[0] = f.centre(snake.Head).Along(way, (progress-1)*f.cell)
	h.at[1] = h.at[0]
	if len(b.spine) > 0 {
		neck, turned := &b.spine[len(b.spine)-1], easeOut(stage.Glide*1.4)
		if snake.Skipped() {
			turned = 1
		}
		if neck.passage.taken {
			h.shrunk = [2]float32{(1 - progress) * (1 - progress), progress * progress}
		}
		h.at[1] = neck.centre.Along(way, progress*f.cell)
		if neck.bent() { // the head whips round at once, so that a key is seen to be obeyed
			h.forward = vector(neck.entry).Towards(way, turned).Direction()
		}
	}
	h.at = [2]canvas.Vec{h.at[0].Add(b.drift), h.at[1].Add(b.drift)}
	if aside := h.forward.Side(); b.drift != (canvas.Vec{}) { // it comes round as it slides into place
		h.forward = h.forward.Along(aside, 1.5*(b.drift.X*aside.X+b.drift.Y*aside.Y)/f.cell).Direction()
	}
	longer, unequal := board.Longer()
	h.crowned = unequal && longer == seat

	h.gaze = h.forward
	nearest := float32(1e9)
	for apple := range board.Apples.All() {
		if to := f.centre(apple).Sub(h.at[0]); to.Len() < nearest {
			nearest, h.gaze = to.Len(), to.Direction()
		}
	}
	ahead := unit(2 * (h.gaze.X*way.X + h.gaze.Y*way.Y))
	h.mouth = ahead * unit((3.2-nearest/f.cell)/1.5)
	if eating {
		h.mouth = unit((1 - stage.Glide) * 3)
	}
	if stage.Phase != view.Paused && stage.Phase != view.Ready && board.Result() == match.Undecided {
		h.idle(stage.Time + time.Duration(seat+1)*1300*time.Millisecond)
	}
	h.feeling = stage.Sides[seat].Feeling
	h.nod(stage.Sides[seat].Drowsiness)
	return h
}

// skull is the part of a head that lies under the body, so that no rim crosses the neck.
func (s *Scene) skull(h *head, at canvas.Vec) {
	if h.tongue > 0 {
		fork := at.Along(h.forward, (0.45+0.4*h.tongue)*h.size)
		s.Line(at, fork, 0.09*h.size, s.palette.apple)
		for _, side := range [2]float32{-0.1, 0.1} {
			s.Line(fork, fork.Along(h.forward, 0.13*h.size).Along(h.forward.Side(), side*h.size), 0.07*h.size, s.palette.apple)
		}
	}
	s.traitBehind(h, at)
	half := faces[h.rival].half.Times(h.size)
	s.Turned(at.Add(canvas.V(0, canvas.ShadowDrop*h.size)), h.forward, half, h.size, canvas.Solid(black.Faded(h.hide.Shadow)))
	s.Turned(at, h.forward, half, h.size, canvas.Solid(h.hide.Rim))
}

// throat joins the end of the body to the middle of the head.
func (s *Scene) throat(b *body, h *head) {
	if b.neck <= b.tip {
		return
	}
	from := b.rib(min(int(b.neck), len(b.spine)-1), b.neck)
	from.Bend = 0
	to, plain := from, b.hide
	plain.Pattern, plain.Shadow = canvas.Plain, 0
	to.Centre, to.Forward, to.HalfWidth = h.at[1], h.forward, from.HalfWidth*lerp(1, throatShare, h.shrunk[1])
	s.Ribbon(from, to, b.cell, &plain)
}

// crown marks the snake that would win a head-on. It stays upright, to be known at a glance.
func (s *Scene) crown(at canvas.Vec, size float32) {
	spot := func(x, y float32) canvas.Vec { return at.Along(canvas.V(x, y), size) }
	for _, layer := range [2]struct {
		colour canvas.Colour
		grown  float32
	}{{s.palette.ink, 2 * rimWidth(size)}, {s.palette.gold, 0}} {
		for _, lean := range [3]float32{-1, 0, 1} {
			tip := spot(0.35*lean, -0.33+0.1*lean*lean)
			s.Spike(spot(0.16*lean, 0.16), tip, 0.36*size+1.6*layer.grown, layer.colour)
			s.Disc(tip, 0.07*size+layer.grown/2, canvas.Solid(layer.colour))
		}
		s.Line(spot(-0.24, 0.17), spot(0.24, 0.17), 0.18*size+layer.grown, layer.colour)
	}
}
