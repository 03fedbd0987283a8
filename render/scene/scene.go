// Package scene draws a view.View on a canvas, and tells what lies under the mouse.
// It needs no window.
package scene

import (
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// Keyboard is what the window knows of the keys.
type Keyboard interface {
	// Label is what is printed on a key in the user's layout.
	Label(key input.Key) string
	// Lit reports whether a key is down, or was a moment ago.
	Lit(key input.Key) bool
}

// Scene keeps what one frame leaves for the next: its picture, targets and effects.
type Scene struct {
	canvas.Canvas
	Device
	keyboard Keyboard
	view     *view.View
	palette  *palette
	skins    [2]skin
	u        float32 // pixels in a unit
	shape    shape
	turned   bool // the board in play lies with its left edge at the bottom
	targets  []target
	list     list
	grown    grown
	effects  effects
	spine    []joint
	scroll   int // the first row of a menu that is too long to show whole
}

// New makes a scene. One that only draws films needs no keyboard.
func New(keyboard Keyboard) *Scene { return &Scene{Device: Device{Density: 1}, keyboard: keyboard} }

// Draw replaces the canvas with a picture of view.
func (s *Scene) Draw(v *view.View, width, height int) {
	s.view, s.targets = v, s.targets[:0]
	s.palette, s.skins = dress(v)
	s.list, s.turned = list{}, false
	if s.measure(float32(width), float32(height)); v.Layout == view.Cinema {
		s.shape, s.u = desk, float32(width)/filmUnits
	}
	s.Begin(width, height, s.palette.background)
	if v.Layout != view.Cinema {
		s.foliage()
	}
	area := s.Bounds.Inset(12*s.u, 6*s.u)
	switch v.Layout {
	case view.Home:
		s.home(area)
	case view.Form:
		s.form(s.page(area))
	case view.Sheet:
		s.sheet(s.page(area))
	case view.Showcase:
		s.showcase(s.page(area))
	case view.Library:
		s.library(s.page(area))
	case view.Players:
		s.players(s.page(area))
	case view.Records:
		s.records(s.page(area))
	case view.Rivals:
		s.rivals(s.page(area))
	case view.HowToPlay:
		s.howToPlay(s.page(area))
	case view.Arena:
		s.arena(s.playControls(area))
	case view.Gallery:
		s.gallery(area)
	case view.Debrief:
		s.debrief(area)
	case view.Cards:
		s.cards(s.page(area))
	case view.Meeting:
		s.lobby(s.page(area))
	case view.Prompt:
		s.prompt(s.page(area))
	case view.Cinema:
		s.arena(area)
	case view.Puzzles:
		s.puzzles(s.page(area))
	case view.Solving:
		s.solving(area)
	}
	if v.Debug != nil {
		s.debugPanel()
	}
	s.notice()
}

// text is a plain style of that many units.
func (s *Scene) text(size float32) canvas.Style {
	return canvas.Style{Size: size * s.u, Colour: s.palette.text}
}

func (s *Scene) dim(size float32) canvas.Style { return s.text(size).In(s.palette.dim) }

func (s *Scene) bold(size float32) canvas.Style {
	style := s.text(size)
	style.Bold = true
	return style
}

// fitted sets a line across area, in a smaller size if it must be, and cuts what still does not fit.
func (s *Scene) fitted(text string, area canvas.Rect, style canvas.Style) {
	for least := 0.7 * style.Size; style.Size > least && s.Width(text, style) > area.W; {
		style.Size *= 0.9
	}
	s.Text(text, area.At(float32(style.Align), 0.5), style.Within(area.W))
}

// hairline is a thin width that is still a whole number of pixels.
func (s *Scene) hairline() float32 { return max(canvas.Round(s.u), 1) }

func (s *Scene) panel(area canvas.Rect, radius float32) {
	s.Box(area, radius*s.u, canvas.Paint{Fill: s.palette.panel, Edge: s.palette.edge, Border: s.hairline()})
}

// card is a panel that floats above other things.
func (s *Scene) card(area canvas.Rect) {
	shadow := canvas.Paint{Fill: black.Faded(s.palette.shadow), Blur: 16 * s.u}
	s.Box(area.Moved(canvas.V(0, 5*s.u)), 18*s.u, shadow)
	s.panel(area, 14)
}

// notice lies over a heading, but in a game at the foot of the window, where it hides nothing that matters.
func (s *Scene) notice() {
	text, style, edge := s.view.Notice.Text, s.text(14).Aligned(canvas.Centre), s.palette.accent
	if s.view.Notice.Fault {
		edge = s.palette.danger
	}
	if text == "" {
		return
	}
	width := min(s.Width(text, style)+s.u, s.Bounds.W-s.by(80, 48, 80)*s.u, 900*s.u)
	area := canvas.R((s.Bounds.W-width)/2, 22*s.u, width, s.ParagraphHeight(text, style, width))
	if layout := s.view.Layout; s.shape == desk && (layout == view.Arena || layout == view.Gallery || layout == view.Debrief || layout == view.Solving) {
		area.Y = s.Bounds.H - area.H - 7*s.u
	}
	s.Box(area.Inset(-18*s.u, -6*s.u), 10*s.u, canvas.Paint{Fill: s.palette.panel, Edge: edge, Border: 2 * s.hairline()})
	s.Paragraph(text, area, style)
	if s.view.Notice.Progress > 0 {
		s.Box(canvas.R(area.X, area.Y+area.H+s.u, area.W*s.view.Notice.Progress, 3*s.u), s.u, canvas.Solid(edge))
	}
}
