package scene

import "snakeduel/render/canvas"

const tableMargin = 6

// tableRow is a row's height, in units.
func (s *Scene) tableRow() float32 { return s.by(32, 30, 22) }

func (s *Scene) tableHeight(rows int) float32 { return float32(rows)*s.tableRow() + 2*tableMargin }

func (s *Scene) tableRows(area canvas.Rect) int {
	return int((area.H/s.u - 2*tableMargin) / s.tableRow())
}

// table draws as many rows as fit. The first column takes that share of the width.
func (s *Scene) table(area canvas.Rect, first float32) {
	rows := s.view.Table[:min(len(s.view.Table), s.tableRows(area))]
	area.H = s.tableHeight(len(rows)) * s.u
	s.panel(area, 14)
	area = area.Inset(8*s.u, tableMargin*s.u)
	for i, row := range rows {
		line, style := area.CutTop(s.tableRow()*s.u), s.text(s.by(16, 14, 14))
		if i == 0 {
			style = s.dim(s.by(14, 11, 12))
		} else if i%2 == 1 {
			s.Box(line, 8*s.u, canvas.Solid(s.palette.text.Faded(0.06)))
		}
		line = line.Inset(12*s.u, 0)
		name := line.CutLeft(first * line.W)
		s.Text(row[0], name.At(0, 0.5), style.Within(name.W))
		for column, text := range row[1:] {
			s.Text(text, line.At(float32(column+1)/float32(len(row)-1), 0.5), style.Aligned(canvas.Right))
		}
	}
}
