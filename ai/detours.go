package ai

import "snakeduel/match"

// portalWays is the moves that lead through portals.
type portalWays struct {
	list  [match.MaxPortals * 2 * len(match.Dirs)]struct{ from, to spot }
	count int
	from  cells
}

func (w *portalWays) find(board *match.State, p *packing) {
	w.count, w.from = 0, cells{}
	for _, portal := range board.Portals() {
		for _, mouth := range portal {
			for _, d := range match.Dirs {
				from := board.Next(mouth, d)
				if to := board.Next(from, d.Opposite()); board.Size.Contains(from) && board.Size.Contains(to) {
					w.list[w.count].from, w.list[w.count].to = p.spot(from), p.spot(to)
					w.from.add(p.spot(from))
					w.count++
				}
			}
		}
	}
}

// runWithDetours is run for a board with wrapping, portals or ice.
func (f *flood) runWithDetours(board *match.State) {
	for wave, going := 0, true; going; wave++ {
		var iced [2]bool
		for i := range f.fronts {
			seat, front := match.Seat(i)^f.longer, &f.fronts[i]
			if ice := int(board.Snakes[seat&1].Frozen) - wave; ice > 0 && ice&1 == 0 {
				iced[i], f.held[i], *front = true, *front, cells{}
				f.claims[seat&1].rest++
			}
			f.findJumps(front, &f.jumps[i])
		}
		going = f.advance(wave)
		for i := range f.fronts {
			if iced[i] {
				f.fronts[i], going = f.held[i], true
			}
		}
	}
	f.jumps = [2]cells{}
}

func (f *flood) findJumps(front, jumps *cells) {
	if *jumps = (cells{}); f.wrap {
		f.overEdges(front, jumps)
	}
	if f.portals.count != 0 && f.overlap(front, &f.portals.from) {
		for _, way := range f.portals.list[:f.portals.count] {
			if front.has(way.from) {
				jumps.add(way.to)
			}
		}
	}
}
