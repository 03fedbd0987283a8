package app

import (
	"snakeduel/internal/input"
	"snakeduel/match"
)

var (
	arrowKeys = [4]input.Key{input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft}
	wasdKeys  = [4]input.Key{'W', 'D', 'S', 'A'}
	// Some keyboards drop arrows that are held together with other keys.
	ijklKeys = [4]input.Key{'I', 'L', 'K', 'J'}
)

// steering is the direction that an event asks for, and for whom if two people play.
func (a *App) steering(e input.Event) (seat match.Seat, dir match.Dir, ok bool) {
	if e.Kind == input.PadPressed && e.Button >= input.PadUp && e.Button <= input.PadLeft {
		return e.Pad, match.Dir(e.Button - input.PadUp), true
	}
	players := &a.settings.Players
	for _, set := range [...]struct {
		seat match.Seat
		keys [4]input.Key
	}{
		{match.One, players[match.One].Keys}, {match.Two, players[match.Two].Keys},
		{match.One, wasdKeys}, {match.Two, arrowKeys}, {match.Two, ijklKeys},
	} {
		for dir, key := range set.keys {
			if e.Kind == input.KeyPressed && e.Key == key {
				return set.seat, match.Dir(dir), true
			}
		}
	}
	return 0, 0, false
}
