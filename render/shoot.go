package render

import (
	"context"
	"errors"
	"image"

	"snakeduel/internal/view"
	"snakeduel/render/gifstream"
	"snakeduel/render/scene"
)

// queuedFrames is how far a film's drawing may run ahead of its compression.
const queuedFrames = 2

// shoot draws a film off screen, while another goroutine compresses it.
type shoot struct {
	film  view.Film
	scene *scene.Scene
	plate Plate
	// Each image is used again in turn. Besides those in the queue, one is being drawn, one is being
	// compressed, and one is what that is compared with.
	images [queuedFrames + 3]*image.RGBA
	count  int
	queue  chan *image.RGBA
	ended  bool // the queue is closed

	compressed chan struct{} // closed once gif and err are set
	gif        []byte
	err        error
}

// Export makes a film into a GIF as quickly as it can.
func Export(ctx context.Context, studio Studio, film view.Film, progress func(share float32)) ([]byte, error) {
	s := newShoot(studio, film)
	defer s.close()
	for ; !s.ended; s.drawFrame() {
		if ctx.Err() != nil {
			return nil, errors.New("stopped, so the GIF was not written")
		}
		progress(film.Progress())
	}
	<-s.compressed
	return s.gif, s.err
}

func newShoot(studio Studio, film view.Film) *shoot {
	width, height := scene.FilmSize(film.Board())
	s := &shoot{
		film: film, scene: scene.New(nil), plate: studio.NewPlate(width, height),
		queue: make(chan *image.RGBA, queuedFrames), compressed: make(chan struct{}),
	}
	for i := range s.images {
		s.images[i] = image.NewRGBA(image.Rect(0, 0, width, height))
	}
	go s.compress()
	return s
}

func (s *shoot) compress() {
	defer close(s.compressed)
	var movie gifstream.Movie
	for frame := range s.queue {
		if s.err == nil {
			s.err = movie.Add(frame, view.FilmFrame)
		}
	}
	s.gif = movie.Bytes()
}

// ready reports whether there is a frame that drawFrame can make without waiting.
func (s *shoot) ready() bool { return !s.ended && len(s.queue) < cap(s.queue) }

func (s *shoot) drawFrame() {
	v := s.film.Next()
	if v == nil {
		s.end()
		return
	}
	frame := s.images[s.count%len(s.images)]
	s.count++
	s.scene.React(v)
	s.scene.Draw(v, frame.Rect.Dx(), frame.Rect.Dy())
	s.plate.Develop(&s.scene.Canvas, frame)
	s.queue <- frame
}

func (s *shoot) finished() bool {
	select {
	case <-s.compressed:
		return true
	default:
		return false
	}
}

func (s *shoot) end() {
	if !s.ended {
		s.ended = true
		close(s.queue)
	}
}

func (s *shoot) close() {
	s.end()
	s.plate.Close()
}
