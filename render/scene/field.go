package scene

import (
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const frameWidth = 0.3 // in cells

// field is a board's place on the screen.
type field struct {
	canvas.Rect
	cell   float32 // a whole number of pixels
	turned bool    // the board's left edge is at the bottom
}

// fit centres the largest board that area has room for, frame included.
func fit(area canvas.Rect, size match.Size) field {
	w, h := float32(size.W), float32(size.H)
	cell := max(float32(int(min(area.W/(w+2*frameWidth), area.H/(h+2*frameWidth)))), 1)
	corner := canvas.Around(area.Centre(), w*cell, h*cell)
	return field{canvas.R(canvas.Round(corner.X), canvas.Round(corner.Y), w*cell, h*cell), cell, false}
}

// fitTurned is fit for a board that is turned if that makes it larger.
func fitTurned(area canvas.Rect, size match.Size) field {
	plain, turned := fit(area, size), fit(area, match.Size{W: size.H, H: size.W})
	if turned.turned = true; turned.cell > plain.cell {
		return turned
	}
	return plain
}

// point is where a place on the board, in cells, lies on the screen.
func (f field) point(at canvas.Vec) canvas.Vec {
	if f.turned {
		return canvas.V(f.X+at.Y*f.cell, f.Y+f.H-at.X*f.cell)
	}
	return canvas.V(f.X, f.Y).Along(at, f.cell)
}

// shown is how a heading on the board looks on the screen.
func (f field) shown(d match.Dir) match.Dir {
	if f.turned {
		return (d + 3) & 3
	}
	return d
}

func (f field) centre(c match.Cell) canvas.Vec { return f.point(middle(c)) }

func (f field) square(c match.Cell) canvas.Rect { return canvas.Around(f.centre(c), f.cell, f.cell) }

func (f field) framed() canvas.Rect {
	width := canvas.Round(frameWidth * f.cell)
	return f.Inset(-width, -width)
}
