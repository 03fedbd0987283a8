//go:build !headless

package raylib

import (
	"image"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/render"
	"snakeduel/render/canvas"
)

// studio implements render.Studio.
type studio struct{}

func (studio) NewPlate(width, height int) render.Plate {
	return plate{newGPU(), rl.LoadRenderTexture(int32(width), int32(height))}
}

type plate struct {
	gpu    *gpu
	target rl.RenderTexture2D
}

func (p plate) Develop(picture *canvas.Canvas, into *image.RGBA) {
	rl.BeginTextureMode(p.target)
	p.gpu.draw(picture)
	rl.EndTextureMode()

	shot := rl.LoadImageFromTexture(p.target.Texture)
	defer rl.UnloadImage(shot)
	pixels := unsafe.Slice((*byte)(shot.Data), len(into.Pix))
	for from := 0; from < len(pixels); from += into.Stride { // OpenGL's rows run upwards
		copy(into.Pix[len(pixels)-from-into.Stride:], pixels[from:from+into.Stride])
	}
}

func (p plate) Close() {
	p.gpu.close()
	rl.UnloadRenderTexture(p.target)
}
