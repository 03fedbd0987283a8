package web

import (
	"math"
	"syscall/js"

	"snakeduel/render/canvas"
)

// place is where a pointer's event is, in the picture's pixels.
func (p *Page) place(event js.Value) canvas.Vec {
	at := canvas.V(float32(event.Get("clientX").Float()), float32(event.Get("clientY").Float()))
	return at.Sub(p.corner).Times(p.report.Density)
}

func (p *Page) listenToPointers() {
	r := &p.report
	r.Touchscreen = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	// handle gives a mouse's event to one function, and a finger's or a pen's to the other.
	handle := func(kind string, mouse func(event js.Value), touch func(id int, at canvas.Vec)) {
		p.on(window, kind, func(event js.Value) {
			if event.Get("pointerType").String() == "mouse" {
				mouse(event)
				return
			}
			for _, sample := range samples(event) {
				touch(event.Get("pointerId").Int(), p.place(sample))
			}
		})
	}
	handle("pointerdown", func(event js.Value) {
		if event.Get("button").Int() == 0 {
			r.PointerDown(p.place(event))
		}
	}, r.TouchDown)
	handle("pointermove", func(event js.Value) { r.PointerMove(p.place(event)) }, r.TouchMove)
	handle("pointerup", func(js.Value) { r.PointerUp() }, r.TouchUp)
	handle("pointercancel", func(js.Value) { r.PointerUp() }, r.TouchCancel)
	p.on(window, "wheel", func(event js.Value) {
		prevent(event)
		r.Wheel(notches(event))
	})
	// These would scroll, zoom, select, or open a menu over the board.
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "gesturestart", "contextmenu"} {
		p.on(document, kind, prevent)
	}
	p.on(window, "mousedown", func(event js.Value) {
		if p.field.open { // or it would lose the keyboard
			prevent(event)
		}
	})
	for _, gesture := range []string{"mousedown", "touchend", "keydown"} {
		p.on(window, gesture, func(js.Value) { p.allowSound() })
	}
}

// samples is every place that a finger has been since its last event, where the browser tells.
func samples(event js.Value) (all []js.Value) {
	if event.Get("getCoalescedEvents").Truthy() {
		between := event.Call("getCoalescedEvents")
		for i := range between.Length() - 1 {
			all = append(all, between.Index(i))
		}
	}
	return append(all, event)
}

// notches is a wheel's or a touchpad's movement along the axis on which it moved most.
func notches(event js.Value) float32 {
	perNotch := [...]float64{100, 3, 1}[event.Get("deltaMode").Int()] // pixels, lines or pages
	right, down := event.Get("deltaX").Float(), event.Get("deltaY").Float()
	if math.Abs(right) > math.Abs(down) {
		down = right
	}
	return float32(down / perNotch)
}
