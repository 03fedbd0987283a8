package tab

import (
	"image"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Keys taps the keys with those codes, such as "KeyW" and "Enter", on a US keyboard.
func (tab *Tab) Keys(codes ...string) {
	tab.t.Helper()
	for _, code := range codes {
		meaning := code
		if letter, ok := strings.CutPrefix(code, "Key"); ok {
			meaning = strings.ToLower(letter)
		}
		tab.Key(code, meaning)
	}
}

// Key taps the key at a position, to which the layout gives that meaning.
func (tab *Tab) Key(code, meaning string) {
	tab.t.Helper()
	press := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: meaning}
	if len([]rune(meaning)) == 1 {
		press.Text = meaning
	} else if code == "Backspace" {
		press.WindowsVirtualKeyCode = '\b' // which is what makes a text box delete
	}
	Call(tab, input.DispatchKeyEvent, press)
	Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: meaning})
}

// Touch puts a finger down on the first point, moves it through the others, and lifts it.
func (tab *Tab) Touch(way ...image.Point) {
	tab.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, at := range way {
		Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Point taps or clicks, as suits the device.
func (tab *Tab) Point(at image.Point) {
	if tab.t.Helper(); tab.Touchscreen {
		tab.Touch(at)
	} else {
		tab.Do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	}
}

// Open picks a file, as in the browser's dialog.
func (tab *Tab) Open(path string) {
	tab.t.Helper()
	whole, err := filepath.Abs(path)
	tab.check(err)
	tab.Do(chromedp.SetUploadFiles(chromedp.ID("chooser"), []string{whole}))
}

// Type enters text as pasting or a phone's keyboard does, with no keys.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}
