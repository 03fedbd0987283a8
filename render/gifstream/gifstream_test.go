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
