package canvas

// Paint is how a shape is coloured.
type Paint struct {
	Fill, Edge Colour
	Border     float32 // the width of the Edge colour, inside the outline
	Blur       float32 // the width over which the outline fades; it excludes a Border
}

// Solid is one colour.
func Solid(fill Colour) Paint { return Paint{Fill: fill} }

// Outline is a border around nothing.
func Outline(edge Colour, width float32) Paint { return Paint{Edge: edge, Border: width} }

func (p Paint) vertex(half Vec, radius float32) Vertex {
	v := Vertex{Form: [4]float32{half.X, half.Y, min(radius, half.X, half.Y), p.Border - p.Blur}, Fill: p.Fill, Accent: p.Edge}
	if p.Border == 0 {
		v.Accent = p.Fill
	}
	return v
}

// Turned draws a rounded box whose width lies along the unit vector axis.
func (c *Canvas) Turned(centre, axis, half Vec, radius float32, paint Paint) {
	v := paint.vertex(half, radius)
	margin := 1 + paint.Blur/2
	var corners [4]Vertex
	for i, sign := range [4]Vec{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		v.Local = Vec{sign.X * (half.X + margin), sign.Y * (half.Y + margin)}
		v.Position = centre.Along(axis, v.Local.X).Along(axis.Side(), v.Local.Y)
		corners[i] = v
	}
	c.quad(Shape, &corners)
}

// Box draws an upright rounded box on whole pixels.
func (c *Canvas) Box(r Rect, radius float32, paint Paint) {
	r = r.Snapped()
	c.Turned(r.Centre(), Vec{1, 0}, Vec{r.W / 2, r.H / 2}, radius, paint)
}

// Frame draws a rounded box's border and spends no pixels on its inside.
func (c *Canvas) Frame(r Rect, radius, width float32, colour Colour) {
	r = r.Snapped()
	v := Outline(colour, width).vertex(Vec{r.W / 2, r.H / 2}, radius)
	toLocal, depth := r.Centre().Times(-1), Round(width+radius/3+1)
	for _, strip := range [4]Rect{r.CutTop(depth), r.CutBottom(depth), r.CutLeft(depth), r.CutRight(depth)} {
		c.patch(Shape, strip, strip.Moved(toLocal), v)
	}
}

// Disc draws a circle.
func (c *Canvas) Disc(centre Vec, radius float32, paint Paint) {
	c.Turned(centre, Vec{1, 0}, Vec{radius, radius}, radius, paint)
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to Vec, width float32, colour Colour) {
	way := to.Sub(from)
	c.Turned(from.Towards(to, 0.5), way.Direction(), Vec{(way.Len() + width) / 2, width / 2}, width, Solid(colour))
}

// Spike draws a triangle from the middle of its base to its tip.
func (c *Canvas) Spike(base, tip Vec, width float32, colour Colour) {
	side := tip.Sub(base).Direction().Side()
	corner := func(at Vec, half, sign float32) Vertex {
		const endless = 1e4
		v := Solid(colour).vertex(Vec{endless, half}, 0)
		v.Position, v.Local = at.Along(side, sign*(half+1)), Vec{0, sign * (half + 1)}
		return v
	}
	c.quad(Shape, &[4]Vertex{corner(base, width/2, -1), corner(tip, 0, -1), corner(tip, 0, 1), corner(base, width/2, 1)})
}

// Arc draws part of a ring with round ends, clockwise from an angle. The radius is that of its middle.
func (c *Canvas) Arc(centre Vec, radius, width, from, sweep float32, colour Colour) {
	if sweep <= 0 {
		return
	}
	const widestWedge = 0.8 // radians
	outer, wedges := radius+width/2, int(sweep/widestWedge)+1
	v, step := Outline(colour, width).vertex(Vec{outer, outer}, outer), sweep/float32(wedges)
	near, far := max(outer-width-1, 0), (outer+1)/Unit(step/2).X
	corner := func(way Vec, reach float32) Vertex {
		v.Local = way.Times(reach)
		v.Position = centre.Add(v.Local)
		return v
	}
	last := Unit(from)
	c.Disc(centre.Along(last, radius), width/2, Solid(colour))
	for i := range wedges {
		next := Unit(from + step*float32(i+1))
		c.quad(Shape, &[4]Vertex{corner(last, near), corner(last, far), corner(next, far), corner(next, near)})
		last = next
	}
	c.Disc(centre.Along(last, radius), width/2, Solid(colour))
}
