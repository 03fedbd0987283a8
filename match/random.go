package match

import "math/bits"

// Seed decides the start rows and the apples of a match, and the computer's tie-breaks.
type Seed uint64

// Random is a SplitMix64 generator. It is written out here because replays depend on its
// exact output in every Go version, and it is a value so that copying a match copies it.
type Random struct{ state uint64 }

// NewRandom is the generator of one seat in one round, apart from the apples' generator.
func NewRandom(seed Seed, round int, seat Seat) Random { return stream(seed, round, 1+uint64(seat)) }

// tourOrder is the purpose of the stream that shuffles the Tour. The apples' is 0, and the seats' 1 and 2.
const tourOrder = 3

func stream(seed Seed, round int, purpose uint64) Random {
	r := Random{uint64(seed)}
	r.state = r.Uint64() ^ uint64(round)<<2 ^ purpose
	return Random{r.Uint64()}
}

// Uint64 is the next number. It makes *Random a math/rand/v2 Source.
func (r *Random) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN is a number from 0 to n-1.
func (r *Random) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// pick draws one cell of a set uniformly, in time bounded by the board's size.
func (r *Random) pick(from *Bitboard) (c Cell, ok bool) {
	count := from.Count()
	if count == 0 {
		return Cell{}, false
	}
	n, y := r.IntN(count), 0
	for ; n >= bits.OnesCount32(from[y]); y++ {
		n -= bits.OnesCount32(from[y])
	}
	row := from[y]
	for range n {
		row &= row - 1
	}
	return At(bits.TrailingZeros32(row), y), true
}
