package web

import (
	"strings"
	"syscall/js"

	"snakeduel/internal/input"
)

// padding gives Backspace something to delete in place of the text that the app has already.
var padding = strings.Repeat(" ", 256)

// field is an unseen text box, which has the keyboard while the app takes text. Through it come a
// phone's keyboard, dead keys, input methods and pasting.
type field struct {
	box  js.Value
	open bool
	text []rune
}

func (p *Page) listenToField() {
	f := &p.field
	f.box = element("field")
	p.on(f.box, "input", func(js.Value) {
		text, kept := []rune(f.box.Get("value").String()), 0
		for kept < min(len(text), len(f.text)) && text[kept] == f.text[kept] {
			kept++
		}
		for range f.text[kept:] {
			p.report.KeyDown(input.KeyBackspace, false)
			p.report.KeyUp(input.KeyBackspace)
		}
		for _, char := range text[kept:] {
			p.report.Type(char)
		}
		f.text = text
	})
	p.on(window, "touchend", func(js.Value) {
		if f.open { // Safari shows its keyboard only from here, and the user may have put it away
			f.box.Call("focus")
		}
	})
}

func (f *field) follow(typing bool) {
	if typing == f.open {
		return
	}
	f.open, f.text = typing, []rune(padding)
	if f.box.Set("value", padding); typing {
		f.box.Call("focus")
		f.box.Call("setSelectionRange", len(padding), len(padding))
	} else {
		f.box.Call("blur")
	}
}
