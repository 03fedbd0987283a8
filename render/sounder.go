package render

import (
	"runtime/debug"
	"sync"
	"time"

	"snakeduel/internal/view"
	"snakeduel/render/sound"
)

// restAfter outlasts the longest sound.
const restAfter = 2 * time.Second

// soundFiles are made once, however often the device is opened.
var soundFiles = sync.OnceValue(func() (files [view.CueKinds][]byte) {
	for kind := range view.CueKinds {
		files[kind] = sound.WAV(kind)
	}
	go debug.FreeOSMemory() // frames do not allocate, so nothing else would collect what the synthesis left
	return files
})

// sounder sounds a view's cues. An open speaker costs CPU even in silence, so it is closed while
// the picture rests.
type sounder struct {
	speaker       Speaker
	open, missing bool
	lastNeeded    time.Time
}

func (s *sounder) play(v *view.View, now time.Time) {
	if v.Look.Volume > 0 && (v.Moving || len(v.Cues) > 0) {
		if s.lastNeeded = now; !s.open && !s.missing {
			s.start()
		}
	} else if now.Sub(s.lastNeeded) > restAfter {
		s.close()
	}
	for _, cue := range v.Cues {
		if s.open && !cue.Silent && v.Look.Volume > 0 {
			s.speaker.Play(cue.Kind, v.Look.Volume*v.Look.Volume, sound.Pitch(cue)) // loudness is heard as the root of amplitude
		}
	}
}

func (s *sounder) start() {
	s.open = s.speaker.OpenSpeaker()
	if s.missing = !s.open; s.missing {
		return
	}
	for kind, file := range soundFiles() {
		s.speaker.LoadSound(view.CueKind(kind), file)
	}
}

func (s *sounder) close() {
	if s.open {
		s.speaker.CloseSpeaker()
		s.open = false
	}
}
