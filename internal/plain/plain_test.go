package plain

import "testing"

func TestOnlyPrintableCharactersAreKept(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë": "Zoë", "\x1b [31mred\n": "[31mre", "a\u202eb": "ab", "世界世界世界世界": "世界世界世界世", "": "",
	} {
		if got := Text(text, 7); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
