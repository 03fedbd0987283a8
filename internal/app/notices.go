package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
)

// notices shows messages one after another, each for long enough to read.
type notices struct {
	waiting []view.Notice
	shown   view.Notice
	left    time.Duration
}

func (n *notices) add(text string, fault bool) {
	notice := view.Notice{Text: strings.Join(strings.Fields(strings.ReplaceAll(text, "\n", ". ")), " "), Fault: fault}
	if notice != n.shown && !slices.Contains(n.waiting, notice) {
		n.waiting = append(n.waiting, notice)
	}
}

func (n *notices) advance(elapsed time.Duration) view.Notice {
	if n.left -= elapsed; n.left <= 0 {
		n.shown, n.left = view.Notice{}, 0
	}
	if n.shown.Text == "" && len(n.waiting) > 0 {
		n.shown, n.waiting = n.waiting[0], n.waiting[1:]
		n.left = 3*time.Second + time.Duration(len(n.shown.Text))*50*time.Millisecond
	}
	return n.shown
}

// Notify shows a message in the window.
func (a *App) Notify(text string) { a.notices.add(text, false) }

// complain reports a fault in the window, on stderr and in the log.
func (a *App) complain(text string) {
	a.notices.add(text, true)
	a.report(text)
}

// refuse reports a fault on stderr and in the log, and gives the words for a screen to show.
func (a *App) refuse(err error) string {
	a.cue(view.Refused)
	a.report(err.Error())
	return sentence(err)
}

func sentence(err error) string { return rulebook.Title(err.Error()) + "." }

func (a *App) report(text string) {
	fmt.Fprintln(a.config.Stderr, "snakeduel:", text)
	a.config.Log.Error("error", "text", text)
}
