package app

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// giveWay puts the calling goroutine behind the drawing for the rest of its life. With software
// rendering, thinkers and frames compete for the same cores.
func giveWay() {
	runtime.LockOSThread() // never unlocked, so that the thread ends with the goroutine
	niceness, err := unix.Getpriority(unix.PRIO_PROCESS, unix.Getpid())
	if err == nil { // the system call gives 20 less the niceness
		_ = unix.Setpriority(unix.PRIO_PROCESS, unix.Gettid(), 20-niceness+10) // at worst it competes
	}
}
