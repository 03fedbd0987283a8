package ai

import "snakeduel/match"

// node numbers a cell of a maze. 0 is no cell.
type node uint16

const (
	mazeRows = 64 // a power of two, with an empty row on either side of the board
	maxNodes = (match.MaxSide + 2) * match.MaxSide
)

func nodeAt(c match.Cell) node { return node(c.Y+1)*match.MaxSide + node(c.X) }

func (n node) row() int    { return int(n/match.MaxSide) & (mazeRows - 1) }
func (n node) bit() uint32 { return 1 << (n % match.MaxSide) }

// shade is a node's colour on a chessboard.
func (n node) shade() int { return int(n^n/match.MaxSide) & 1 }

// nodes is a set of them.
type nodes [mazeRows]uint32

func (s *nodes) has(n node) bool { return s[n.row()]&n.bit() != 0 }
func (s *nodes) flip(n node)     { s[n.row()] ^= n.bit() }

// ground is all that decides where a move leads.
type ground struct {
	size    match.Size
	wrap    bool
	portals [match.MaxPortals]match.Portal
}

// maze is a board's moves as a graph.
type maze struct {
	ground
	next      [maxNodes][4]node // by Dir
	leaping   nodes             // those with a move over an edge or through a portal
	chequered bool              // every move changes the shade, which those can spoil
}

func (m *maze) lay(board *match.State) {
	ground := ground{size: board.Size, wrap: board.Wrap}
	if copy(ground.portals[:], board.Portals()); ground == m.ground {
		return
	}
	m.ground, m.leaping, m.chequered = ground, nodes{}, true
	all := board.Size.Cells()
	for c := range all.All() {
		from := nodeAt(c)
		for _, d := range match.Dirs {
			to, by := board.Next(c, d), d.Offset()
			if m.next[from][d] = 0; !board.Size.Contains(to) {
				continue
			}
			m.next[from][d] = nodeAt(to)
			if to != (match.Cell{X: c.X + by.X, Y: c.Y + by.Y}) {
				m.leaping[from.row()] |= from.bit()
				m.chequered = m.chequered && from.shade() != nodeAt(to).shade()
			}
		}
	}
}
