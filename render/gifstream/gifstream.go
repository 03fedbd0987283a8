// Package gifstream writes a looping GIF one frame at a time, so that a long round needs no
// more memory than its compressed bytes. Each frame stores only the pixels that changed.
package gifstream

import (
	"bytes"
	"image"
	"image/gif"
	"slices"
	"time"

	"snakeduel/internal/yield"
)

const (
	headerSize  = 13 // the signature and the screen descriptor, with no global palette
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// Movie is a GIF being made. The zero value has no frames.
type Movie struct {
	data []byte
	last *image.RGBA

	// The room that one frame's work needs.
	changes []change
	colours census
	indices []uint8
}

// change is a pixel that is not as it was.
type change struct {
	x, y  uint16
	shade shade
}

// Add appends an opaque frame, which the movie keeps until the next. All must have one size.
func (m *Movie) Add(frame *image.RGBA, shownFor time.Duration) error {
	// image/gif only writes whole files, so each frame is written as one and spliced in.
	var single bytes.Buffer
	if err := gif.EncodeAll(&single, &gif.GIF{
		Image:    []*image.Paletted{m.difference(frame)},
		Delay:    []int{int(shownFor / (10 * time.Millisecond))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{Width: frame.Rect.Dx(), Height: frame.Rect.Dy()},
	}); err != nil {
		return err
	}
	if m.last == nil {
		m.data = append(slices.Clone(single.Bytes()[:headerSize]), loopForever...)
	}
	m.data, m.last = append(m.data, single.Bytes()[headerSize:single.Len()-len(trailer)]...), frame
	return nil
}

// Bytes is the whole file.
func (m *Movie) Bytes() []byte { return append(slices.Clip(m.data), trailer...) }

// difference is the part of frame that changed, with the rest transparent.
func (m *Movie) difference(frame *image.RGBA) *image.Paletted {
	area := m.findChanges(frame)
	palette := m.colours.palette()
	size := area.Dx() * area.Dy()
	m.indices = slices.Grow(m.indices[:0], size)[:size]
	clear(m.indices)
	part := &image.Paletted{Pix: m.indices, Stride: area.Dx(), Rect: area, Palette: palette}
	for _, c := range m.changes {
		part.Pix[part.PixOffset(int(c.x), int(c.y))] = m.colours.index[c.shade]
	}
	return part
}

// findChanges lists the pixels that differ from the last frame's, counts their colours, and gives
// their bounds.
func (m *Movie) findChanges(frame *image.RGBA) (area image.Rectangle) {
	const run = 4 * 32 // bytes; most runs are as they were, and comparing one whole is quick
	m.changes = m.changes[:0]
	for y := range frame.Rect.Dy() {
		yield.Point()
		first, rowEnd := len(m.changes), y*frame.Stride+4*frame.Rect.Dx()
		for start := y * frame.Stride; start < rowEnd; start += run {
			end := min(start+run, rowEnd)
			if m.last != nil && bytes.Equal(frame.Pix[start:end], m.last.Pix[start:end]) {
				continue
			}
			for i := start; i < end; i += 4 {
				if pixel := [3]byte(frame.Pix[i:]); m.last == nil || pixel != [3]byte(m.last.Pix[i:]) {
					m.changes = append(m.changes, change{uint16(i % frame.Stride / 4), uint16(y), m.colours.count(pixel)})
				}
			}
		}
		if row := m.changes[first:]; len(row) > 0 {
			area = area.Union(image.Rect(int(row[0].x), y, int(row[len(row)-1].x)+1, y+1))
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}
