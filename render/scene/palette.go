package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

var (
	hex   = canvas.Hex
	black = hex(0x000000)
	white = hex(0xffffff)
)

// palette is a theme's colours.
type palette struct {
	background, panel, edge canvas.Colour
	text, dim               canvas.Colour
	accent, onAccent        canvas.Colour
	danger, good            canvas.Colour

	board, overtime     [2]canvas.Colour // the chequer
	foliage             canvas.Colour
	frame, stone        canvas.Colour
	apple, leaf         canvas.Colour
	gold, eye, ink      canvas.Colour
	beacon              canvas.Colour // gold, as it must be to show on the board
	ice, deepIce, brick canvas.Colour
	portals             [match.MaxPortals]canvas.Colour
	shadow              float32    // its opacity
	wash                [2]float32 // the opacity of each side's territory
}

var (
	lcd, lcdShade, lcdMid, lcdInk = hex(0xb7c98a), hex(0xafc281), hex(0x566540), hex(0x232c1b)

	portalColours = [match.MaxPortals]canvas.Colour{hex(0xc792ff), hex(0x4fe8c4), hex(0xff8fc7), hex(0xe4f06a)}

	palettes = [...]palette{
		view.Dark: {
			background: hex(0x0e1621), panel: hex(0x192536), edge: hex(0x28394f), text: hex(0xf0f4f8), dim: hex(0x93a5ba),
			accent: hex(0xb6e35c), onAccent: hex(0x16230b), danger: hex(0xff7a7a), good: hex(0x7be495),
			board: [2]canvas.Colour{hex(0x1b3440), hex(0x1f3b48)}, overtime: [2]canvas.Colour{hex(0x3a2133), hex(0x43263a)},
			frame: hex(0x3d6577), stone: hex(0x6b8797), apple: hex(0xf4494f), leaf: hex(0x79d35a),
			gold: hex(0xffd84a), eye: white, ink: hex(0x14202e), shadow: 0.28, wash: [2]float32{0.3, 0.24}, foliage: hex(0x14302f),
			beacon: hex(0xffd84a), ice: hex(0xb5ecff), deepIce: hex(0x1c5f9e), brick: hex(0xcf9a6b), portals: portalColours,
		},
		view.Light: {
			background: hex(0xf5f1e3), panel: hex(0xfffdf6), edge: hex(0xddd5bb), text: hex(0x26321f), dim: hex(0x646e58),
			accent: hex(0x3d7d2b), onAccent: white, danger: hex(0xc22b32), good: hex(0x1d7a35),
			board: [2]canvas.Colour{hex(0xc3e386), hex(0xbadc79)}, overtime: [2]canvas.Colour{hex(0xf6d3b0), hex(0xf1c9a3)},
			frame: hex(0x5c9440), stone: hex(0x8b8f84), apple: hex(0xe6383f), leaf: hex(0x2f8a32),
			gold: hex(0xffd23c), eye: white, ink: hex(0x1d2a38), shadow: 0.16, wash: [2]float32{0.42, 0.42}, foliage: hex(0xd9e6b9),
			beacon: hex(0xc96f00), ice: hex(0xb5ecff), deepIce: hex(0x1c5f9e), brick: hex(0xd39a68), portals: portalColours,
		},
		view.Contrast: {
			background: black, panel: black, edge: white, text: white, dim: hex(0xe0e0e0),
			accent: hex(0xffee00), onAccent: black, danger: hex(0xff8080), good: hex(0x40ff70),
			board: [2]canvas.Colour{black, hex(0x141414)}, overtime: [2]canvas.Colour{hex(0x1c0000), hex(0x300404)},
			frame: white, stone: hex(0xd8d8d8), apple: hex(0xff4040), leaf: hex(0x40ff70),
			gold: hex(0xffee00), eye: white, ink: black, foliage: black, wash: [2]float32{0.45, 0.3},
			beacon: hex(0xffee00), ice: hex(0xb0f4ff), deepIce: hex(0x0050c8), brick: hex(0xffc08a), portals: portalColours,
		},
		view.Mono: {
			background: lcd, panel: hex(0xc2d396), edge: lcdMid, text: lcdInk, dim: hex(0x445133),
			accent: lcdInk, onAccent: lcd, danger: lcdInk, good: lcdInk,
			board: [2]canvas.Colour{lcd, lcdShade}, overtime: [2]canvas.Colour{hex(0x98ab6c), hex(0x90a364)},
			frame: lcdInk, stone: lcdMid, apple: lcdInk, leaf: lcdInk,
			gold: hex(0xd6e4ae), eye: hex(0xd6e4ae), ink: lcdInk, shadow: 0.1, wash: [2]float32{0.35, 0.7}, foliage: hex(0xa9bc7c),
			beacon: lcdInk, ice: hex(0xd6e4ae), deepIce: lcdInk, brick: hex(0x93a668), portals: [match.MaxPortals]canvas.Colour{lcd, lcd, lcd, lcd},
		},
	}

	// snakeColours is in the order of view.Colours.
	snakeColours = [...]canvas.Colour{
		hex(0x3f8cff), hex(0xffa53a), hex(0x35b85a), hex(0xff82c0), hex(0x9a6cf5), hex(0xf7dd45), hex(0xe8525a), hex(0x27c9c0),
	}
)
