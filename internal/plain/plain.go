// Package plain keeps text from outside, such as a name, from steering a terminal or reordering
// the words around it.
package plain

import (
	"slices"
	"strings"
	"unicode"
)

// Text is the printable characters of text, up to a limit.
func Text(text string, limit int) string {
	letters := slices.DeleteFunc([]rune(text), func(c rune) bool { return !unicode.IsPrint(c) })
	return strings.TrimSpace(string(letters[:min(len(letters), limit)]))
}
