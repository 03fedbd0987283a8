package render

import (
	"snakeduel/internal/input"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

// pointer finds what the mouse asks of the targets in a scene's last picture.
type pointer struct {
	scene    *scene.Scene
	at       canvas.Vec
	dragging bool    // along the timeline
	wheel    float32 // a touchpad scrolls in fractions of a notch
}

func (p *pointer) press(at canvas.Vec) (input.Event, bool) {
	e, hit := p.scene.Click(at)
	p.at, p.dragging = at, e.Kind == input.Scrubbed
	return e, hit
}

func (p *pointer) move(to canvas.Vec) (input.Event, bool) {
	if to == p.at { // desktops also say so when a window changes under a still pointer
		return input.Event{}, false
	}
	if p.at = to; p.dragging {
		return p.scene.Drag(to)
	}
	target, _ := p.scene.Click(to)
	return input.Event{Kind: input.Pointed, Item: target.Item}, target.Kind == input.Clicked
}

func (p *pointer) scroll(notches float32) (input.Event, bool) {
	p.wheel += notches
	step := int(p.wheel)
	p.wheel -= float32(step)
	return input.Event{Kind: input.Scrolled, Step: step}, step != 0
}
