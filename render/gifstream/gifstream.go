// Package gifstream writes a looping GIF one frame at a time, so that a long round needs no
// more memory than its compressed bytes. Each frame stores only the pixels that changed.
package gifstream

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
	"time"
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
	var changed []image.Point
	area, counts := image.Rectangle{}, map[color.RGBA]int{}
	const run = 16 // pixels; most runs are as they were, and comparing one whole is quick
	for start := 0; start < len(frame.Pix); start += 4 * run {
		end := min(start+4*run, len(frame.Pix))
		if m.last != nil && bytes.Equal(frame.Pix[start:end], m.last.Pix[start:end]) {
			continue
		}
		for i := start; i < end; i += 4 {
			x, y := i%frame.Stride/4, i/frame.Stride
			if c := frame.RGBAAt(x, y); m.last == nil || c != m.last.RGBAAt(x, y) {
				changed, area = append(changed, image.Pt(x, y)), area.Union(image.Rect(x, y, x+1, y+1))
				counts[c]++
			}
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1)
	}
	palette, indices := quantise(counts)
	part := image.NewPaletted(area, palette)
	for _, p := range changed {
		part.SetColorIndex(p.X, p.Y, indices[frame.RGBAAt(p.X, p.Y)])
	}
	return part
}

// quantise keeps the commonest colours exactly, which suits flat art, and gives a rarer one an
// entry only if it is far from all before it. Index 0 is transparent.
func quantise(counts map[color.RGBA]int) (color.Palette, map[color.RGBA]uint8) {
	const exact, closeEnough = 32, 10 * 10
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette, kept, indices := color.Palette{color.Transparent}, []color.RGBA{}, make(map[color.RGBA]uint8, len(colours))
	for _, c := range colours {
		nearest, least := 0, 1<<30
		for i, k := range kept {
			r, g, b := int(c.R)-int(k.R), int(c.G)-int(k.G), int(c.B)-int(k.B)
			if distance := r*r + g*g + b*b; distance < least {
				nearest, least = i, distance
			}
		}
		if len(kept) < exact || least > closeEnough && len(palette) < 256 {
			nearest, kept, palette = len(kept), append(kept, c), append(palette, c)
		}
		indices[c] = uint8(nearest + 1)
	}
	return palette, indices
}
