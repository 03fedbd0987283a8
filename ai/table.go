package ai

import (
	"math/bits"

	"snakeduel/match"
)

// key identifies a position within one search, for one seat.
type key uint64

// bound says which way an entry's score may be wrong.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what a search learnt of a position.
type entry struct {
	check   uint32
	age     uint16 // the search that wrote it
	score   int16
	depth   int8
	bound   bound
	move    match.Dir
	replies [4]match.Dir // the rival's best answer to each move
}

// table is a hash table whose newest entry always wins. Its length is a power of two.
type table []entry

// tableSize is the length of a table for a search of about that many nodes: at most 4 MiB.
func tableSize(nodes int) int { return 1 << min(bits.Len(uint(max(nodes, 1))), 18) }

func (s *search) slot(k key) (e *entry, found bool) {
	e = &s.table[int(k)&(len(s.table)-1)]
	return e, e.check == s.check(k)
}

// check is never 0, which marks an empty entry.
func (s *search) check(k key) uint32 { return uint32(k>>32) ^ s.era | 1 }

// linkKey hashes one link of a body: its place and the way that it leads.
func linkKey(seat int, to match.Cell, d match.Dir) key {
	return scramble(uint64(uint8(to.X)) | uint64(uint8(to.Y))<<8 | uint64(d)<<16 | uint64(seat+1)<<20)
}

func scramble(x uint64) key {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
	return key(x ^ x>>29)
}

// keyAt hashes the board at a ply. Apples are left out, so that the next search still finds
// its best moves after one appears; but those eaten since the root count.
func (s *search) keyAt(ply int) key {
	at := &s.stack[ply]
	board := &at.board
	one, two := &board.Snakes[match.One], &board.Snakes[match.Two]
	ice := uint64(one.Frozen)<<56 ^ uint64(two.Frozen)<<50
	k := at.meals ^ scramble(ice^uint64(board.Tick)<<32^uint64(one.Length)<<16^uint64(two.Length)<<1^uint64(s.seat))
	for seat := range s.links {
		head := s.flood.claims[seat].headAt[ply]
		k ^= s.links[seat][head] ^ s.links[seat][head+1-board.Snakes[seat].Span()]
	}
	return k
}

// hashRoot sets links[seat][i] to the hash of the path's links up to cell i, so that any
// stretch of the path is hashed by its two ends.
func (s *search) hashRoot(board *match.State) {
	for seat := range s.links {
		i, way := 0, match.Up
		for cell := range board.Body(match.Seat(seat)) {
			i++
			s.links[seat][i] = s.links[seat][i-1] ^ linkKey(seat, cell, way)
			way = board.Trail(cell)
		}
	}
}

// noMove is an entry's move until one is known.
const noMove match.Dir = 4

// settles reports whether the entry's score answers a search of that depth and window.
func (e *entry) settles(depth int, alpha, beta score) bool {
	return int(e.depth) >= depth &&
		(e.bound&atLeast != 0 || score(e.score) <= alpha) && (e.bound&atMost != 0 || score(e.score) >= beta)
}
