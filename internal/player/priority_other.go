//go:build !linux

package player

import "snakeduel/internal/yield"

// giveWay keeps work out of the frame that asked for it, in a browser. A lower priority is needed
// only for software rendering, which other systems do not use.
func giveWay() { yield.Point() }
