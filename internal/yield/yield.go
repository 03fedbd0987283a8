//go:build !js

// Package yield lets long work share a browser's one thread with the frames.
package yield

// Point marks where work may be set aside for a moment. Call it about once a millisecond, holding
// no lock. Where there are threads it does nothing, and costs nothing.
func Point() {}
