package view

import "snakeduel/internal/input"

// Look is the settings that bear on drawing and sound.
type Look struct {
	Theme   Theme
	Players [2]Player
	Calm    bool    // no shake and no particles
	Volume  float32 // from 0 to 1
}

// Player is how one person appears and steers.
type Player struct {
	Name   string // empty: called after the colour
	Colour Colour
	Keys   [4]input.Key // indexed by match.Dir
}

// Theme is a look of the game.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	Contrast
	Mono
)

// Themes lists every theme.
var Themes = []Theme{Dark, Light, Contrast, Mono}

func (t Theme) String() string { return [...]string{"dark", "light", "contrast", "mono"}[t] }

// Colour is a snake's colour.
type Colour uint8

// The colours.
const (
	Blue Colour = iota
	Orange
	Green
	Pink
	Purple
	Yellow
	Red
	Teal
)

// Colours lists every colour.
var Colours = []Colour{Blue, Orange, Green, Pink, Purple, Yellow, Red, Teal}

func (c Colour) String() string {
	return [...]string{"blue", "orange", "green", "pink", "purple", "yellow", "red", "teal"}[c]
}
