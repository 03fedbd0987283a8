package canvas

import "math"

// Vec is a point or a displacement, in pixels unless said otherwise. Y grows downwards.
type Vec struct{ X, Y float32 }

// V is the vector (x, y).
func V(x, y float32) Vec { return Vec{x, y} }

// Unit is the vector of length 1 at an angle, in radians clockwise from the right.
func Unit(angle float32) Vec {
	sin, cos := math.Sincos(float64(angle))
	return Vec{float32(cos), float32(sin)}
}

// Add is v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub is v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times is v scaled by k.
func (v Vec) Times(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Along is v moved by k times w.
func (v Vec) Along(w Vec, k float32) Vec { return Vec{v.X + w.X*k, v.Y + w.Y*k} }

// Towards is the point a share t of the way from v to w.
func (v Vec) Towards(w Vec, t float32) Vec { return v.Along(w.Sub(v), t) }

// Side is v turned a quarter clockwise.
func (v Vec) Side() Vec { return Vec{-v.Y, v.X} }

// Len is v's length.
func (v Vec) Len() float32 { return float32(math.Sqrt(float64(v.X*v.X + v.Y*v.Y))) }

// Direction is v at length 1. The zero vector points right.
func (v Vec) Direction() Vec {
	if length := v.Len(); length > 0 {
		return v.Times(1 / length)
	}
	return Vec{1, 0}
}

// Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float32 }

// R is the rectangle with that top-left corner and size.
func R(x, y, w, h float32) Rect { return Rect{x, y, w, h} }

// Around is the rectangle of that size with that centre.
func Around(centre Vec, w, h float32) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// At is the point at those shares of r's width and height.
func (r Rect) At(across, down float32) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Centre is r's middle.
func (r Rect) Centre() Vec { return r.At(0.5, 0.5) }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Inset is r with every side moved in.
func (r Rect) Inset(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Moved is r displaced.
func (r Rect) Moved(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Snapped is r with its sides on whole pixels, where they are sharp.
func (r Rect) Snapped() Rect {
	x, y := Round(r.X), Round(r.Y)
	return Rect{x, y, Round(r.X+r.W) - x, Round(r.Y+r.H) - y}
}

// CutTop removes a strip from r and returns it.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from r and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft removes a strip from r and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from r and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Round is the nearest whole number.
func Round(x float32) float32 { return float32(math.Floor(float64(x) + 0.5)) }

// Colour is not premultiplied.
type Colour struct{ R, G, B, A uint8 }

// Hex is the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour { return Colour{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Mix is the colour a share t of the way from c to other.
func (c Colour) Mix(other Colour, t float32) Colour {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*t + 0.5) }
	return Colour{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Faded is c with its opacity multiplied by alpha, which is from 0 to 1.
func (c Colour) Faded(alpha float32) Colour {
	c.A = uint8(float32(c.A) * alpha)
	return c
}
