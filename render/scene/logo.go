package scene

import (
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// stroke is a path through points, in body widths, whose corners are rounded off.
type stroke []canvas.Vec

func path(xy ...float32) (points stroke) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, canvas.V(xy[i], xy[i+1]))
	}
	return points
}

// Each letter is 2 wide and 3 high. One that is a single stroke gets a head at its end.
var letters = map[rune][]stroke{
	'S': {path(0, 3, 2, 3, 2, 1.5, 0, 1.5, 0, 0, 1.8, 0)},
	'N': {path(0, 3, 0, 0), path(0, 0, 2, 3), path(2, 3, 2, 0)},
	'A': {path(0, 1.9, 2, 1.9), path(0, 3, 0, 0, 2, 0, 2, 3)},
	'K': {path(2, 0, 0.3, 1.6), path(0.7, 1.3, 2, 3), path(0, 3, 0, 0)},
	'E': {path(0, 1.5, 1.4, 1.5), path(1.9, 3, 0, 3, 0, 0, 1.9, 0)},
	'D': {path(0, 0, 2, 0, 2, 3, 0, 3), path(0, 3, 0, 0)},
	'U': {path(0, 0, 0, 3, 2, 3, 2, 1.5), path(2, 1.5, 2, 0)},
	'L': {path(0, 0, 0, 3, 2, 3)},
}

// walk visits points along the stroke, close enough together to pass for a curve.
func (points stroke) walk(visit func(at canvas.Vec)) {
	const radius, slices = 1, 7
	visit(points[0])
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		near := func(to canvas.Vec) canvas.Vec { return corner.Towards(to, min(radius/to.Sub(corner).Len(), 0.5)) }
		from, to := near(points[i-1]), near(points[i+1])
		for slice := range slices + 1 {
			t := float32(slice) / slices
			visit(from.Towards(corner, t).Towards(corner.Towards(to, t), t))
		}
	}
	visit(points[len(points)-1])
}

// logo spells the game's name in snakes, one word in each player's colour.
func (s *Scene) logo(area canvas.Rect) {
	const pitch, lineHeight = 3.4, 4.45
	width := min(area.H/(2*lineHeight), area.W/(5*pitch))
	for seat, word := range [2]string{"SNAKE", "DUEL"} {
		corner := area.At(0.5, 0).Along(canvas.V(1-float32(len(word)-1)*pitch/2-2, 0.7+float32(seat)*lineHeight), width)
		for i, letter := range word {
			s.letter(letters[letter], corner.Add(canvas.V(float32(i)*pitch*width, 0)), width, match.Seat(seat))
		}
	}
}

func (s *Scene) letter(strokes []stroke, corner canvas.Vec, width float32, seat match.Seat) {
	hide := &s.skins[seat].Hide
	for _, coat := range [...]struct {
		colour      canvas.Colour
		width, drop float32
	}{{hide.Rim, 1.08, 0.14}, {hide.Rim, 1.08, 0}, {hide.Body, 0.94, 0}, {hide.Body.Mix(s.palette.eye, 0.3), 0.3, -0.16}} {
		for _, part := range strokes {
			last := part[0]
			part.walk(func(at canvas.Vec) {
				origin := corner.Add(canvas.V(0, coat.drop*width))
				s.Line(origin.Along(last, width), origin.Along(at, width), coat.width*width, coat.colour)
				last = at
			})
		}
	}
	if len(strokes) == 1 {
		h := head{forward: vector(match.Right), gaze: vector(match.Right), size: 1.45 * width, hide: *hide, tongue: float32(seat)}
		at := corner.Along(strokes[0][len(strokes[0])-1], width)
		s.skull(&h, at)
		s.face(&h, at)
	}
}
