//go:build !headless

package render

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/app"
	"snakeduel/render/sound"
)

// speaker sounds a view's cues. It opens the device when it is first unmuted.
type speaker struct {
	opened, ready bool
	sounds        [app.CueKinds]rl.Sound
	secondBite    rl.Sound // so that one snake's bite does not cut off the other's
}

func (s *speaker) open() {
	s.opened = true
	hushed(rl.InitAudioDevice)
	if s.ready = rl.IsAudioDeviceReady(); !s.ready {
		return
	}
	for kind := range app.CueKinds {
		data := sound.WAV(kind)
		wave := rl.LoadWaveFromMemory(".wav", data, int32(len(data)))
		s.sounds[kind] = rl.LoadSoundFromWave(wave)
		rl.UnloadWave(wave)
	}
	s.secondBite = rl.LoadSoundAlias(s.sounds[app.Ate])
}

func (s *speaker) play(view *app.View) {
	if view.Look.Volume > 0 && !s.opened {
		s.open()
	}
	for _, cue := range view.Cues {
		if !s.ready || cue.Silent || view.Look.Volume == 0 {
			continue
		}
		voice := s.sounds[cue.Kind]
		if cue.Kind == app.Ate && rl.IsSoundPlaying(voice) {
			voice = s.secondBite
		}
		rl.SetSoundVolume(voice, view.Look.Volume*view.Look.Volume) // loudness is heard as the root of amplitude
		rl.SetSoundPitch(voice, sound.Pitch(cue))
		rl.PlaySound(voice)
	}
}

func (s *speaker) close() {
	if s.ready {
		rl.CloseAudioDevice()
	}
}
