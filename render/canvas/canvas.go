// Package canvas turns shapes and text into one list of triangles, with no graphics library.
// The shaders in this package smooth every edge from its distance, so nothing is multisampled
// and a picture is sharp at any size. Once its buffers have grown, drawing does not allocate.
package canvas

import _ "embed" // the shaders

// Program names a fragment shader.
type Program uint8

// The programs.
const (
	Shape   Program = iota // rounded boxes
	Skin                   // a snake's body
	Stencil                // glyphs and the board's layer, from the atlas
	Programs
)

var (
	// VertexShader serves every program.
	//go:embed shaders/vertex.glsl
	VertexShader string
	//go:embed shaders/shape.glsl
	shapeShader string
	//go:embed shaders/skin.glsl
	skinShader string
	//go:embed shaders/stencil.glsl
	stencilShader string
)

// Shader is the program's source.
func (p Program) Shader() string { return [...]string{shapeShader, skinShader, stencilShader}[p] }

// Vertex is laid out as the vertex shader reads it. Each fragment shader says what it makes
// of Local and Form.
type Vertex struct {
	Position, Local   Vec
	Form              [4]float32
	Fill, Accent, Rim Colour
	Stretch           float32 // of a ribbon here, against its spine
}

// Batch is a run of triangles that share a program and a clip.
type Batch struct {
	Program Program
	Clip    Rect
	End     int // in Vertices; a batch starts where the one before it ends
}

// Canvas is one picture, ready to be sent to a GPU.
type Canvas struct {
	Bounds     Rect
	Background Colour
	Vertices   []Vertex
	Batches    []Batch
	Atlas      Atlas

	clip Rect
}

// Begin starts a new picture.
func (c *Canvas) Begin(width, height int, background Colour) {
	bounds := Rect{0, 0, float32(width), float32(height)}
	if bounds != c.Bounds {
		c.Atlas.reset() // text sizes follow the picture's, so the old glyphs are of no use
	}
	c.Bounds, c.clip, c.Background = bounds, bounds, background
	c.Vertices, c.Batches = c.Vertices[:0], c.Batches[:0]
}

// Clip confines what is drawn next. Clip(c.Bounds) ends that.
func (c *Canvas) Clip(to Rect) { c.clip = to }

// quad adds four corners, given in order around the edge.
func (c *Canvas) quad(program Program, corners *[4]Vertex) {
	c.Vertices = append(c.Vertices, corners[0], corners[1], corners[2], corners[0], corners[2], corners[3])
	c.batch(program)
}

// Repeat adds triangles that were kept from an earlier picture.
func (c *Canvas) Repeat(program Program, vertices []Vertex) {
	c.Vertices = append(c.Vertices, vertices...)
	c.batch(program)
}

// batch gives the vertices added last to a program.
func (c *Canvas) batch(program Program) {
	if last := len(c.Batches) - 1; last < 0 || c.Batches[last].Program != program || c.Batches[last].Clip != c.clip {
		c.Batches = append(c.Batches, Batch{Program: program, Clip: c.clip})
	}
	c.Batches[len(c.Batches)-1].End = len(c.Vertices)
}

// patch adds an upright quad whose Local runs over local.
func (c *Canvas) patch(program Program, area, local Rect, v Vertex) {
	var corners [4]Vertex
	for i, at := range [4]Vec{{0, 0}, {1, 0}, {1, 1}, {0, 1}} {
		v.Position, v.Local = area.At(at.X, at.Y), local.At(at.X, at.Y)
		corners[i] = v
	}
	c.quad(program, &corners)
}

// Chequer draws a board of cols by rows cells from the layer that the atlas keeps.
func (c *Canvas) Chequer(area Rect, cols, rows int, even, odd Colour) {
	c.patch(Stencil, area, Rect{0, 0, float32(cols), float32(rows)}, Vertex{Fill: odd, Accent: even})
}
