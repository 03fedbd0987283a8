package canvas

import "strconv"

// Align is the share of a text's width that lies left of its anchor.
type Align float32

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Style is how text is set.
type Style struct {
	Size     float32
	Bold     bool
	Colour   Colour
	Align    Align
	MaxWidth float32 // if not 0, longer text is cut with an ellipsis
}

// Aligned is the style with another alignment.
func (s Style) Aligned(align Align) Style {
	s.Align = align
	return s
}

// Within is the style with a MaxWidth.
func (s Style) Within(width float32) Style {
	s.MaxWidth = max(width, 1)
	return s
}

// In is the style in another colour.
func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

// LineHeight is the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return Round(s.Size * 1.35) }

// Width is the room that text takes, uncut.
func (c *Canvas) Width(text string, style Style) (width float32) {
	for _, r := range text {
		width += c.Atlas.glyph(r, style).advance
	}
	return width
}

// fit is the length in bytes of the longest start of text that is no wider than room.
func (c *Canvas) fit(text string, style Style, room float32) int {
	for i, r := range text {
		if room -= c.Atlas.glyph(r, style).advance; room < 0 {
			return i
		}
	}
	return len(text)
}

// Text draws one line whose capitals are centred on at.Y, and returns its width.
func (c *Canvas) Text(text string, at Vec, style Style) float32 {
	const halfCapHeight = 0.36
	width, ellipsis := c.Width(text, style), ""
	if style.MaxWidth > 0 && width > style.MaxWidth {
		ellipsis = "…"
		text = text[:c.fit(text, style, style.MaxWidth-c.Width(ellipsis, style))]
		width = c.Width(text, style) + c.Width(ellipsis, style)
	}
	pen := Vec{Round(at.X - width*float32(style.Align)), Round(at.Y + style.Size*halfCapHeight)}
	for _, part := range [2]string{text, ellipsis} {
		for _, r := range part {
			g := c.Atlas.glyph(r, style)
			if corner := pen.Add(g.offset); g.texels.W > 0 {
				c.patch(Stencil, Rect{corner.X, corner.Y, g.texels.W, g.texels.H}, g.texels, Vertex{Fill: style.Colour})
			}
			pen.X += g.advance
		}
	}
	return width
}

// Number is Text for a whole number and a short suffix.
func (c *Canvas) Number(n int, suffix string, at Vec, style Style) float32 {
	var digits [32]byte
	return c.Text(string(append(strconv.AppendInt(digits[:0], int64(n), 10), suffix...)), at, style)
}

// breakLine splits off the first line of a paragraph, at a space where it can.
func (c *Canvas) breakLine(text string, style Style, width float32) (line, rest string) {
	end := c.fit(text, style, max(width, 2*style.Size))
	for i := end; i > 0 && end < len(text); i-- {
		if text[i] == ' ' {
			return text[:i], text[i+1:]
		}
	}
	return text[:end], text[end:]
}

// Paragraph draws wrapped text from the top of area.
func (c *Canvas) Paragraph(text string, area Rect, style Style) {
	for text != "" {
		var line string
		line, text = c.breakLine(text, style, area.W)
		c.Text(line, area.CutTop(style.LineHeight()).At(float32(style.Align), 0.5), style)
	}
}

// ParagraphHeight is the room that Paragraph takes at that width.
func (c *Canvas) ParagraphHeight(text string, style Style, width float32) (height float32) {
	for ; text != ""; height += style.LineHeight() {
		_, text = c.breakLine(text, style, width)
	}
	return height
}
