package app

import (
	"slices"

	"snakeduel/internal/input"
	"snakeduel/match"
)

var (
	arrowKeys = [4]input.Key{input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft}
	wasdKeys  = [4]input.Key{'W', 'D', 'S', 'A'}
	// Some keyboards drop arrows that are held together with other keys.
	ijklKeys = [4]input.Key{'I', 'L', 'K', 'J'}

	// spareKeys stand in for a command's key where that steers. Eight can steer, and five be taken.
	spareKeys = []input.Key{'Y', 'U', 'O', 'H', 'N', 'B', 'C', 'X', 'Z', 'E', 'F', 'Q', 'T'}
)

// steering is the direction that an event asks for, and for whom if two people play.
func (a *App) steering(e input.Event) (seat match.Seat, dir match.Dir, ok bool) {
	if e.Kind == input.PadPressed && e.Button >= input.PadUp && e.Button <= input.PadLeft {
		return e.Pad, match.Dir(e.Button - input.PadUp), true
	}
	if e.Kind == input.Swiped {
		return e.Pad, e.Dir, true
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

func (a *App) steers(key input.Key) bool {
	_, _, ok := a.steering(input.Press(key))
	return ok
}

// clearOfSteering moves each command whose key steers to a spare key, so that a last frantic turn
// is never taken for it.
func (a *App) clearOfSteering(bindings []binding) []binding {
	spare := slices.DeleteFunc(slices.Clone(spareKeys), a.steers)
	for i := range bindings {
		if key := &bindings[i].Keys[0]; a.steers(*key) {
			*key, spare = spare[0], spare[1:]
		}
	}
	return bindings
}
