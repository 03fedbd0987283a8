package web

import "syscall/js"

// Copy implements render.Clipboard. A page on plain http has no clipboard.
func (*Page) Copy(text string) {
	_, _ = Try(window.Get("navigator").Get("clipboard"), "writeText", text)
}

// Paste implements render.Clipboard.
func (p *Page) Paste() {
	if promise, err := Try(window.Get("navigator").Get("clipboard"), "readText"); err == nil {
		then(promise, func(text js.Value) {
			if text.Truthy() {
				p.report.Pasted(text.String())
			}
		})
	}
}
