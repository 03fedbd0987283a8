package scene

import (
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// On a phone or a tablet the hints are buttons, which flow into as many rows as they need.

const buttonGap = 5

func (s *Scene) buttonWidth(hint *view.Hint) float32 {
	width := s.Width(hint.Label, s.bold(14))
	if !s.Touch {
		width += s.capsWidth(hint)
	}
	if hint.Keys[1] != 0 {
		return max(width+56*s.u, 2*fingerSize*s.u)
	}
	return max(width+24*s.u, fingerSize*s.u)
}

func isButton(hint *view.Hint, main bool) bool { return hint.Main == main && !hint.OfMenu }

// buttonRow finds the end of the row that starts with hint number from, and that row's width.
func (s *Scene) buttonRow(from int, main bool, room float32) (end int, width float32) {
	for end = from; end < len(s.view.Hints); end++ {
		if hint := &s.view.Hints[end]; isButton(hint, main) {
			wider := width + s.buttonWidth(hint) + buttonGap*s.u
			if width > 0 && wider-buttonGap*s.u > room {
				break
			}
			width = wider
		}
	}
	return end, max(width-buttonGap*s.u, 0)
}

// buttonsSize is the room that the main hints take as buttons within a width, or else the other ones.
func (s *Scene) buttonsSize(main bool, room float32) (size canvas.Vec) {
	for from := 0; from < len(s.view.Hints); {
		end, width := s.buttonRow(from, main, room)
		if from, size.X = end, max(size.X, width); width > 0 {
			size.Y += (fingerSize + buttonGap) * s.u
		}
	}
	return size
}

// buttons draws them at the foot of area, and returns the room above.
func (s *Scene) buttons(area canvas.Rect, main bool) canvas.Rect {
	rows := area.CutBottom(s.buttonsSize(main, area.W).Y)
	for from := 0; from < len(s.view.Hints); {
		end, width := s.buttonRow(from, main, area.W)
		row := rows.CutTop((fingerSize + buttonGap) * s.u)
		row.CutTop(buttonGap * s.u)
		row.CutLeft((row.W - width) / 2)
		for ; from < end; from++ {
			if hint := &s.view.Hints[from]; isButton(hint, main) {
				s.button(row.CutLeft(s.buttonWidth(hint)), hint)
				row.CutLeft(buttonGap * s.u)
			}
		}
	}
	return area
}

func (s *Scene) button(box canvas.Rect, hint *view.Hint) {
	style := s.bold(14).Aligned(canvas.Centre)
	if hint.On || hint.Main && hint.Keys[0] == input.KeyEnter {
		s.Box(box, 12*s.u, canvas.Solid(s.palette.accent))
		style.Colour = s.palette.onAccent
	} else {
		s.Box(box, 12*s.u, canvas.Paint{Fill: s.palette.panel.Mix(s.palette.text, 0.06), Edge: s.palette.edge, Border: s.hairline()})
	}
	if !s.Touch {
		caps := canvas.Around(box.Centre(), s.hintWidth(hint), box.H)
		s.keycaps(caps, hint)
		s.Text(hint.Label, caps.At(1, 0.5), style.Aligned(canvas.Right))
	} else {
		s.Text(hint.Label, box.Centre(), style)
	}
	if hint.Keys[1] == 0 {
		s.clickable(box, input.Press(hint.Keys[0]))
		return
	}
	for i, key := range hint.Keys {
		s.clickable(canvas.R(box.X+float32(i)*box.W/2, box.Y, box.W/2, box.H), input.Press(key))
		if s.Touch {
			s.pairSign(box.Inset(16*s.u, 0).At(float32(i), 0.5), key, i, style)
		}
	}
}

// pairSign stands for one of two opposite keys.
func (s *Scene) pairSign(at canvas.Vec, key input.Key, index int, style canvas.Style) {
	if key >= '0' && key <= '9' {
		s.Text(key.String(), at, style)
		return
	}
	d, isArrow := arrowOf(key.String())
	if !isArrow {
		d = [2]match.Dir{match.Left, match.Right}[index]
	}
	s.arrow(at.Along(vector(d), -6*s.u), d, 12*s.u, style.Colour)
}
