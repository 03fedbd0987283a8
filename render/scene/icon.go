package scene

import (
	"image"
	"image/color"

	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// Icon is the game's icon: two snakes circling an apple. It is drawn without a GPU, since a
// window wants its icon as pixels.
func Icon(side int) *image.NRGBA {
	icon, p := image.NewNRGBA(image.Rect(0, 0, side, side)), &palettes[view.Dark]
	// blot paints all within radius of the box between two corners, on a square of 100 by 100.
	blot := func(a, b canvas.Vec, radius float32, colour canvas.Colour) {
		scale := float32(side) / 100
		low, high := canvas.V(min(a.X, b.X), min(a.Y, b.Y)).Times(scale), canvas.V(max(a.X, b.X), max(a.Y, b.Y)).Times(scale)
		radius *= scale
		for y := int(low.Y - radius - 1); y <= int(high.Y+radius+1); y++ {
			for x := int(low.X - radius - 1); x <= int(high.X+radius+1); x++ {
				at := canvas.V(float32(x)+0.5, float32(y)+0.5)
				cover := unit(radius + 0.5 - at.Sub(canvas.V(min(max(at.X, low.X), high.X), min(max(at.Y, low.Y), high.Y))).Len())
				under := canvas.Colour(icon.NRGBAAt(x, y))
				if under.A == 0 {
					under = colour.Faded(0)
				}
				icon.SetNRGBA(x, y, color.NRGBA(under.Mix(colour, cover)))
			}
		}
	}
	disc := func(at canvas.Vec, radius float32, colour canvas.Colour) { blot(at, at, radius, colour) }
	blot(canvas.V(22, 22), canvas.V(78, 78), 20, p.board[0])
	for seat, turn := range [2]float32{1, -1} {
		at := func(x, y float32) canvas.Vec { return canvas.V(50+x*turn, 50+y*turn) }
		blot(at(-28, 2), at(-28, -26), 9, snakeColours[seat])
		blot(at(-28, -26), at(8, -26), 9, snakeColours[seat])
		blot(at(10, -26), at(16, -26), 13.5, snakeColours[seat])
		for _, y := range [2]float32{-33, -19} {
			disc(at(13, y), 6.4, p.eye)
			disc(at(15, y), 3.4, p.ink)
		}
	}
	disc(canvas.V(50, 51), 9.5, p.apple)
	blot(canvas.V(52, 41.5), canvas.V(55, 41.5), 2.2, p.leaf)
	return icon
}
