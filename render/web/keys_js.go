package web

import (
	"cmp"
	"syscall/js"
	"unicode/utf8"

	"snakeduel/internal/input"
)

// keys knows what the user's layout prints on them.
type keys struct{ labels map[input.Key]string }

func (p *Page) listenToKeys() {
	p.keys.labels = map[input.Key]string{}
	p.on(window, "keydown", p.keyDown)
	p.on(window, "keyup", func(event js.Value) {
		if key, known := keyOf(event); known {
			p.report.KeyUp(key)
		}
	})
	// Only some browsers tell the layout, and only over https. Elsewhere a key's first press does.
	if keyboard := navigator.Get("keyboard"); keyboard.Truthy() {
		keyboard.Call("getLayoutMap").Call("then", p.callback(func(layout js.Value) {
			for entries := window.Get("Array").Call("from", layout); entries.Length() > 0; {
				entry := entries.Call("pop")
				if key, known := KeyAt(entry.Index(0).String()); known {
					p.label(key, entry.Index(1).String())
				}
			}
		}), ignore)
	}
}

// keyOf goes by position. A phone's keyboard gives none, but names Enter and Backspace.
func keyOf(event js.Value) (input.Key, bool) {
	return KeyAt(cmp.Or(event.Get("code").String(), event.Get("key").String()))
}

func (p *Page) label(key input.Key, text string) {
	if key != input.KeySpace && utf8.RuneCountInString(text) == 1 && p.keys.labels[key] != text {
		p.keys.labels[key] = text
		p.driver.Relabel()
	}
}

func (p *Page) keyDown(event js.Value) {
	key, known := keyOf(event)
	held := func(modifier string) bool { return event.Get(modifier).Truthy() }
	switch {
	case !known, held("isComposing"), p.field.open && (key < input.KeyEscape || key == input.KeyBackspace || typesOnKeypad(key)):
		return // the field tells what comes of it
	case (held("ctrlKey") || held("metaKey")) && key < input.KeyLeftShift, key == input.KeyF1+4, key == input.KeyF12:
		return // the browser's own: its shortcuts, reloading, and its tools
	case held("repeat"):
		p.report.KeyRepeat(key)
	default:
		p.report.KeyDown(key, held("altKey"))
	}
	prevent(event)
	if !held("shiftKey") && !held("altKey") {
		p.label(key, event.Get("key").String())
	}
}

func typesOnKeypad(key input.Key) bool { return key >= input.KeyKeypad0 && key < input.KeyKeypadEnter }
