package ai

import "math/bits"

// unit is 1.0 on each of the scales that turn a count into a feature.
const unit = FeatureUnit

// share is a number of cells as a part of the board.
func (p *packing) share(cells int) int16 { return int16(uint32(cells) * p.perCell >> 16) }

// far is a distance as a part of the board's width and height.
func (p *packing) far(moves int) int16 { return int16(uint32(moves) * p.perMove >> 16) }

func truth(yes bool) int16 { return int16(count(yes)) * unit }

func nearness(steps int) int16 { return int16(2 * unit / uint32(steps+2)) }

// soft is n on a scale that reaches a half at n = half, and never reaches one.
func soft(n, half int) int16 { return int16(int32(n*unit) / int32(max(n, -n)+half)) }

// logarithm is log2(1+n)/8, straight between the powers of two.
func logarithm(n int) int16 {
	x := uint32(n + 1)
	power := uint(bits.Len32(x|1)-1) & 31
	return int16(uint32(power)*32 + x<<5>>power - 32)
}
