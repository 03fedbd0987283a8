package render

import (
	"cmp"
	"strings"
	"time"

	"snakeduel/internal/input"
)

// glow is how long a key stays lit after it went down, so that the shortest tap is seen.
const glow = 150 * time.Millisecond

// keyCodes is more than the code of any key.
const keyCodes = 512

var shortLabels = map[input.Key]string{input.KeyEscape: "Esc", input.KeyPageUp: "PgUp", input.KeyPageDown: "PgDn"}

// keyboard implements scene.Keyboard.
type keyboard struct {
	name    func(input.Key) string
	labels  map[input.Key]string
	down    [keyCodes]bool
	pressed [keyCodes]time.Time
	now     time.Time
	shining bool // the last picture has a lit key, so another must follow
}

func (k *keyboard) press(key input.Key)   { k.down[key], k.pressed[key] = true, k.now }
func (k *keyboard) release(key input.Key) { k.down[key] = false }

// pastes reports whether a key makes Ctrl+V, Cmd+V or Shift+Insert.
func (k *keyboard) pastes(key input.Key) bool {
	command := k.down[input.KeyLeftControl] || k.down[input.KeyRightControl] || k.down[input.KeyLeftSuper] || k.down[input.KeyRightSuper]
	return command && (key == 'V' || k.Label(key) == "V") || key == input.KeyInsert && (k.down[input.KeyLeftShift] || k.down[input.KeyRightShift])
}

// forget drops what may change unseen while another window has the keyboard.
func (k *keyboard) forget() {
	clear(k.labels)
	clear(k.down[:])
}

func (k *keyboard) Label(key input.Key) string {
	label, known := k.labels[key]
	if !known {
		if key < input.KeyEscape && (key < '0' || key > '9') { // digits are printed on those keys in any layout
			label = strings.ToUpper(k.name(key))
		}
		label = cmp.Or(label, shortLabels[key], key.String())
		k.labels[key] = label
	}
	return label
}

func (k *keyboard) Lit(key input.Key) bool {
	lit := k.down[key] || k.now.Sub(k.pressed[key]) < glow
	k.shining = k.shining || lit
	return lit
}
