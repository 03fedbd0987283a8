package scene

import (
	"snakeduel/internal/input"
	"snakeduel/render/canvas"
)

// cards draws the items that have a picture in a row, on a desk under a large one of the
// selected, and the last item as a button below.
func (s *Scene) cards(area canvas.Rect) {
	const gap = 8
	items, last := s.view.Items, len(s.view.Items)-1
	s.item(s.centred(area.CutBottom(s.rowPitch()+3*s.u).Moved(canvas.V(0, gap/2*s.u)), 260, s.rowPitch()/s.u-rowGap), last)
	columns, grid := int(s.by(float32(last), 2, float32(last))), area
	if s.shape == desk {
		grid = area.CutBottom(212 * s.u)
	}
	width, height := (grid.W+gap*s.u)/float32(columns), (grid.H+gap*s.u)/float32((last+columns-1)/columns)
	for i := range items[:last] {
		s.pictureCard(canvas.R(grid.X+float32(i%columns)*width, grid.Y+float32(i/columns)*height, width-gap*s.u, height-gap*s.u), i)
		if picture := items[i].Picture; s.shape == desk && (i == s.view.Cursor || s.view.Cursor == last && items[i].Chosen) {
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
	s.picture(fit(box.CutTop(box.H-s.by(92, 64, 106)*s.u), item.Picture.Match.Board.Size), item.Picture, &stillLife)
	label := box.CutTop(s.by(34, 30, 34)*s.u).Inset(0, 4*s.u)
	if item.Chosen {
		s.Box(label, label.H, canvas.Solid(s.palette.accent))
		name.Colour = s.palette.onAccent
	}
	s.fitted(item.Label, label, name)
	s.Paragraph(item.Value, box, s.dim(13).Aligned(canvas.Centre))
}
