package scene

import (
	"math"

	"snakeduel/render/canvas"
)

// grown is the foliage of the last picture, and all that it depends on.
type grown struct {
	bounds   canvas.Rect
	u        float32
	palette  *palette
	vertices []canvas.Vertex
}

// foliage is the first thing in a picture. It is most of a simple one's triangles, so they are kept.
func (s *Scene) foliage() {
	if g := &s.grown; g.bounds == s.Bounds && g.u == s.u && g.palette == s.palette {
		s.Repeat(canvas.Skin, g.vertices)
		return
	}
	s.growFoliage()
	s.grown = grown{s.Bounds, s.u, s.palette, append(s.grown.vertices[:0], s.Vertices...)}
}

// growFoliage draws a fan of leaves from each corner of the window.
func (s *Scene) growFoliage() {
	leaves := [...]struct{ angle, length, depth float32 }{
		{0.06, 190, 0}, {0.94, 230, 0}, {0.5, 215, 0}, {0.27, 165, 1}, {0.73, 180, 1}, {0.5, 105, 0.4},
	}
	for _, corner := range [4]canvas.Vec{{X: 0, Y: 1}, {X: 1, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}} {
		inward, scale := canvas.V(1-2*corner.X, 1-2*corner.Y), lerp(0.62, 1, corner.Y)*s.u
		root := s.Bounds.At(corner.X, corner.Y).Along(inward, -14*s.u)
		for _, leaf := range leaves {
			way := canvas.Unit(leaf.angle * math.Pi / 2)
			colour := s.palette.background.Mix(s.palette.foliage, lerp(0.5, 1, leaf.depth))
			s.leaf(root, canvas.V(way.X*inward.X, way.Y*inward.Y), leaf.length*scale, colour)
		}
	}
}

func (s *Scene) leaf(root, way canvas.Vec, length float32, colour canvas.Colour) {
	const slices = 12
	hide := canvas.Hide{Body: colour, Rim: colour}
	rib := func(slice int) canvas.Rib {
		t := float32(slice) / slices
		return canvas.Rib{Centre: root.Along(way, t*length), Forward: way, HalfWidth: 0.42 * length * t * (1 - t*t)}
	}
	for slice := range slices {
		s.Ribbon(rib(slice), rib(slice+1), 1, &hide)
	}
	// The vein is a ribbon too, so that all the leaves are one draw call.
	vein := s.palette.background.Mix(colour, 0.35)
	s.Ribbon(canvas.Rib{Centre: root, Forward: way, HalfWidth: 0.0175 * length}, canvas.Rib{Centre: root.Along(way, 0.85*length), Forward: way}, 1, &canvas.Hide{Body: vein, Rim: vein})
}
