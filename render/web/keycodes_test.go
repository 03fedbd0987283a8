package web

import "testing"

func TestKeysAreKnownByTheirPosition(t *testing.T) {
	for code, want := range map[string]string{
		"KeyW": "W", "KeyK": "K", "Digit0": "0", "ArrowUp": "Up", "Space": "Space", "Enter": "Enter", "Escape": "Escape", "F11": "F11",
		"Backspace": "Backspace", "Backslash": `\`, "IntlBackslash": "World1", "Slash": "/", "Quote": "'", "Backquote": "`",
		"BracketLeft": "[", "Minus": "-", "Equal": "=", "PageDown": "PageDown", "ContextMenu": "Menu", "ShiftRight": "RightShift",
		"Numpad8": "Keypad8", "NumpadEnter": "KeypadEnter", "NumpadEqual": "Keypad=", "NumpadAdd": "Keypad+", "MetaLeft": "LeftSuper",
		"": "", "Unidentified": "", "AudioVolumeUp": "", "BrowserBack": "",
	} {
		if key, known := KeyAt(code); known != (want != "") || known && key.String() != want {
			t.Errorf("%q is %v, want %q", code, key, want)
		}
	}
}
