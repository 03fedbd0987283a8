package scene

import (
	"cmp"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// A menu's rows shrink from rowHeight to leastRow to fit, and beyond that they scroll. Under a finger
// they are always fingerSize.
const (
	rowHeight = 38
	leastRow  = 27
	rowGap    = 5
)

// rowPitch is the distance between a menu's rows where they have all the room that they want.
func (s *Scene) rowPitch() float32 { return (s.by(rowHeight, fingerSize, fingerSize) + rowGap) * s.u }

func (s *Scene) menuHeight() float32 {
	last, _ := view.Place(s.view.Items, len(s.view.Items)-1)
	return float32(min(last+1, len(s.view.Items))) * s.rowPitch()
}

// menu draws the items from the top of area, and returns the room that is left below them.
func (s *Scene) menu(area canvas.Rect) canvas.Rect {
	items := s.view.Items
	last, _ := view.Place(items, len(items)-1)
	least := (s.by(leastRow, fingerSize, fingerSize) + rowGap) * s.u
	rows := max(min(last+1, int(area.H/least+0.1)), 1)
	pitch := max(min(s.rowPitch(), area.H/float32(rows)), least)
	current, _ := view.Place(items, s.view.Cursor)
	s.scroll = max(min(max(s.scroll, current-rows+1), current, last+1-rows), 0)
	if all := s.view.Above + last + 1 + s.view.Below; rows < all {
		track := canvas.R(area.X+area.W+5*s.u, area.Y, 4*s.u, area.H-rowGap*s.u)
		s.list = list{pitch: pitch, first: len(items), cursor: s.view.Cursor}
		thumb := max(track.H*float32(rows)/float32(all), 16*s.u)
		down := float32(s.view.Above+s.scroll) / float32(all-rows)
		s.Box(canvas.R(track.X, track.Y+(track.H-thumb)*down, track.W, thumb), track.W, canvas.Solid(s.palette.dim))
	}
	for i := range items {
		row, right := view.Place(items, i)
		if row -= s.scroll; row < 0 || row >= rows {
			continue
		}
		box := canvas.R(area.X, area.Y+float32(row)*pitch, area.W, pitch-rowGap*s.u)
		if half := (box.W - rowGap*s.u) / 2; right {
			box = box.CutRight(half)
		} else if items[i].Half {
			box = box.CutLeft(half)
		}
		s.item(box, i)
		s.list.first, s.list.last = min(s.list.first, i), i
	}
	area.CutTop(float32(rows) * pitch)
	return area
}

func (s *Scene) item(box canvas.Rect, index int) {
	item, p := &s.view.Items[index], s.palette
	label, value := s.bold(17), s.dim(16)
	if box.H < 33*s.u {
		label, value = s.bold(15), s.dim(15)
	}
	switch item.Weight {
	case view.Major:
		label.Size *= 1.2
	case view.Minor:
		label, value = s.bold(15).In(p.dim), s.dim(15)
	case view.Usual:
	}
	switch {
	case item.Editing:
		s.Box(box, 10*s.u, canvas.Paint{Fill: p.panel, Edge: p.accent, Border: 2 * s.hairline()})
		value.Colour = p.text
	case index == s.view.Cursor:
		s.Box(box, 10*s.u, canvas.Solid(p.accent))
		label.Colour, value.Colour = p.onAccent, p.onAccent
	case item.Weight == view.Major:
		s.Box(box, 10*s.u, canvas.Paint{Fill: p.panel.Mix(p.accent, 0.1), Edge: p.edge.Mix(p.accent, 0.45), Border: s.hairline()})
	case item.Weight == view.Minor: // a word alone, so that the buttons stand out
	default:
		s.panel(box, 10)
	}
	s.clickable(box, input.Event{Kind: input.Clicked, Item: index})

	inner := box.Inset(14*s.u, 0)
	if !item.Adjustable && item.Value == "" && item.Key == 0 && !item.Editing && !item.Streak && (item.Half || item.Weight == view.Minor || s.view.Layout == view.Solving) {
		s.fitted(item.Label, inner, label.Aligned(canvas.Centre))
		return
	}
	if item.Weight == view.Minor {
		inner = inner.Inset(max(inner.W-s.Width(item.Label, label)-s.Width(item.Value, value)-12*s.u, 0)/2, 0)
	}
	if item.Label != "" {
		inner.CutLeft(s.Text(item.Label, inner.At(0, 0.5), label.Within(inner.W*0.75)) + 10*s.u)
	}
	if item.Swatch && inner.W < 160*s.u && s.shape != desk { // the value needs the room
		s.Box(canvas.R(box.X+14*s.u, box.Y+box.H-8*s.u, box.W-28*s.u, 3*s.u), s.u, canvas.Solid(skinOf(&s.view.Look, item.Seat, item.Rival).tint))
		inner.X, inner.W = inner.X-10*s.u, inner.W+10*s.u
	} else if item.Swatch {
		s.swatch(inner.CutLeft(36*s.u).At(0.78, 0.5), item)
	}
	s.itemValue(inner, index, value)
}

func (s *Scene) itemValue(area canvas.Rect, index int, style canvas.Style) {
	switch item := &s.view.Items[index]; {
	case item.Key != 0:
		name := s.keyboard.Label(item.Key)
		slot := area.CutRight(s.capWidth(name, capHeight*s.u))
		s.keycap(canvas.Around(slot.Centre(), slot.W, capHeight*s.u), name, false)
	case item.Streak:
		s.streakInBrief(area, style, index == s.view.Cursor)
	case item.Adjustable:
		area.W += 10 * s.u
		area = area.CutRight(min(area.W, 168*s.u))
		s.chevron(area.CutLeft(22*s.u), index, -1, style.Colour)
		s.chevron(area.CutRight(22*s.u), index, 1, style.Colour)
		s.Text(item.Value, area.Centre(), style.Aligned(canvas.Centre).Within(area.W+8*s.u))
	default:
		if item.Editing {
			caret := area.CutRight(4 * s.u).Centre()
			s.Box(canvas.Around(caret, 2*s.hairline(), 18*s.u), 0, canvas.Solid(s.palette.accent))
		}
		s.fitted(item.Value, area, style.Aligned(canvas.Right))
	}
}

func (s *Scene) chevron(area canvas.Rect, index, step int, colour canvas.Colour) {
	way := float32(step) * s.u
	tip := area.Centre().Add(canvas.V(2.5*way, 0))
	for _, rise := range [2]float32{-5, 5} {
		s.Line(tip, tip.Add(canvas.V(-5*way, rise*s.u)), 2.2*s.u, colour)
	}
	s.clickable(canvas.Around(area.Centre(), s.by(34, fingerSize, fingerSize)*s.u, area.H).Moved(canvas.V(-s.by(0, 10, 10)*way, 0)), input.Event{Kind: input.Clicked, Item: index, Step: step})
}

// note explains the selected item, unless the page has something else to say.
func (s *Scene) note(area canvas.Rect) {
	text, style := s.view.Note, s.dim(14).Aligned(canvas.Centre)
	if s.view.Refusal {
		style = s.bold(14).In(s.palette.danger).Aligned(canvas.Centre)
	}
	if text == "" && len(s.view.Items) > 0 {
		item := &s.view.Items[s.view.Cursor]
		if text = item.Help; !s.Touch {
			text = cmp.Or(item.KeyHelp, text)
		}
	}
	if s.shape == desk {
		s.fitted(text, area, style)
		return
	}
	for style.Size = 13 * s.u; style.Size > 9*s.u && s.ParagraphHeight(text, style, area.W) > area.H; {
		style.Size -= s.u
	}
	s.Clip(area)
	s.Paragraph(text, area.Inset(0, max(area.H-s.ParagraphHeight(text, style, area.W), 0)/2), style)
	s.Clip(s.Bounds)
}
