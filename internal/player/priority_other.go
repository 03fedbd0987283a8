//go:build !linux

package player

// giveWay is needed only for software rendering, which other systems do not use.
func giveWay() {}
