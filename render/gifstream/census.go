package gifstream

import (
	"cmp"
	"image/color"
	"slices"
)

// shade is a colour with shadeBits of each channel. Colours of one shade pass for each other.
type shade uint32

const (
	shadeBits = 6
	shades    = 1 << (3 * shadeBits)
)

func shadeOf(rgb [3]byte) shade {
	const lost = 8 - shadeBits
	return shade(rgb[0]>>lost)<<(2*shadeBits) | shade(rgb[1]>>lost)<<shadeBits | shade(rgb[2]>>lost)
}

// census counts the colours of a frame, to choose its palette.
type census struct {
	found []tally
	place []int32 // by shade: its place in found, from 1
	flat  []bool  // by shade: it has covered an area, in any frame so far
	index []uint8 // by shade: its entry in the last palette
}

// tally is how many pixels have a shade, and the colour that most of them have, if any.
type tally struct {
	colour       [3]byte
	pixels, lead int32
}

func (c *census) count(rgb [3]byte) shade {
	if c.place == nil {
		c.place, c.flat, c.index = make([]int32, shades), make([]bool, shades), make([]uint8, shades)
	}
	s := shadeOf(rgb)
	if c.place[s] == 0 {
		c.found = append(c.found, tally{})
		c.place[s] = int32(len(c.found))
	}
	t := &c.found[c.place[s]-1]
	if t.pixels++; t.lead == 0 { // Boyer and Moore's vote: a flat area outvotes the edges that cross it
		t.colour = rgb
	}
	if t.colour == rgb {
		t.lead++
	} else {
		t.lead--
	}
	return s
}

// palette ends a count. It keeps the colours of flat areas exactly, so that nothing leaves a trace
// where it has passed, and gives an edge's colour an entry only if it is far from all before it.
// Entry 0 is transparent.
func (c *census) palette() color.Palette {
	const alwaysExact, flatArea, closeEnough = 8, 400, 30 * 30
	slices.SortStableFunc(c.found, func(a, b tally) int { return cmp.Compare(b.pixels, a.pixels) })
	palette, kept := color.Palette{color.Transparent}, make([][3]byte, 0, 255)
	for _, t := range c.found {
		nearest, least := 0, 1<<30
		for i, k := range kept {
			r, g, b := int(t.colour[0])-int(k[0]), int(t.colour[1])-int(k[1]), int(t.colour[2])-int(k[2])
			if distance := r*r + g*g + b*b; distance < least {
				nearest, least = i, distance
			}
		}
		s := shadeOf(t.colour)
		c.flat[s] = c.flat[s] || t.lead >= flatArea
		if (len(kept) < alwaysExact || c.flat[s] || least > closeEnough) && len(kept) < cap(kept) {
			nearest, kept = len(kept), append(kept, t.colour)
			palette = append(palette, color.RGBA{t.colour[0], t.colour[1], t.colour[2], 255})
		}
		c.place[s], c.index[s] = 0, uint8(nearest+1)
	}
	c.found = c.found[:0]
	return palette
}
