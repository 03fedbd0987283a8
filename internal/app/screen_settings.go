package app

import (
	"fmt"

	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
)

const volumeStep = 10

func (a *App) settingsPage() page {
	s := a.settings
	theme := map[view.Theme]string{view.Dark: "Dark", view.Light: "Light", view.Contrast: "High contrast", view.Mono: "Phone, 1998"}[s.Theme]
	p := page{
		Page: view.Page{Screen: "settings", Layout: view.Showcase, Title: "Settings"},
		items: []item{
			dial("Theme", theme, "The colours of the board and the menus.", func(step int) {
				a.change(func(to *settings.Settings) { to.Theme = rulebook.Cycle(view.Themes, s.Theme, step) })
			}),
			dial("Sound", onOff(!s.Mute), "Nothing is told by sound alone.", func(int) { a.toggleMute() }).
				atADesk("M does this on any screen. Nothing is told by sound alone."),
			dial("Volume", fmt.Sprint(s.Volume, "%"), "", func(step int) {
				a.change(func(to *settings.Settings) { to.Volume = clamp(s.Volume+step*volumeStep, 0, settings.MaxVolume) })
			}),
			dial("Reduced motion", onOff(s.ReducedMotion), "No shake, no particles, and a still first screen.", func(int) {
				a.change(func(to *settings.Settings) { to.ReducedMotion = !s.ReducedMotion })
			}),
		},
		bindings: []binding{a.back("Back")},
	}
	if a.canFillScreen() {
		p.items = append(p.items, dial("Fullscreen", onOff(a.view.Fullscreen), "", func(int) { a.toggleFullscreen() }).atADesk("F11 or Alt+Enter does this on any screen."))
	}
	p.items = append(p.items, button("Players and keys", "Names, colours and steering keys.", a.openPlayers))
	return p
}

func (a *App) toggleMute() {
	mute := !a.settings.Mute
	a.change(func(to *settings.Settings) { to.Mute = mute })
}

func (a *App) toggleFullscreen() {
	a.view.Fullscreen, a.stale = !a.view.Fullscreen && a.canFillScreen(), true
}
