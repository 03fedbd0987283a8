package web

import (
	"fmt"
	"math"
	"syscall/js"

	"snakeduel/render"
	"snakeduel/render/canvas"
)

// screen implements render.Screen and render.Studio on the page's canvas.
type screen struct {
	canvas js.Value
	gl     *gl
	gpu    gpu
	lost   bool // the browser has taken the context away

	corner        canvas.Vec // of the canvas, in CSS pixels
	width, height int        // that it should have, in pixels
	drawn         canvas.Rect
	background    canvas.Colour // that the page has
	fullscreen    bool          // as the app believes
}

func (p *Page) openScreen() {
	p.canvas = element("game")
	p.gl = newGL(p.canvas.Call("getContext", "webgl2"))
	p.gpu.gl = p.gl
	measure := func(js.Value) { p.measure() }
	p.on(window, "resize", measure) // which a change of zoom or of monitor also is
	window.Get("ResizeObserver").New(p.callback(measure)).Call("observe", p.canvas)
	p.measure()

	p.on(p.canvas, "webglcontextlost", func(event js.Value) {
		prevent(event) // asks to have it back
		p.lost = true
		p.look()
	})
	p.on(p.canvas, "webglcontextrestored", func(js.Value) {
		p.lost, p.report.Exposed = false, true
		p.gl.era++
		p.look()
	})
	follow := func(js.Value) {
		if now := document.Get("fullscreenElement").Truthy(); now != p.fullscreen {
			p.fullscreen = now
			p.report.FullscreenChanged()
		}
	}
	p.on(document, "fullscreenchange", follow)
	p.on(document, "fullscreenerror", follow)
}

func (p *Page) measure() {
	box, density := p.canvas.Call("getBoundingClientRect"), window.Get("devicePixelRatio").Float()
	pixels := func(side string) int { return max(int(math.Round(box.Get(side).Float()*density)), 1) }
	p.corner = canvas.V(float32(box.Get("left").Float()), float32(box.Get("top").Float()))
	p.width, p.height = pixels("width"), pixels("height")
	p.report.Density, p.report.Exposed = float32(density), true
}

func (s *screen) Size() (width, height int) { return s.width, s.height }
func (*screen) RefreshRate() int            { return 0 }
func (*screen) Show()                       {}

func (s *screen) Draw(picture *canvas.Canvas) {
	if picture.Bounds != s.drawn { // no sooner, since it wipes the picture
		s.drawn = picture.Bounds
		s.canvas.Set("width", s.drawn.W)
		s.canvas.Set("height", s.drawn.H)
	}
	s.gpu.draw(picture)
	if c := picture.Background; c != s.background {
		s.background = c
		colour := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
		document.Get("documentElement").Get("style").Set("background", colour)
		element("colour").Set("content", colour)
		element("status").Set("hidden", true)
	}
}

// CanFillScreen reports whether SetFullscreen does anything.
func (*screen) CanFillScreen() bool { return document.Get("fullscreenEnabled").Truthy() }

func (s *screen) SetFullscreen(on bool) {
	switch was := s.fullscreen; {
	case on == was:
	case on:
		document.Get("documentElement").Call("requestFullscreen").Call("catch", ignore) // fullscreenerror follows
	default:
		document.Call("exitFullscreen").Call("catch", ignore)
	}
	s.fullscreen = on
}

// ignore is for a promise whose failure needs no answer.
var ignore = js.FuncOf(func(js.Value, []js.Value) any { return nil })

func (s *screen) NewPlate(width, height int) render.Plate {
	return &plate{gpu: gpu{gl: s.gl}, pixels: window.Get("Uint8Array").New(4 * width * height)}
}
