package app

import (
	"fmt"

	"snakeduel/internal/store"
)

const volumeStep = 10

func (a *App) settingsPage() page {
	s := a.settings
	theme := map[Theme]string{Dark: "Dark", Light: "Light", Contrast: "High contrast", Mono: "Phone, 1998"}[s.Theme]
	return page{
		Page: Page{Screen: "settings", Layout: Showcase, Title: "Settings"},
		items: []item{
			dial("Theme", theme, "The colours of the board and the menus.", func(step int) {
				a.change(func(to *store.Settings) { to.Theme = cycle(store.Themes, s.Theme, step) })
			}),
			dial("Sound", onOff(!s.Mute), "Nothing in the game is told by sound alone.", func(int) {
				a.change(func(to *store.Settings) { to.Mute = !s.Mute })
			}),
			dial("Volume", fmt.Sprint(s.Volume, "%"), "", func(step int) {
				a.change(func(to *store.Settings) { to.Volume = clamp(s.Volume+step*volumeStep, 0, store.MaxVolume) })
			}),
			dial("Reduced motion", onOff(s.ReducedMotion), "No shake, no particles, and a still first screen.", func(int) {
				a.change(func(to *store.Settings) { to.ReducedMotion = !s.ReducedMotion })
			}),
			dial("Fullscreen", onOff(a.view.Fullscreen), "F11 does this on any screen.", func(int) {
				a.view.Fullscreen = !a.view.Fullscreen
			}),
			button("Players and keys", "Names, colours and steering keys.", a.openPlayers),
		},
		bindings: []binding{a.back("Back")},
	}
}
