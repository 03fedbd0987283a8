// Package fileformat is what the game's files have in common: a kind, a version and a limit to
// their size. It touches no disk, and its errors leave naming the file to the caller.
package fileformat

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is a kind of file that the game keeps.
type Format struct {
	Name     string
	Version  int // the newest that this release reads, and the one it writes
	MaxBytes int
}

// Header opens every JSON file of the game, in every version.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Header is the one that this release writes.
func (f Format) Header() Header { return Header{"snakeduel " + f.Name, f.Version} }

// Text reads a file into UTF-8, whichever byte order mark an editor gave it.
func (f Format) Text(file io.Reader) ([]byte, error) {
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, int64(f.MaxBytes)+1))
	if err != nil {
		return nil, err
	}
	return data, f.CheckSize(int64(len(data)))
}

// CheckSize refuses more bytes than the limit.
func (f Format) CheckSize(size int64) error {
	if size > int64(f.MaxBytes) {
		return fmt.Errorf("the file is too large: the limit for a %s file is %d KiB", f.Name, f.MaxBytes>>10)
	}
	return nil
}

// CheckVersion refuses a version that this release does not know.
func (f Format) CheckVersion(version int) error {
	if version > f.Version {
		return fmt.Errorf("the file is from a newer version of Snake Duel (format %d; this one reads up to %d): update the game to open it",
			version, f.Version)
	}
	if version < 1 {
		return Damaged(fmt.Errorf("there is no format version %d", version))
	}
	return nil
}

// Unmarshal checks the size and the Header of a JSON file, then decodes it.
func (f Format) Unmarshal(data []byte, into any) error {
	if err := f.CheckSize(int64(len(data))); err != nil {
		return err
	}
	var header Header
	ours := f.Header().Format
	err := json.NewDecoder(bytes.NewReader(data)).Decode(&header)
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the file is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short: its end is missing")
	case err != nil && bytes.Contains(data, []byte(ours)):
		return Damaged(err)
	case header.Format != ours:
		return fmt.Errorf("this is not a Snake Duel %s file", f.Name)
	}
	if err := f.CheckVersion(header.Version); err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return Damaged(err)
	}
	return nil
}

// Damaged is the error for a file that the game cannot have written so.
func Damaged(cause error) error { return fmt.Errorf("the file was edited or damaged: %w", cause) }

// Marshal is the text of a JSON file. It panics on a type that JSON cannot hold.
func Marshal(file any) []byte {
	data, err := json.MarshalIndent(file, "", " ")
	if err != nil {
		panic(err)
	}
	return append(data, '\n')
}
