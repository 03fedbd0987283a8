package app

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// notices shows messages one after another, each for long enough to read.
type notices struct {
	waiting []string
	shown   string
	left    time.Duration
}

func (n *notices) advance(elapsed time.Duration) (text string, changed bool) {
	if n.left -= elapsed; n.left > 0 || n.shown == "" && len(n.waiting) == 0 {
		return n.shown, false
	}
	n.shown = ""
	if len(n.waiting) > 0 {
		n.shown, n.waiting = n.waiting[0], n.waiting[1:]
		n.left = 3*time.Second + time.Duration(len(n.shown))*50*time.Millisecond
	}
	return n.shown, true
}

// Notify shows a message in the window.
func (a *App) Notify(text string) {
	text = strings.Join(strings.Fields(text), " ")
	if text != a.notices.shown && !slices.Contains(a.notices.waiting, text) {
		a.notices.waiting = append(a.notices.waiting, text)
	}
}

// complain reports a fault in the window, on stderr and in the log.
func (a *App) complain(text string) {
	a.Notify(text)
	fmt.Fprintln(a.config.Stderr, "snakeduel:", text)
	a.config.Log.Error("error", "text", text)
}
