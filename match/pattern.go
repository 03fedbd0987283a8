package match

// pattern is a layout of obstacles that scales to any board of minPatternSide or more.
type pattern uint8

const (
	noPattern pattern = iota
	pillars
	cross
	corners
	lanes
	rooms
	orchard
)

const minPatternSide = 13

// walls mirrors one quarter to the others, so every pattern is fair under a half turn.
func (p pattern) walls(size Size) (walls Bitboard) {
	w, h := int(size.W), int(size.H)
	for y := range h {
		for x := range w {
			if p.blocks(min(x, w-1-x), min(y, h-1-y), (w-1)/2, (h-1)/2) {
				walls.Add(At(x, y))
			}
		}
	}
	return walls
}

// blocks describes the top-left quarter, whose last cell is (midX, midY).
// Every pattern leaves topStartRow clear, so that there is always a row to start on.
func (p pattern) blocks(x, y, midX, midY int) bool {
	left, top := max(midX/2, 3), max(midY/2, 3)
	switch p {
	case pillars:
		return x >= left && x <= left+midX/8 && y >= top && y <= top+midY/8
	case cross:
		return x == midX && y >= top && y < midY-1 || y == midY && x >= left && x < midX-1
	case corners:
		return x == left && y >= top && y <= top+midY/4 || y == top && x >= left && x <= left+midX/4
	case lanes:
		return y == (2*midY+1)/3 && x >= 3 && x < midX-1
	case rooms:
		door := x >= left-1 && x <= left+1
		return y == midY && !door && x < midX-1 || x == midX && (y < topStartRow || y > top && y < midY-1)
	case orchard:
		return x >= 3 && y >= 3 && (midX-x)%4 == 2 && (midY-y)%4 == 2
	case noPattern:
	}
	return false
}
