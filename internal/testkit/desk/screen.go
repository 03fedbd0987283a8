//go:build linux

package desk

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"syscall"
)

// Screen is the display's memory, live.
type Screen struct {
	pixels []byte
	stride int
	bounds image.Rectangle
}

// Screen maps the file in which Xvfb draws, which is in the XWD format.
func (d *Desk) Screen() *Screen {
	file, err := os.Open(filepath.Join(d.Dir, "Xvfb_screen0"))
	d.check(err)
	defer file.Close()
	info, err := file.Stat()
	d.check(err)
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	d.check(err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	const headerSize, width, height, bitsPerPixel, stride, colours, colourSize = 0, 4, 5, 11, 12, 19, 12
	if field(bitsPerPixel) != 32 {
		d.check(errors.New("the display does not have 32 bits a pixel"))
	}
	return &Screen{data[field(headerSize)+field(colours)*colourSize:], field(stride), image.Rect(0, 0, field(width), field(height))}
}

// Bounds is the whole screen.
func (s *Screen) Bounds() image.Rectangle { return s.bounds }

// At is a pixel as it is now.
func (s *Screen) At(x, y int) color.RGBA {
	p := s.pixels[y*s.stride+4*x:]
	return color.RGBA{p[2], p[1], p[0], 255}
}

// Shot is a copy of the whole screen.
func (s *Screen) Shot() *image.RGBA {
	still := Screen{append([]byte(nil), s.pixels...), s.stride, s.bounds}
	shot := image.NewRGBA(s.bounds)
	for y := range s.bounds.Dy() {
		for x := range s.bounds.Dx() {
			shot.SetRGBA(x, y, still.At(x, y))
		}
	}
	return shot
}

// Find is the box around all of a colour, as the screen is now.
func (s *Screen) Find(colour color.RGBA) (box image.Rectangle) {
	for y := range s.bounds.Dy() {
		for x := range s.bounds.Dx() {
			if s.At(x, y) == colour {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}
