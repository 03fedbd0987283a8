package online

import (
	"errors"
	"net/url"
	"path"
	"strings"

	"snakeduel/internal/plain"
)

// Code names a room: 40 random bits, in eight characters that are hard to mistake.
type Code string

const (
	codeLength   = 8
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// MaxLink is the most characters in a link.
	MaxLink = 200
)

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "")

// NewCode draws one.
func NewCode() Code { return Code(randomText(codeLength)) }

// randomText has five bits that nobody can guess in each character.
func randomText(length int) string {
	text := make([]byte, length)
	fillAtRandom(text)
	for i, b := range text {
		text[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(text)
}

// ParseCode reads a code as people type it: in either case, and with O for 0, or I or L for 1.
func ParseCode(text string) (Code, bool) {
	text = lookalikes.Replace(strings.ToUpper(text))
	return Code(text), len(text) == codeLength && strings.Trim(text, codeAlphabet) == ""
}

// Link is the way to a room.
type Link struct {
	Server string // an http or https URL, with no slash at its end
	Code   Code
}

func (l Link) String() string { return l.Server + "/" + string(l.Code) }

// Host is the server's name and port.
func (l Link) Host() string {
	_, rest, _ := strings.Cut(l.Server, "://")
	host, _, _ := strings.Cut(rest, "/")
	return host
}

// ParseLink reads a link as people paste or type it. Without a scheme it is http.
func ParseLink(text string) (Link, error) {
	address, ok := parseURL(text)
	if !ok || address.Path == "" {
		return Link{}, errors.New("that is not a link: one looks like http://192.168.1.20:7453/K7M2Q9XD")
	}
	folder, last := path.Split(address.Path)
	code, ok := ParseCode(last)
	if !ok {
		return Link{}, errors.New("that link does not end in a room's code of eight letters and digits")
	}
	address.Path = strings.TrimRight(folder, "/")
	return Link{address.String(), code}, nil
}

// NewLink is the way to a new room on a server.
func NewLink(server string) (Link, error) {
	address, ok := parseURL(server)
	if !ok {
		return Link{}, errors.New("that is not a room server's URL: one looks like https://snake.example.org")
	}
	return Link{address.String(), NewCode()}, nil
}

// parseURL keeps the scheme, host and path, and drops what a chat puts round them.
func parseURL(text string) (*url.URL, bool) {
	if text = strings.Trim(plain.Text(text, MaxLink+1), `<>()"'., `); !strings.Contains(text, "://") {
		text = "http://" + text
	}
	read, err := url.Parse(text)
	if err != nil || read.Scheme != "http" && read.Scheme != "https" || read.Hostname() == "" || read.User != nil {
		return nil, false
	}
	address := &url.URL{Scheme: read.Scheme, Host: read.Host, Path: strings.TrimRight(read.Path, "/")}
	return address, len(address.String()) <= MaxLink-codeLength-1 && plain.Text(read.Host, MaxLink) == read.Host
}
