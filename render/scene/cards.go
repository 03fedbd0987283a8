package scene

import (
	"snakeduel/internal/input"
	"snakeduel/render/canvas"
)

// cards draws the items that have a picture in a row, under a large one of the selected, and the
// last item as a button below.
func (s *Scene) cards(area canvas.Rect) {
	const gap, cardHeight = 8, 212
	items, last := s.view.Items, len(s.view.Items)-1
	s.item(s.centred(area.CutBottom((rowHeight+gap)*s.u).Moved(canvas.V(0, gap/2*s.u)), 260, rowHeight), last)
	row := area.CutBottom(cardHeight * s.u)
	width := (row.W + gap*s.u) / float32(last)
	for i := range items[:last] {
		box := row.CutLeft(width)
		box.W -= gap * s.u
		s.pictureCard(box, i)
		if picture := items[i].Picture; i == s.view.Cursor || s.view.Cursor == last && items[i].Chosen {
			s.picture(fit(area.Inset(0, gap*s.u).Moved(canvas.V(0, -gap/2*s.u)), picture.Match.Board.Size), picture, &stillLife)
		}
	}
}

func (s *Scene) pictureCard(box canvas.Rect, index int) {
	item, name := &s.view.Items[index], s.bold(17).Aligned(canvas.Centre)
	s.panel(box, 12)
	if index == s.view.Cursor {
		s.Frame(box, 12*s.u, 3*s.hairline(), s.palette.accent)
	}
	s.clickable(box, input.Event{Kind: input.Clicked, Item: index})
	box = box.Inset(7*s.u, 8*s.u)
	s.picture(fit(box.CutTop(104*s.u), item.Picture.Match.Board.Size), item.Picture, &stillLife)
	label := box.CutTop(34*s.u).Inset(0, 5*s.u)
	if item.Chosen {
		s.Box(label, label.H, canvas.Solid(s.palette.accent))
		name.Colour = s.palette.onAccent
	}
	s.Text(item.Label, label.Centre(), name.Within(label.W))
	s.Paragraph(item.Value, box, s.dim(13).Aligned(canvas.Centre))
}
