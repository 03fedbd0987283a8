package input

import (
	"fmt"
	"strings"
)

// Key is a key's position on the keyboard, by raylib's code for it. It is named after the US
// layout, and a letter or digit is its ASCII capital.
type Key int32

// The keys that are not a character.
const (
	KeySpace        Key = 32
	KeyEscape       Key = 256
	KeyEnter        Key = 257
	KeyTab          Key = 258
	KeyBackspace    Key = 259
	KeyInsert       Key = 260
	KeyDelete       Key = 261
	KeyRight        Key = 262
	KeyLeft         Key = 263
	KeyDown         Key = 264
	KeyUp           Key = 265
	KeyPageUp       Key = 266
	KeyPageDown     Key = 267
	KeyHome         Key = 268
	KeyEnd          Key = 269
	KeyF1           Key = 290
	KeyF3           Key = 292
	KeyF11          Key = 300
	KeyF12          Key = 301
	KeyKeypad0      Key = 320
	KeyKeypadEnter  Key = 335
	KeyLeftShift    Key = 340
	KeyLeftControl  Key = 341
	KeyLeftAlt      Key = 342
	KeyLeftSuper    Key = 343
	KeyRightShift   Key = 344
	KeyRightControl Key = 345
	KeyRightAlt     Key = 346
	KeyRightSuper   Key = 347
)

var keyNames = nameKeys()

func nameKeys() map[Key]string {
	names := map[Key]string{}
	// Each list names consecutive codes.
	for first, list := range map[Key]string{
		KeySpace:       "Space",
		'\'':           "'",
		',':            ", - . / 0 1 2 3 4 5 6 7 8 9",
		';':            ";",
		'=':            "=",
		'A':            `A B C D E F G H I J K L M N O P Q R S T U V W X Y Z [ \ ]`,
		'`':            "`",
		161:            "World1 World2",
		KeyEscape:      "Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End",
		280:            "CapsLock ScrollLock NumLock PrintScreen Pause",
		KeyF1:          "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12",
		KeyKeypad0:     "Keypad0 Keypad1 Keypad2 Keypad3 Keypad4 Keypad5 Keypad6 Keypad7 Keypad8 Keypad9 Keypad. Keypad/ Keypad* Keypad- Keypad+",
		KeyKeypadEnter: "KeypadEnter Keypad=",
		KeyLeftShift:   "LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper Menu",
	} {
		for i, name := range strings.Fields(list) {
			names[first+Key(i)] = name
		}
	}
	return names
}

// String is the key's name in settings.toml, such as "W", "Up" or "Keypad8".
func (k Key) String() string {
	if name, ok := keyNames[k]; ok {
		return name
	}
	return fmt.Sprintf("Key%d", int32(k))
}

// UnmarshalText implements encoding.TextUnmarshaler. Letter case and spaces do not matter.
func (k *Key) UnmarshalText(text []byte) error {
	wanted := strings.ReplaceAll(string(text), " ", "")
	for key, name := range keyNames {
		if strings.EqualFold(name, wanted) {
			*k = key
			return nil
		}
	}
	return fmt.Errorf(`unknown key %q: name it as on a US keyboard, such as "W", "Up", "Space" or "Keypad8"`, text)
}

// Known reports whether the key has a name.
func (k Key) Known() bool { return keyNames[k] != "" }
