package gifstream_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"

	"snakeduel/render/gifstream"
)

func TestFramesComeBackAsTheyWentIn(t *testing.T) {
	var movie gifstream.Movie
	var frames []*image.RGBA
	for _, x := range []int{0, 5, 5, 20} {
		frame := image.NewRGBA(image.Rect(0, 0, 32, 16))
		draw.Draw(frame, frame.Rect, image.NewUniform(color.RGBA{10, 20, 30, 255}), image.Point{}, draw.Src)
		draw.Draw(frame, image.Rect(x, 4, x+8, 9), image.NewUniform(color.RGBA{12, 21, uint8(x), 255}), image.Point{}, draw.Src)
		if err := movie.Add(frame, 40*time.Millisecond); err != nil {
			t.Fatal(err)
		}
		frames = append(frames, frame)
	}
	file, err := gif.DecodeAll(bytes.NewReader(movie.Bytes()))
	if err != nil || len(file.Image) != len(frames) || file.LoopCount != 0 {
		t.Fatalf("%+v, %v", file, err)
	}
	shown := image.NewRGBA(frames[0].Rect)
	for i, part := range file.Image {
		if draw.Draw(shown, part.Rect, part, part.Rect.Min, draw.Over); !bytes.Equal(shown.Pix, frames[i].Pix) || file.Delay[i] != 4 {
			t.Errorf("frame %d differs", i)
		}
	}
}

// A soft blot crosses a chequer of two close colours. Its edge has far more colours than a palette.
func TestWhatPassesLeavesNoTraceAndCostsLittle(t *testing.T) {
	const side, steps = 192, 20
	picture := func(step int) *image.RGBA {
		frame := image.NewRGBA(image.Rect(0, 0, side, side))
		for y := range side {
			for x := range side {
				c := color.RGBA{27, 52, 64, 255}
				if (x/16+y/16)%2 == 0 {
					c = color.RGBA{31, 59, 72, 255}
				}
				if dx, dy := x-8*step, y-8*step; dx*dx+dy*dy < 144 {
					c = color.RGBA{uint8(128 + 10*dx), uint8(128 + 10*dy), uint8(200 - step), 255}
				}
				frame.SetRGBA(x, y, c)
			}
		}
		return frame
	}
	var movie gifstream.Movie
	for step := range steps {
		if err := movie.Add(picture(step), 40*time.Millisecond); err != nil {
			t.Fatal(err)
		}
	}
	file, err := gif.DecodeAll(bytes.NewReader(movie.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	shown := image.NewRGBA(image.Rect(0, 0, side, side))
	for step, part := range file.Image {
		if step > 0 && max(part.Rect.Dx(), part.Rect.Dy()) > 32 {
			t.Errorf("frame %d stores %v", step, part.Rect)
		}
		draw.Draw(shown, part.Rect, part, part.Rect.Min, draw.Over)
		want := picture(step)
		for i, got := range shown.Pix {
			tolerance := 0
			if inBlot := want.Pix[i&^3+2] > 100; inBlot {
				tolerance = 34
			}
			if off := int(got) - int(want.Pix[i]); max(off, -off) > tolerance {
				t.Fatalf("frame %d is off by %d at %d, %d", step, off, i/4%side, i/4/side)
			}
		}
	}
}
