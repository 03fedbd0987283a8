//go:build !headless

package render

import (
	"context"
	"errors"
	"image"
	"time"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/view"
	"snakeduel/render/gifstream"
	"snakeduel/render/scene"
)

// export draws a film off screen, while another goroutine compresses it.
type export struct {
	film   view.Film
	done   func(gif []byte, err error)
	gif    []byte // set before saved is sent
	scene  *scene.Scene
	gpu    *gpu
	target rl.RenderTexture2D
	frames chan *image.RGBA // nil marks the last; closing it without that abandons the file
	saved  chan error
	drawn  bool
}

// Export makes a film into a GIF, from a hidden window.
func (Display) Export(ctx context.Context, film view.Film, progress func(share float32)) ([]byte, error) {
	if err := openWindow(leastSize, rl.FlagWindowHidden); err != nil {
		return nil, err
	}
	defer rl.CloseWindow()
	e := newExport(film)
	defer e.close()
	for ctx.Err() == nil {
		if done, err := e.work(100 * time.Millisecond); done {
			return e.gif, err
		}
		progress(film.Progress())
	}
	return nil, errors.New("stopped, so the GIF was not written")
}

func newExport(film view.Film) *export {
	w, h := scene.FilmSize(film.Board())
	e := &export{
		film: film, scene: scene.New(nil), gpu: newGPU(), target: rl.LoadRenderTexture(int32(w), int32(h)),
		frames: make(chan *image.RGBA, 4), saved: make(chan error, 1),
	}
	go func() {
		var movie gifstream.Movie
		for frame := range e.frames {
			if frame == nil {
				e.gif = movie.Bytes()
				e.saved <- nil
				return
			}
			if err := movie.Add(frame, view.FilmFrame); err != nil {
				e.saved <- err
				return
			}
		}
	}()
	return e
}

// work draws frames for about that long, and reports whether the file is finished.
func (e *export) work(budget time.Duration) (done bool, err error) {
	const breather = time.Millisecond
	for began := time.Now(); len(e.saved) == 0; {
		if e.drawn || len(e.frames) == cap(e.frames) {
			time.Sleep(breather)
		} else {
			e.frames <- e.nextFrame()
		}
		if time.Since(began) >= budget {
			return false, nil
		}
	}
	return true, <-e.saved
}

func (e *export) nextFrame() *image.RGBA {
	v := e.film.Next()
	if e.drawn = v == nil; e.drawn {
		return nil
	}
	frame := image.NewRGBA(image.Rect(0, 0, int(e.target.Texture.Width), int(e.target.Texture.Height)))
	e.scene.React(v)
	e.scene.Draw(v, frame.Rect.Dx(), frame.Rect.Dy())
	rl.BeginTextureMode(e.target)
	e.gpu.draw(&e.scene.Canvas)
	rl.EndTextureMode()

	shot := rl.LoadImageFromTexture(e.target.Texture)
	defer rl.UnloadImage(shot)
	pixels := unsafe.Slice((*byte)(shot.Data), len(frame.Pix))
	for from := 0; from < len(pixels); from += frame.Stride { // OpenGL's rows run upwards
		copy(frame.Pix[len(pixels)-from-frame.Stride:], pixels[from:from+frame.Stride])
	}
	return frame
}

func (e *export) close() {
	close(e.frames)
	e.gpu.close()
	rl.UnloadRenderTexture(e.target)
}
