package app

import (
	"fmt"

	"snakeduel/internal/settings"
	"snakeduel/internal/view"
)

const volumeStep = 10

func (a *App) settingsPage() page {
	s := a.settings
	theme := map[view.Theme]string{view.Dark: "Dark", view.Light: "Light", view.Contrast: "High contrast", view.Mono: "Phone, 1998"}[s.Theme]
	return page{
		Page: view.Page{Screen: "settings", Layout: view.Showcase, Title: "Settings"},
		items: []item{
			dial("Theme", theme, "The colours of the board and the menus.", func(step int) {
				a.change(func(to *settings.Settings) { to.Theme = cycle(view.Themes, s.Theme, step) })
			}),
			dial("Sound", onOff(!s.Mute), "Nothing in the game is told by sound alone.", func(int) {
				a.change(func(to *settings.Settings) { to.Mute = !s.Mute })
			}),
			dial("Volume", fmt.Sprint(s.Volume, "%"), "", func(step int) {
				a.change(func(to *settings.Settings) { to.Volume = clamp(s.Volume+step*volumeStep, 0, settings.MaxVolume) })
			}),
			dial("Reduced motion", onOff(s.ReducedMotion), "No shake, no particles, and a still first screen.", func(int) {
				a.change(func(to *settings.Settings) { to.ReducedMotion = !s.ReducedMotion })
			}),
			dial("Fullscreen", onOff(a.view.Fullscreen), "F11 does this on any screen.", func(int) {
				a.view.Fullscreen = !a.view.Fullscreen
			}),
			button("Players and keys", "Names, colours and steering keys.", a.openPlayers),
		},
		bindings: []binding{a.back("Back")},
	}
}
