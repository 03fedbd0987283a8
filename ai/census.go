package ai

import (
	"math/bits"

	"snakeduel/match"
)

// census describes the shape of a snake's land, of which the head is one cell.
type census struct {
	land   int
	room   int   // of land, the cells that no body covers now
	walled int   // body cells beside land, which will fall to it later
	roomy  int   // 2x2 squares within land: corridors have none
	border int   // cells that touch the rival's land
	rim    cells // the neighbours of land, portals aside
}

// takeCensus sets each claim's census, on a board that has just been filled.
func (f *flood) takeCensus() {
	one, two := &f.claims[match.One].census, &f.claims[match.Two].census
	f.spread(f.land(match.One), &one.rim)
	f.spread(f.land(match.Two), &two.rim)
	f.measure(one, f.land(match.One), &two.rim)
	f.measure(two, f.land(match.Two), &one.rim)
}

func (f *flood) measure(c *census, land, rivalRim *cells) {
	c.land, c.room, c.walled, c.roomy, c.border = 0, 0, 0, 0, 0
	for i := range min(f.words, maxWords) {
		own, upright := land[i], land[i]&land[i+1]
		c.land += bits.OnesCount64(own)
		c.room += bits.OnesCount64(own &^ f.taken[i])
		c.walled += bits.OnesCount64(c.rim[i] &^ own & f.taken[i])
		c.roomy += bits.OnesCount64(upright & (upright << 1) & f.notLeft)
		c.border += bits.OnesCount64(own & rivalRim[i])
	}
}

// within is the number of cells that a seat holds after that many waves, its head aside.
func (f *flood) within(waves int, seat match.Seat) int { return f.count(f.after(waves, seat)) - 1 }

// meeting is the first wave from that one on after which a snake touches the other's land, or the last.
func (f *flood) meeting(wave int) int {
	rims := [2]*cells{&f.claims[f.longer.Rival()&1].rim, &f.claims[f.longer&1].rim}
	for wave < f.last && !f.overlap(&f.reach[wave][0], rims[0]) && !f.overlap(&f.reach[wave][1], rims[1]) {
		wave++
	}
	return wave
}
