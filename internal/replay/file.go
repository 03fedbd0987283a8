package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Extension ends the name of a replay file.
const Extension = ".snakeduel"

// ReadFile reads and verifies a replay. Its errors name the file.
func ReadFile(path string) (*Recording, error) {
	data, err := Format.Read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// WriteFile writes the recording atomically, in a folder that exists.
func (r *Recording) WriteFile(path string) error {
	return atomic.WriteFile(path, bytes.NewReader(r.Encode()))
}

// FileFormat is a kind of file that the game keeps. Its errors leave naming the file to the caller.
type FileFormat struct {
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
func (f FileFormat) Header() Header { return Header{"snakeduel " + f.Name, f.Version} }

// Read is a file's text in UTF-8, whichever byte order mark an editor gave it.
func (f FileFormat) Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, int64(f.MaxBytes)+1))
	if err != nil {
		return nil, withoutPath(err)
	}
	return data, f.checkSize(data)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (f FileFormat) checkSize(data []byte) error {
	if len(data) > f.MaxBytes {
		return fmt.Errorf("the file is too large: the limit for a %s file is %d KiB", f.Name, f.MaxBytes>>10)
	}
	return nil
}

// CheckVersion refuses a version that this release does not know.
func (f FileFormat) CheckVersion(version int) error {
	if version > f.Version {
		return fmt.Errorf("the file is from a newer version of Snake Duel (format %d; this one reads up to %d): update the game to open it",
			version, f.Version)
	}
	if version < 1 {
		return damaged(fmt.Errorf("there is no format version %d", version))
	}
	return nil
}

// Unmarshal checks the size and the Header of a JSON file, then decodes it.
func (f FileFormat) Unmarshal(data []byte, into any) error {
	if err := f.checkSize(data); err != nil {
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
		return damaged(err)
	case header.Format != ours:
		return fmt.Errorf("this is not a Snake Duel %s file", f.Name)
	}
	if err := f.CheckVersion(header.Version); err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return damaged(err)
	}
	return nil
}

func damaged(cause error) error { return fmt.Errorf("the file was edited or damaged: %w", cause) }

// Marshal is the text of a JSON file. It panics on a type that JSON cannot hold.
func Marshal(file any) []byte {
	data, err := json.MarshalIndent(file, "", " ")
	if err != nil {
		panic(err)
	}
	return append(data, '\n')
}
