//go:build cgo && !headless

package raylib

import (
	"golang.org/x/text/unicode/norm"

	"snakeduel/internal/input"
	"snakeduel/render"
)

// combining gives the mark of each accent, by the character that GLFW types for its dead key.
var combining = map[rune]rune{
	'`': '\u0300', '´': '\u0301', '^': '\u0302', '~': '\u0303', '¯': '\u0304', '˘': '\u0306', '˙': '\u0307',
	'¨': '\u0308', '˚': '\u030a', '˝': '\u030b', 'ˇ': '\u030c', '¸': '\u0327', '˛': '\u0328',
}

// accents joins a dead key to the letter after it. On X that is the work of the input method, which
// the game bypasses.
type accents struct {
	scancode, mods int // of the last press
	pending        rune
}

func (a *accents) press(key input.Key, scancode, mods int) {
	a.scancode, a.mods = scancode, mods
	if key >= input.KeyEscape && key < input.KeyKeypad0 { // it types nothing, and is no modifier
		a.pending = 0
	}
}

func (a *accents) typed(char rune, to *render.Report) {
	accent := a.pending
	a.pending = 0
	switch {
	case accent == 0 && combining[char] != 0 && isDeadKey(a.scancode, a.mods):
		a.pending = char
	case accent == 0:
		to.Type(char)
	case char == ' ' || char == accent:
		to.Type(accent)
	default:
		if joined := []rune(norm.NFC.String(string([]rune{char, combining[accent]}))); len(joined) == 1 {
			to.Type(joined[0])
		} else {
			to.Type(accent)
			to.Type(char)
		}
	}
}
