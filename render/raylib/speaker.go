//go:build !headless

package raylib

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/view"
)

// speaker implements render.Speaker.
type speaker struct {
	sounds     [view.CueKinds]rl.Sound
	secondBite rl.Sound
}

func (*speaker) OpenSpeaker() bool {
	hushed(rl.InitAudioDevice)
	return rl.IsAudioDeviceReady()
}

func (s *speaker) LoadSound(kind view.CueKind, wav []byte) {
	wave := rl.LoadWaveFromMemory(".wav", wav, int32(len(wav)))
	defer rl.UnloadWave(wave)
	if s.sounds[kind] = rl.LoadSoundFromWave(wave); kind == view.Ate {
		s.secondBite = rl.LoadSoundAlias(s.sounds[kind])
	}
}

func (s *speaker) Play(kind view.CueKind, volume, pitch float32) {
	voice := s.sounds[kind]
	if kind == view.Ate && rl.IsSoundPlaying(voice) {
		voice = s.secondBite
	}
	rl.SetSoundVolume(voice, volume)
	rl.SetSoundPitch(voice, pitch)
	rl.PlaySound(voice)
}

func (s *speaker) CloseSpeaker() {
	rl.UnloadSoundAlias(s.secondBite)
	for _, voice := range s.sounds {
		rl.UnloadSound(voice)
	}
	rl.CloseAudioDevice()
}
