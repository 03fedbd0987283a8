package battlesnake

import (
	"fmt"
	"log"
	"net/http"
	"sync"
	"time"
)

// At most logBurst refusals are logged in each logPeriod.
const (
	logBurst  = 10
	logPeriod = 10 * time.Second
)

// refusal is why a request is not answered, and the body that says so.
type refusal struct {
	status int
	Cause  string `json:"error"`
}

// refusalLog tells a server's operator what it refuses, at a rate that no caller can raise.
type refusalLog struct {
	out *log.Logger

	mutex          sync.Mutex
	since          time.Time
	shown, dropped int
}

func (l *refusalLog) add(r *http.Request, refused *refusal) {
	dropped, ok := l.takeTurn()
	if !ok {
		return
	}
	line := fmt.Sprintf("Refused %.10s %.40q from %s with %d: %s", r.Method, r.URL.Path, r.RemoteAddr, refused.status, refused.Cause)
	if dropped > 0 {
		line += fmt.Sprintf(" (and %d more since the last line)", dropped)
	}
	l.out.Print(line)
}

// takeTurn reports whether a line may be written now, and how many were not since the last.
func (l *refusalLog) takeTurn() (dropped int, ok bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if time.Since(l.since) >= logPeriod {
		l.since, l.shown = time.Now(), 0
	}
	if l.shown == logBurst {
		l.dropped++
		return 0, false
	}
	dropped, l.dropped = l.dropped, 0
	l.shown++
	return dropped, true
}
