package scene

import "snakeduel/render/canvas"

// shape is the kind of page that the layouts are fitted to. Each fits a page of a least size, and
// spreads out on a wider or a taller one.
type shape uint8

const (
	desk     shape = iota
	upright        // a phone or a tablet
	sideways       // the same, on its side
)

// pages has each shape's least size, in units.
var pages = [...]canvas.Vec{desk: {X: 800, Y: 600}, upright: {X: 400, Y: 710}, sideways: {X: 710, Y: 400}}

const (
	// fingerSize is 44 CSS pixels on the smallest phone, 360 by 640, in units.
	fingerSize = 50
	// A desk's window is at least this many CSS pixels.
	leastDeskWidth, leastDeskHeight = 640, 480
	// largestUnit, in CSS pixels, keeps a tablet's page from being a phone's, blown up.
	largestUnit = 1.3
)

// Device is what a scene knows of the screen that it is shown on.
type Device struct {
	Density  float32 // pixels in a CSS pixel
	Handheld bool    // fingers are its main pointer
	Touch    bool    // they were used last, so hints are buttons rather than keys
}

// measure chooses the shape and the unit for a picture.
func (s *Scene) measure(width, height float32) {
	switch {
	case !s.Handheld && width >= leastDeskWidth*s.Density && height >= leastDeskHeight*s.Density:
		s.shape = desk
	case height > width:
		s.shape = upright
	default:
		s.shape = sideways
	}
	if s.u = min(width/pages[s.shape].X, height/pages[s.shape].Y); s.shape != desk {
		s.u = min(s.u, largestUnit*s.Density)
	}
}

// by picks the value for the page's shape.
func (s *Scene) by(onDesk, whenUpright, whenSideways float32) float32 {
	return [...]float32{onDesk, whenUpright, whenSideways}[s.shape]
}

// split shares area between a column of that many units and a picture: beside it, or upright above it.
func (s *Scene) split(area canvas.Rect, width float32) (column, picture canvas.Rect) {
	if s.shape == upright {
		picture = area.CutTop(0.36*area.H).Inset(0, 6*s.u)
		return area, picture
	}
	column = area.CutLeft(width * s.u)
	area.CutLeft(22 * s.u)
	return column, area
}
