package online

import "time"

// The limits that both ends hold.
const (
	MaxMessage    = 16 << 10 // bytes
	MaxName       = 12       // characters
	MaxSpectators = 16
	MaxLead       = 32      // moves of one seat that wait for the other's
	MaxTicks      = 100_000 // in a match
	MaxChunk      = 4096    // ticks in one message

	// PingEvery is how often a client speaks when it has nothing to say.
	PingEvery = time.Second
	// Silence is how long either end waits before it takes a connection for lost.
	Silence = 3 * time.Second
	// Hold is how long a place is kept for someone whose connection is lost.
	Hold = 2 * time.Minute
	// MaxIdle is how long a room stays open while nobody plays or changes anything.
	MaxIdle = 30 * time.Minute
)
