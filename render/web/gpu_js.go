package web

import (
	"image"
	"strings"
	"syscall/js"
	"unsafe"

	"snakeduel/render/canvas"
)

// WebGL's names for things.
const (
	glTriangles, glUnsignedByte, glFloat     = 0x0004, 0x1401, 0x1406
	glBlend, glOne, glOneMinusSourceAlpha    = 0x0BE2, 1, 0x0303
	glScissorTest, glColourBit               = 0x0C11, 0x4000
	glArrayBuffer, glStreamDraw              = 0x8892, 0x88E0
	glFragmentShader, glVertexShader         = 0x8B30, 0x8B31
	glTexture, glMinFilter, glNearest        = 0x0DE1, 0x2801, 0x2600
	glRed, glR8, glRGBA, glRGBA8             = 0x1903, 0x8229, 0x1908, 0x8058
	glFramebuffer, glRenderbuffer, glColour0 = 0x8D40, 0x8D41, 0x8CE0
)

// forWebGL translates the desktop's shaders. A picture has no depth and a triangle has one colour,
// so neither qualifier changes it; WebGL lacks the first, and Safari emulates the second slowly.
var forWebGL = strings.NewReplacer("#version 330", "#version 300 es\nprecision highp float;", "\nnoperspective ", "\n", "\nflat ", "\n")

// gl is a WebGL2 context.
type gl struct {
	js.Value
	era  int  // counts from 1, and goes up when the context comes back empty
	user *gpu // whose objects are bound

	// A frame's calls are looked up once, since each name would be decoded at each call.
	useProgram, drawArrays, scissor, bufferData, clear js.Value
}

func newGL(context js.Value) *gl {
	bound := func(name string) js.Value { return context.Get(name).Call("bind", context) }
	return &gl{
		Value: context, era: 1,
		useProgram: bound("useProgram"), drawArrays: bound("drawArrays"), scissor: bound("scissor"), bufferData: bound("bufferData"), clear: bound("clear"),
	}
}

// gpu draws one canvas's pictures. A frame is one upload and a few draw calls, however much it shows.
type gpu struct {
	gl                   *gl
	era                  int // of the context in which the following were made
	programs             [canvas.Programs]js.Value
	array, buffer, atlas js.Value

	// As the context has them, since bind.
	bounds, clip canvas.Rect
	background   canvas.Colour

	staging js.Value // a Uint8Array, through which Go's memory reaches WebGL
	room    int
}

func (g *gpu) prepare() {
	gl := g.gl
	for program := range canvas.Programs {
		g.programs[program] = gl.Call("createProgram")
		for kind, source := range map[int]string{glVertexShader: canvas.VertexShader, glFragmentShader: program.Shader()} {
			shader := gl.Call("createShader", kind)
			gl.Call("shaderSource", shader, forWebGL.Replace(source))
			gl.Call("compileShader", shader)
			gl.Call("attachShader", g.programs[program], shader)
			gl.Call("deleteShader", shader) // with its program
		}
		gl.Call("linkProgram", g.programs[program])
	}
	g.array, g.buffer, g.atlas = gl.Call("createVertexArray"), gl.Call("createBuffer"), gl.Call("createTexture")
	g.bind()
	for i, a := range canvas.Attributes {
		kind := glFloat
		if a.Bytes {
			kind = glUnsignedByte
		}
		gl.Call("vertexAttribPointer", i, a.Count, kind, a.Bytes, canvas.VertexSize, a.Offset)
		gl.Call("enableVertexAttribArray", i)
	}
	gl.Call("texParameteri", glTexture, glMinFilter, glNearest)
	gl.Call("enable", glBlend)
	gl.Call("blendFunc", glOne, glOneMinusSourceAlpha)
	gl.Call("enable", glScissorTest)
	g.era = gl.era
}

func (g *gpu) bind() {
	g.gl.user, g.bounds, g.clip, g.background = g, canvas.Rect{}, canvas.Rect{}, canvas.Colour{}
	g.gl.Call("bindVertexArray", g.array)
	g.gl.Call("bindBuffer", glArrayBuffer, g.buffer)
	g.gl.Call("bindTexture", glTexture, g.atlas)
}

func (g *gpu) close() {
	if g.era != g.gl.era {
		return
	}
	for _, program := range g.programs {
		g.gl.Call("deleteProgram", program)
	}
	g.gl.Call("deleteVertexArray", g.array)
	g.gl.Call("deleteBuffer", g.buffer)
	g.gl.Call("deleteTexture", g.atlas)
}

func (g *gpu) draw(c *canvas.Canvas) {
	gl := g.gl
	if g.era != gl.era {
		if gl.Call("isContextLost").Bool() { // the event that says so may be yet to come
			return
		}
		g.prepare()
		c.Atlas.Changed = true
	} else if gl.user != g {
		g.bind()
	}
	g.upload(c)
	g.confine(c.Bounds)
	gl.clear.Invoke(glColourBit)
	start := 0
	for _, batch := range c.Batches {
		g.confine(batch.Clip)
		gl.useProgram.Invoke(g.programs[batch.Program])
		gl.drawArrays.Invoke(glTriangles, start, batch.End-start)
		start = batch.End
	}
}

func (g *gpu) confine(to canvas.Rect) {
	if to != g.clip {
		g.clip = to
		g.gl.scissor.Invoke(to.X, g.bounds.H-to.Y-to.H, max(to.W, 0), max(to.H, 0))
	}
}

// upload sends the vertices, and whatever else has changed.
func (g *gpu) upload(c *canvas.Canvas) {
	gl := g.gl
	if c.Bounds != g.bounds {
		g.bounds, g.clip = c.Bounds, canvas.Rect{}
		gl.Call("viewport", 0, 0, c.Bounds.W, c.Bounds.H)
		for _, program := range g.programs {
			gl.useProgram.Invoke(program)
			gl.Call("uniform2f", gl.Call("getUniformLocation", program, "size"), c.Bounds.W, c.Bounds.H)
		}
	}
	if colour := c.Background; colour != g.background {
		g.background = colour
		gl.Call("clearColor", float32(colour.R)/255, float32(colour.G)/255, float32(colour.B)/255, 1)
	}
	if atlas := &c.Atlas; atlas.Changed {
		gl.Call("texImage2D", glTexture, 0, glR8, canvas.AtlasWidth, atlas.Height(), 0, glRed, glUnsignedByte, g.stage(atlas.Pixels))
		atlas.Changed = false
	}
	vertices := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(c.Vertices))), len(c.Vertices)*canvas.VertexSize)
	gl.bufferData.Invoke(glArrayBuffer, g.stage(vertices), glStreamDraw, 0, len(vertices))
}

func (g *gpu) stage(data []byte) js.Value {
	if len(data) > g.room {
		g.room = 2 * len(data)
		g.staging = window.Get("Uint8Array").New(g.room)
	}
	js.CopyBytesToJS(g.staging, data)
	return g.staging
}

// plate implements render.Plate.
type plate struct {
	gpu    gpu
	pixels js.Value
}

func (p *plate) Develop(picture *canvas.Canvas, into *image.RGBA) {
	gl, size := p.gpu.gl, into.Rect.Size()
	target, colours := gl.Call("createFramebuffer"), gl.Call("createRenderbuffer")
	gl.Call("bindRenderbuffer", glRenderbuffer, colours)
	gl.Call("renderbufferStorage", glRenderbuffer, glRGBA8, size.X, size.Y)
	gl.Call("bindFramebuffer", glFramebuffer, target)
	gl.Call("framebufferRenderbuffer", glFramebuffer, glColour0, glRenderbuffer, colours)
	p.gpu.draw(picture)
	gl.Call("readPixels", 0, 0, size.X, size.Y, glRGBA, glUnsignedByte, p.pixels)
	gl.Call("deleteFramebuffer", target) // which brings the screen back
	gl.Call("deleteRenderbuffer", colours)

	js.CopyBytesToGo(into.Pix, p.pixels)
	row := make([]byte, into.Stride)
	for top, bottom := 0, len(into.Pix)-len(row); top < bottom; top, bottom = top+len(row), bottom-len(row) { // its rows run upwards
		copy(row, into.Pix[top:])
		copy(into.Pix[top:], into.Pix[bottom:][:len(row)])
		copy(into.Pix[bottom:], row)
	}
}

func (p *plate) Close() { p.gpu.close() }
