package web

import (
	"syscall/js"

	"snakeduel/internal/view"
)

// decodedRate is that of most devices, so that playing a sound need not resample it.
const decodedRate = 48000

// speaker implements render.Speaker. A browser allows sound only after a gesture, so until then
// it has no context and is silent.
type speaker struct {
	context js.Value
	open    bool
	loaded  [view.CueKinds]bool
	sounds  [view.CueKinds]js.Value
}

// allowSound is called within each gesture: a phone also takes the sound away when it is locked.
func (s *speaker) allowSound() {
	if maker := window.Get("AudioContext"); !s.context.Truthy() && maker.Truthy() {
		s.context = maker.New()
		s.settle()
	} else if s.open {
		s.settle()
	}
}

func (s *speaker) settle() {
	switch {
	case !s.context.Truthy():
	case s.open:
		s.context.Call("resume").Call("catch", ignore)
	default:
		s.context.Call("suspend").Call("catch", ignore)
	}
}

func (s *speaker) OpenSpeaker() bool {
	s.open = true
	s.settle()
	return window.Get("OfflineAudioContext").Truthy()
}

func (s *speaker) CloseSpeaker() {
	s.open = false
	s.settle()
}

func (s *speaker) LoadSound(kind view.CueKind, wav []byte) {
	if !s.loaded[kind] {
		s.loaded[kind] = true
		decoder := window.Get("OfflineAudioContext").New(1, 1, decodedRate)
		then(decoder.Call("decodeAudioData", BytesFor(wav).Get("buffer")), func(sound js.Value) { s.sounds[kind] = sound })
	}
}

func (s *speaker) Play(kind view.CueKind, volume, pitch float32) {
	if activation := navigator.Get("userActivation"); !s.context.Truthy() && activation.Truthy() && activation.Get("hasBeenActive").Bool() {
		s.allowSound() // some browsers count a gamepad's button, of which there is no event
	}
	if !s.context.Truthy() || !s.sounds[kind].Truthy() {
		return
	}
	voice, gain := s.context.Call("createBufferSource"), s.context.Call("createGain")
	voice.Set("buffer", s.sounds[kind])
	voice.Get("playbackRate").Set("value", pitch)
	gain.Get("gain").Set("value", volume)
	voice.Call("connect", gain).Call("connect", s.context.Get("destination"))
	voice.Call("start")
}
