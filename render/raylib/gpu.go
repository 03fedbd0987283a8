//go:build !headless

package raylib

import (
	"image/color"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/render/canvas"
)

// gpu draws one canvas's pictures. A frame is one upload and a few draw calls, however much it shows.
type gpu struct {
	shaders       [canvas.Programs]rl.Shader
	sizeUniforms  [canvas.Programs]int32
	size          []float32
	array, buffer uint32
	room          int // of the buffer, in vertices
	atlas         rl.Texture2D
}

func newGPU() *gpu {
	g := &gpu{size: make([]float32, 2), array: rl.LoadVertexArray()}
	for program := range canvas.Programs {
		g.shaders[program] = rl.LoadShaderFromMemory(canvas.VertexShader, program.Shader())
		g.sizeUniforms[program] = rl.GetShaderLocation(g.shaders[program], "size")
	}
	releaseCompiler()
	rl.DisableBackfaceCulling()
	rl.DisableDepthMask() // or every frame would clear a depth buffer that nothing reads
	rl.SetBlendMode(rl.BlendAlphaPremultiply)
	return g
}

func (g *gpu) close() {
	for _, shader := range g.shaders {
		rl.UnloadShader(shader)
	}
	rl.UnloadTexture(g.atlas)
	rl.UnloadVertexBuffer(g.buffer)
	rl.UnloadVertexArray(g.array)
}

func (g *gpu) draw(c *canvas.Canvas) {
	rl.ClearBackground(color.RGBA(c.Background))
	rl.EnableVertexArray(g.array)
	g.uploadVertices(c.Vertices)
	g.uploadAtlas(&c.Atlas)
	rl.EnableTexture(g.atlas.ID)
	g.size[0], g.size[1] = c.Bounds.W, c.Bounds.H
	for program, shader := range g.shaders {
		rl.EnableShader(shader.ID)
		rl.SetUniform(g.sizeUniforms[program], g.size, int32(rl.ShaderUniformVec2), 1)
	}
	start := 0
	for _, batch := range c.Batches {
		if clip := batch.Clip; clip != c.Bounds {
			rl.EnableScissorTest()
			rl.Scissor(int32(clip.X), int32(c.Bounds.H-clip.Y-clip.H), int32(clip.W), int32(clip.H))
		}
		rl.EnableShader(g.shaders[batch.Program].ID)
		rl.DrawVertexArray(int32(start), int32(batch.End-start))
		rl.DisableScissorTest()
		start = batch.End
	}
}

func (g *gpu) uploadVertices(vertices []canvas.Vertex) {
	if len(vertices) <= g.room {
		rl.UpdateVertexBuffer(g.buffer, vertices, 0)
		return
	}
	rl.UnloadVertexBuffer(g.buffer)
	g.buffer, g.room = rl.LoadVertexBuffer(vertices[:cap(vertices)], true), cap(vertices)
	for i, a := range canvas.Attributes {
		kind := int32(rl.Float)
		if a.Bytes {
			kind = rl.UnsignedByte
		}
		rl.SetVertexAttribute(uint32(i), int32(a.Count), kind, a.Bytes, int32(canvas.VertexSize), int32(a.Offset))
		rl.EnableVertexAttribute(uint32(i))
	}
}

func (g *gpu) uploadAtlas(atlas *canvas.Atlas) {
	if atlas.Changed {
		rl.UnloadTexture(g.atlas)
		g.atlas = rl.LoadTextureFromImage(rl.NewImage(atlas.Pixels, canvas.AtlasWidth, int32(atlas.Height()), 1, rl.UncompressedGrayscale))
		atlas.Changed = false
	}
}
