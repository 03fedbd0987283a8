package settings

import "snakeduel/internal/view"

// Look is the settings that bear on drawing and sound.
func (s *Settings) Look() view.Look {
	look := view.Look{Theme: s.Theme, Players: s.Players, Calm: s.ReducedMotion}
	if !s.Mute {
		look.Volume = float32(s.Volume) / MaxVolume
	}
	return look
}
