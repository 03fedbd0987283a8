package scene

import (
	"strings"

	"snakeduel/match"
	"snakeduel/render/canvas"
)

// stroke is one snake of a letter: where it starts on a grid of 3 by 5 cells, and its moves.
type stroke struct {
	x, y  int
	moves string
}

func arrowDir(arrow byte) match.Dir { return match.Dir(strings.IndexByte("^>v<", arrow)) }

var letters = map[rune][]stroke{
	'S': {{0, 4, ">>^^<<^^>>"}},
	'N': {{0, 4, "^^^^"}, {0, 0, ">>vvvv"}},
	'A': {{0, 2, ">>"}, {0, 4, "^^^^>>vvvv"}},
	'K': {{0, 2, ">>^^"}, {0, 2, ">>vv"}, {0, 4, "^^^^"}},
	'E': {{0, 2, ">"}, {2, 4, "<<^^^^>>"}},
	'D': {{0, 0, ">>vvvv<<"}, {0, 4, "^^^^"}},
	'U': {{0, 0, "vvvv>>^^^^"}},
	'L': {{0, 0, "vvvv>>"}},
}

// logo spells the game's name in snakes, one word in each player's skin.
func (s *Scene) logo(area canvas.Rect) {
	const pitch, lineHeight = 3.7, 5.6
	cell := min(area.H/(2*lineHeight-0.6), area.W/(5*pitch))
	for line, word := range [2]string{"SNAKE", "DUEL"} {
		corner := area.At(0.5, 0).Add(canvas.V(-(float32(len(word))*pitch-0.7)/2*cell, float32(line)*lineHeight*cell))
		for i, letter := range word {
			f := field{canvas.R(corner.X+float32(i)*pitch*cell, corner.Y, 0, 0), cell}
			for _, part := range letters[letter] {
				s.stroke(f, part, match.Seat(line), letter == 'S' || letter == 'L')
			}
		}
	}
}

func (s *Scene) stroke(f field, part stroke, seat match.Seat, headed bool) {
	dirAt := func(i int) match.Dir { return arrowDir(part.moves[min(max(i, 0), len(part.moves)-1)]) }
	s.spine = s.spine[:0]
	at := f.centre(match.At(part.x, part.y))
	for i := range len(part.moves) + 1 {
		s.spine = append(s.spine, joint{at, dirAt(i - 1), dirAt(i)})
		at = at.Along(vector(dirAt(i)), f.cell)
	}
	b := body{spine: s.spine, tip: 0.5, neck: float32(len(s.spine)) - 0.5, cell: f.cell, hide: &s.hides[seat], even: true}
	s.cap(&b, b.tip)
	s.cap(&b, b.neck)
	end, way := s.spine[len(s.spine)-1].centre, vector(dirAt(len(part.moves)))
	h := head{forward: way, gaze: way, size: 1.3 * f.cell, hide: b.hide, tongue: float32(seat)}
	if headed {
		s.skull(&h, end)
	}
	s.ribbon(&b)
	if headed {
		s.face(&h, end)
	}
}
