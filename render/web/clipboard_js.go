package web

import "syscall/js"

// Copy implements render.Clipboard in the old way, which also works on plain http.
func (p *Page) Copy(text string) {
	box := p.field.box
	box.Set("readOnly", true) // so that a phone shows no keyboard
	box.Set("value", text)
	box.Call("focus")
	box.Call("setSelectionRange", 0, len(text))
	document.Call("execCommand", "copy")
	box.Call("blur")
	box.Set("readOnly", false)
	p.field.open = false
}

// Paste implements render.Clipboard. Where the page may not read it, the user is given a box.
func (p *Page) Paste() {
	take := func(text js.Value) {
		if text.Type() != js.TypeString {
			text = window.Call("prompt", "Paste it here:")
		}
		if text.Truthy() {
			p.report.Pasted(text.String())
			p.events.raise()
		}
	}
	if promise, err := Try(navigator.Get("clipboard"), "readText"); err == nil {
		then(promise, take)
	} else {
		take(js.Undefined())
	}
}
