package web

import (
	"strings"

	"snakeduel/internal/input"
)

// ourNames turns a KeyboardEvent's code into the name of an input.Key.
var ourNames = strings.NewReplacer(
	"NumpadDecimal", "Keypad.", "NumpadDivide", "Keypad/", "NumpadMultiply", "Keypad*", "NumpadSubtract", "Keypad-",
	"NumpadAdd", "Keypad+", "Numpad", "Keypad", "Key", "", "Digit", "", "Arrow", "", "Context", "",
	"Quote", "'", "Comma", ",", "Minus", "-", "Period", ".", "Slash", "/", "Semicolon", ";", "Equal", "=",
	"BracketLeft", "[", "BracketRight", "]", "IntlBackslash", "World1", "Backslash", `\`, "Backquote", "`",
	"ShiftLeft", "LeftShift", "ShiftRight", "RightShift", "ControlLeft", "LeftControl", "ControlRight", "RightControl",
	"AltLeft", "LeftAlt", "AltRight", "RightAlt", "MetaLeft", "LeftSuper", "MetaRight", "RightSuper",
)

// KeyAt is the key at the position that a browser's code names, such as "KeyW".
func KeyAt(code string) (key input.Key, known bool) {
	err := key.UnmarshalText([]byte(ourNames.Replace(code)))
	return key, err == nil
}
