package player

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// giveWay puts the calling goroutine behind the drawing for the rest of its life. With software
// rendering, thinkers and frames compete for the same cores. If a call fails, it just competes.
func giveWay() {
	runtime.LockOSThread() // never unlocked, so that the thread ends with the goroutine
	lowerPriority()
	spareACore()
}

func lowerPriority() {
	const (
		nicer = 10
		// A thread that wakes may interrupt one whose slice is longer than its own.
		slice = 3 * time.Millisecond
	)
	if game, err := unix.SchedGetAttr(unix.Getpid(), 0); err == nil {
		_ = unix.SchedSetAttr(0, &unix.SchedAttr{Policy: unix.SCHED_BATCH, Nice: game.Nice + nicer, Runtime: uint64(slice)}, 0)
	}
}

// spareACore keeps off the first core, so that a frame can run there without waiting for a thinker.
func spareACore() {
	var cores unix.CPUSet
	if unix.SchedGetaffinity(0, &cores) != nil || cores.Count() < 2 {
		return
	}
	first := 0
	for !cores.IsSet(first) {
		first++
	}
	cores.Clear(first)
	_ = unix.SchedSetaffinity(0, &cores)
}
