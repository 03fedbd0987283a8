package render

import (
	"bytes"
	"context"
	"image/color"
	"image/gif"
	"runtime"
	"testing"

	"snakeduel/internal/view"
	"snakeduel/match"
)

const filmLength = 12

type fakeFilm struct {
	view  view.View
	given int
}

func newFilm(t *testing.T) *fakeFilm {
	return &fakeFilm{view: view.View{Page: view.Page{Layout: view.Cinema, Stage: view.Still(newMatch(t))}}}
}

func (f *fakeFilm) Progress() float32 { return float32(f.given) / filmLength }
func (f *fakeFilm) Board() match.Size { return f.view.Stage.Match.Board.Size }

func (f *fakeFilm) Next() *view.View {
	if f.given == filmLength {
		return nil
	}
	f.given++
	return &f.view
}

func checkGIF(t *testing.T, data []byte, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(movie.Image) != filmLength {
		t.Fatalf("it is no GIF of %d frames: %v", filmLength, err)
	}
	for i, frame := range movie.Image {
		if got := color.GrayModel.Convert(frame.At(9, 9)); got != (color.Gray{uint8(i + 1)}) {
			t.Errorf("frame %d has the shade %v", i+1, got)
		}
	}
}

func TestAGIFIsMadeALittleInEachStepOfPlayAndQuicklyAtRest(t *testing.T) {
	for phase, quick := range map[view.Phase]bool{view.Playing: false, view.Countdown: false, view.RoundOver: true} {
		r, done, most := newRig(t, "a"), false, 0
		r.app.view.Moving, r.app.view.Stage = true, view.Still(newMatch(t))
		r.app.view.Stage.Phase = phase
		r.driver.Shoot(newFilm(t), func(data []byte, err error) {
			checkGIF(t, data, err)
			done = true
		})
		for !done {
			before := r.developed
			r.driver.Step()
			most = max(most, r.developed-before)
			runtime.Gosched()
		}
		if most > 2 != quick || r.plates != 0 {
			t.Errorf("%v: a step made up to %d frames, and %d plates were left open", phase, most, r.plates)
		}
	}
}

func TestAnExportEndsOrStops(t *testing.T) {
	b := &fakeBackend{}
	data, err := Export(t.Context(), b, newFilm(t), func(float32) {})
	checkGIF(t, data, err)

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	film := newFilm(t)
	data, err = Export(ctx, b, film, func(share float32) {
		if share >= 0.5 {
			stop()
		}
	})
	if err == nil || data != nil || film.given == filmLength || b.plates != 0 {
		t.Errorf("stopped half way, it took %d frames, left %d plates and gave %v", film.given, b.plates, err)
	}
}
