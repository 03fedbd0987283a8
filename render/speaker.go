//go:build !headless

package render

import (
	"runtime/debug"
	"sync"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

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

// speaker sounds a view's cues. An open device costs CPU even in silence, so it is closed while
// the picture rests.
type speaker struct {
	ready, missing bool
	lastNeeded     time.Time
	sounds         [view.CueKinds]rl.Sound
	secondBite     rl.Sound // so that one snake's bite does not cut off the other's
}

func (s *speaker) open() {
	hushed(rl.InitAudioDevice)
	s.ready = rl.IsAudioDeviceReady()
	if s.missing = !s.ready; s.missing {
		return
	}
	for kind, data := range soundFiles() {
		wave := rl.LoadWaveFromMemory(".wav", data, int32(len(data)))
		s.sounds[kind] = rl.LoadSoundFromWave(wave)
		rl.UnloadWave(wave)
	}
	s.secondBite = rl.LoadSoundAlias(s.sounds[view.Ate])
}

func (s *speaker) play(v *view.View) {
	if v.Look.Volume > 0 && (v.Moving || len(v.Cues) > 0) {
		if s.lastNeeded = time.Now(); !s.ready && !s.missing {
			s.open()
		}
	} else if time.Since(s.lastNeeded) > restAfter {
		s.close()
	}
	for _, cue := range v.Cues {
		if !s.ready || cue.Silent || v.Look.Volume == 0 {
			continue
		}
		voice := s.sounds[cue.Kind]
		if cue.Kind == view.Ate && rl.IsSoundPlaying(voice) {
			voice = s.secondBite
		}
		rl.SetSoundVolume(voice, v.Look.Volume*v.Look.Volume) // loudness is heard as the root of amplitude
		rl.SetSoundPitch(voice, sound.Pitch(cue))
		rl.PlaySound(voice)
	}
}

func (s *speaker) close() {
	if !s.ready {
		return
	}
	rl.UnloadSoundAlias(s.secondBite)
	for _, voice := range s.sounds {
		rl.UnloadSound(voice)
	}
	rl.CloseAudioDevice()
	s.ready = false
}
