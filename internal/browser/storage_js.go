package main

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"snakeduel/internal/fileformat"
	"snakeduel/render/web"
)

const (
	// home is the folder that messages name.
	home = "this browser"
	// keyPrefix takes its place in the storage, which other pages of a site share.
	keyPrefix = "snakeduel"
)

var (
	errFull   = errors.New("its storage is full")
	errDenied = errors.New("its storage is turned off")
)

// storage implements store.Medium on localStorage, the one store that a page can still write to
// as it closes. An item is the time of its writing in microseconds, a space, and a file's text.
type storage struct {
	items    js.Value // undefined where the browser denies them
	database js.Value // IndexedDB, likewise
	download func(name string, data []byte)
	haste    chan struct{} // closed while there is no time to wait

	heldName string // of the file that the user last opened
	held     []byte
}

func newStorage(download func(name string, data []byte)) *storage {
	return &storage{items: ifAllowed("localStorage"), database: ifAllowed("indexedDB"), download: download, haste: make(chan struct{})}
}

// ifAllowed is a global, or undefined where the browser refuses even a look at it.
func ifAllowed(name string) js.Value {
	value, _ := web.Try(js.Global().Get("Reflect"), "get", js.Global(), name)
	return value
}

// hold keeps a file of the user's for Text, until the next.
func (s *storage) hold(name string, data []byte) (path string) {
	s.heldName, s.held = name, data
	return name
}

func keyOf(path string) string { return keyPrefix + strings.TrimPrefix(path, home) }

func (s *storage) get(path string) (text string, written time.Time, exists bool) {
	item, err := web.Try(s.items, "getItem", keyOf(path))
	if err != nil || item.IsNull() {
		return "", time.Time{}, false
	}
	stamp, text, _ := strings.Cut(item.String(), " ")
	micros, _ := strconv.ParseInt(stamp, 10, 64) // the text of a damaged item is refused in its turn
	return text, time.UnixMicro(micros), true
}

func (s *storage) Text(path string, format fileformat.Format) ([]byte, error) {
	if path == s.heldName {
		return format.Text(bytes.NewReader(s.held))
	}
	text, _, exists := s.get(path)
	if !exists {
		return nil, fs.ErrNotExist
	}
	return format.Text(strings.NewReader(text))
}

func (s *storage) Write(path string, data []byte) error {
	_, err := web.Try(s.items, "setItem", keyOf(path), strconv.FormatInt(time.Now().UnixMicro(), 10)+" "+string(data))
	if thrown, ok := errors.AsType[js.Error](err); ok && thrown.Get("name").String() == "QuotaExceededError" {
		return errFull
	} else if err != nil {
		return errDenied
	}
	return nil
}

func (s *storage) Deliver(to string, data []byte) (string, error) {
	s.download(path.Base(to), data)
	return path.Base(to), nil
}

func (s *storage) Remove(path string) error {
	_, _ = web.Try(s.items, "removeItem", keyOf(path)) // where that is denied, nothing is stored
	return nil
}

func (s *storage) List(dir string) (names []string) {
	keys, err := web.Try(js.Global().Get("Object"), "keys", s.items)
	if err != nil {
		return nil
	}
	prefix := keyOf(dir) + "/"
	for key := range strings.SplitSeq(keys.Call("join", "\n").String(), "\n") {
		if name, inside := strings.CutPrefix(key, prefix); inside && !strings.Contains(name, "/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (s *storage) Modified(path string) (time.Time, bool) {
	_, written, exists := s.get(path)
	return written, exists
}
