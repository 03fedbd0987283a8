package scene

import (
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const (
	capHeight = 21
	hintGap   = 18
)

// arrowOf is the direction that a key or a button of that name shows as an arrow.
func arrowOf(label string) (match.Dir, bool) {
	for d, name := range [4]string{"Up", "Right", "Down", "Left"} {
		if label == name {
			return match.Dir(d), true
		}
	}
	return 0, false
}

func (s *Scene) capStyle(height float32) canvas.Style {
	return canvas.Style{Size: 0.6 * height, Bold: true, Colour: s.palette.text, Align: canvas.Centre}
}

func (s *Scene) capWidth(label string, height float32) float32 {
	if _, isArrow := arrowOf(label); isArrow {
		return height
	}
	return max(height, s.Width(label, s.capStyle(height))+0.5*height)
}

func (s *Scene) keycap(area canvas.Rect, label string, lit bool) {
	p, style := s.palette, s.capStyle(area.H)
	paint := canvas.Paint{Fill: p.panel.Mix(p.text, 0.1), Edge: p.edge.Mix(p.text, 0.25), Border: s.hairline()}
	if lit {
		paint, style.Colour = canvas.Solid(p.accent), p.onAccent
	}
	area = area.Snapped()
	s.Box(area, 0.24*area.H, paint)
	if d, isArrow := arrowOf(label); isArrow {
		s.arrow(area.Centre().Along(vector(d), -0.22*area.H), d, 0.44*area.H, style.Colour)
	} else {
		s.Text(label, area.Centre(), style.Within(area.W))
	}
}

// keyCluster draws a player's steering keys as they would lie under the hand.
func (s *Scene) keyCluster(centre canvas.Vec, size float32, seat match.Seat) {
	places := [4]canvas.Vec{match.Up: {Y: -0.5}, match.Right: {X: 1, Y: 0.5}, match.Down: {Y: 0.5}, match.Left: {X: -1, Y: 0.5}}
	for d, key := range s.view.Look.Players[seat].Keys {
		s.keycap(canvas.Around(centre.Along(places[d], 1.1*size), size, size), s.keyboard.Label(key), s.keyboard.Lit(key))
	}
}

// capLabel is the name of one of a hint's keys, or of its button for someone on a gamepad.
func (s *Scene) capLabel(hint *view.Hint, i int) string {
	switch {
	case s.view.Gamepad && hint.Buttons[i] != input.NoButton:
		return hint.Buttons[i].String()
	case hint.Keys[i] != 0:
		return s.keyboard.Label(hint.Keys[i])
	}
	return ""
}

func (s *Scene) hintStyle(hint *view.Hint) canvas.Style {
	if hint.Main || hint.On {
		return s.text(14)
	}
	return s.dim(14)
}

func (s *Scene) capsWidth(hint *view.Hint) (width float32) {
	for i := range hint.Keys {
		if label := s.capLabel(hint, i); label != "" {
			width += s.capWidth(label, capHeight*s.u) + 3*s.u
		}
	}
	return width + 4*s.u
}

func (s *Scene) hintWidth(hint *view.Hint) float32 {
	return s.capsWidth(hint) + s.Width(hint.Label, s.hintStyle(hint))
}

// hint draws the keys at the left of area and the label from labelX on. Both can be clicked.
func (s *Scene) hint(area canvas.Rect, hint *view.Hint, labelX float32) {
	s.Text(hint.Label, canvas.V(labelX, area.Centre().Y), s.hintStyle(hint))
	for i, slot := range s.keycaps(area, hint) {
		if slot.W > 0 {
			s.clickable(slot, input.Press(hint.Keys[i]))
		}
	}
}

// keycaps draws a hint's keys at the left of area, and gives the room from each to area's right end.
func (s *Scene) keycaps(area canvas.Rect, hint *view.Hint) (from [2]canvas.Rect) {
	for i := range hint.Keys {
		if label := s.capLabel(hint, i); label != "" {
			from[i] = area
			slot := area.CutLeft(s.capWidth(label, capHeight*s.u) + 3*s.u)
			s.keycap(canvas.R(slot.X, slot.Centre().Y-capHeight*s.u/2, slot.W-3*s.u, capHeight*s.u), label, hint.On)
		}
	}
	return from
}

// hintsWidth is the room that the main hints take in a row, or else the other ones.
func (s *Scene) hintsWidth(main bool) (width float32) {
	for i := range s.view.Hints {
		if hint := &s.view.Hints[i]; hint.Main == main {
			width += s.hintWidth(hint) + hintGap*s.u
		}
	}
	return max(width-hintGap*s.u, 0)
}

func (s *Scene) hintRow(area canvas.Rect, main bool) {
	area.CutLeft((area.W - s.hintsWidth(main)) / 2)
	for i := range s.view.Hints {
		if hint := &s.view.Hints[i]; hint.Main == main {
			slot := area.CutLeft(s.hintWidth(hint))
			s.hint(slot, hint, slot.X+s.capsWidth(hint))
			area.CutLeft(hintGap * s.u)
		}
	}
}

// hintBar draws the hints that are not main ones at the foot of area, and returns the room above.
func (s *Scene) hintBar(area canvas.Rect) canvas.Rect {
	if s.shape != desk {
		return s.buttons(area, false)
	}
	s.hintRow(area.CutBottom(25*s.u).Moved(canvas.V(0, 3*s.u)), false)
	return area
}

// mainHintsSize is the room that mainHints takes within a width.
func (s *Scene) mainHintsSize(room float32) canvas.Vec {
	if s.shape != desk {
		return s.buttonsSize(true, room)
	}
	width := s.hintsWidth(true)
	return canvas.V(width, min(width, 34*s.u))
}

// mainHints draws them at the foot of area.
func (s *Scene) mainHints(area canvas.Rect) {
	if s.shape == desk {
		s.hintRow(area.CutBottom(30*s.u), true)
	} else {
		s.buttons(area, true)
	}
}
