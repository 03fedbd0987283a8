package battlesnake

import (
	"fmt"
	"net/url"
	"path"
	"strings"

	"snakeduel/internal/plain"
)

const (
	maxNameLength = 24
	maxMarkLength = 15
)

// marks are the parts of an address that may tell two bots apart, the handiest first.
// A password or a query may be secret, and is never shown.
var marks = []func(*url.URL) string{
	func(u *url.URL) string { return strings.Trim(path.Base("/"+u.Path), "/") },
	(*url.URL).Port,
	(*url.URL).Hostname,
	func(u *url.URL) string { return strings.Trim(u.Path, "/") },
}

// TellApart marks each bot that shares its name with its rival, as in "me (new)" and "me (old)".
// An address that is no bot's URL, such as "", stands for a player whose name stays.
func TellApart(names, addresses [2]string) [2]string {
	if names[0] != names[1] {
		return names
	}
	var urls [2]*url.URL
	for i, address := range addresses {
		urls[i], _ = parseURL(address)
	}
	for i, mark := range marksOf(urls) {
		if urls[i] != nil && mark != "" {
			suffix := []rune(" (" + mark + ")")
			names[i] = fmt.Sprintf("%.*s%s", maxNameLength-len(suffix), names[i], string(suffix))
		}
	}
	return names
}

func marksOf(urls [2]*url.URL) (found [2]string) {
	if urls[0] == nil || urls[1] == nil {
		return [2]string{"bot", "bot"}
	}
	for _, mark := range marks {
		for i, u := range urls {
			found[i] = plain.Text(mark(u), maxMarkLength)
		}
		if found[0] != found[1] {
			return found
		}
	}
	return [2]string{"1", "2"}
}
