package canvas

// Pattern is the marking on a body. The values are those of shaders/skin.glsl.
type Pattern float32

// The patterns.
const (
	Plain Pattern = iota
	Chevrons
	Spots
	Freckles
	Stripes
	Chequers
	Zigzag
	Diamonds
	Bands
	Lattice
	Teeth
)

// Hide is how a body is coloured.
type Hide struct {
	Body, Marks, Rim Colour
	Pattern          Pattern
	Shadow           float32 // its opacity
}

// Rib is a cross-section of a body.
type Rib struct {
	Centre, Forward Vec
	HalfWidth       float32
	Distance        float32 // from the head, in repeats of the pattern
	Bend            float32 // 1 over the spine's radius; positive clockwise
}

// ShadowDrop is how far below a thing its shadow lies, in cells.
const ShadowDrop = 0.13

// Ribbon draws the body between two ribs, with its marks and shadow, in one pass.
// The pattern repeats every cell pixels.
func (c *Canvas) Ribbon(from, to Rib, cell float32, hide *Hide) {
	const leastStretch = 0.02
	rim := hide.Rim
	rim.A = uint8(255 * hide.Shadow)
	corner := func(rib Rib, sign float32) Vertex {
		side := rib.Forward.Side()
		drop := side.Y * ShadowDrop * cell
		across := sign * (rib.HalfWidth + 1 + max(sign*drop, 0))
		// Inside a bend the ribbon must stop short of the bend's centre.
		stretch := max(1-rib.Bend*across, leastStretch)
		if rib.Bend != 0 {
			across = (1 - stretch) / rib.Bend
		}
		return Vertex{
			Position: rib.Centre.Along(side, across), Local: Vec{rib.Distance * stretch, across}, Stretch: stretch,
			Form: [4]float32{rib.HalfWidth, cell, float32(hide.Pattern), drop},
			Fill: hide.Body, Accent: hide.Marks, Rim: rim,
		}
	}
	c.quad(Skin, &[4]Vertex{corner(from, -1), corner(to, -1), corner(to, 1), corner(from, 1)})
}
