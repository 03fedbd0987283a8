// Package yield lets long work share a browser's one thread with the frames.
package yield

import (
	"syscall/js"
	"time"
)

// slice is how long work runs before the browser has its thread back.
const slice = 2 * time.Millisecond

var (
	sliceEnd time.Time
	turn     = make(chan struct{}) // its receivers are served in order
	ask      = newBell()
)

// newBell gives a function that has one waiting goroutine woken by a task of its own. A timer
// would do, but for the 4 ms that browsers add to it.
func newBell() js.Value {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		sliceEnd = time.Now().Add(slice)
		turn <- struct{}{}
		return nil
	}))
	port := channel.Get("port2")
	return port.Get("postMessage").Call("bind", port, nil)
}

// Point marks where work may be set aside for a moment. Call it about once a millisecond, holding
// no lock. Go returns to the browser only once every goroutine waits.
func Point() {
	if time.Until(sliceEnd) <= 0 {
		ask.Invoke()
		<-turn
	}
}
