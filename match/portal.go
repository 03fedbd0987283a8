package match

// MaxPortals is the most portals that a board has.
const MaxPortals = 4

// Portal is two cells: a snake that moves into either comes out beyond the other, heading as it
// was, within that one move. So nothing ever lies on them, and they count among the Walls.
type Portal [2]Cell

// portals is a short list without a pointer.
type portals struct {
	list  [MaxPortals]Portal
	count uint8
}

func (p *portals) all() []Portal { return p.list[:p.count] }

func (p *portals) add(portal Portal) {
	p.list[p.count] = portal
	p.count++
}

// twin is the other end of the portal on c, if there is one.
func (p *portals) twin(c Cell) (other Cell, ok bool) {
	for _, portal := range p.all() {
		for end := range portal {
			if portal[end] == c {
				return portal[1-end], true
			}
		}
	}
	return c, false
}

// Portals lists the board's portals. The caller must not change them.
func (s *State) Portals() []Portal { return s.portals.all() }

// AddPortal opens one more portal, up to MaxPortals.
func (s *State) AddPortal(portal Portal) {
	s.portals.add(portal)
	s.Walls.Add(portal[0])
	s.Walls.Add(portal[1])
}

// Through reports whether the move from c passes through a portal, and by which ends.
func (s *State) Through(c Cell, d Dir) (in, out Cell, ok bool) {
	in = s.beside(c, d)
	out, ok = s.portals.twin(in)
	return in, out, ok
}
