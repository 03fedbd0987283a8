// Package disk reads and writes whole files. A write is atomic, keeps symbolic links and honours
// the umask. On Windows, where a file that another program has open can be neither read nor
// replaced for that moment, every operation waits its turn.
package disk

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"snakeduel/internal/fileformat"
)

// Read decodes a regular file, and refuses anything else at once. Its errors name the file.
func Read[T any](path string, format fileformat.Format, decode func(text []byte) (T, error)) (T, error) {
	return Decode(Text, path, format, decode)
}

// ReadStream is Read for a path that may also be a pipe, for which it may wait for ever.
func ReadStream[T any](path string, format fileformat.Format, decode func(text []byte) (T, error)) (T, error) {
	return Decode(readStream, path, format, decode)
}

// Reader gives a file's text.
type Reader func(path string, format fileformat.Format) ([]byte, error)

// Decode is Read for text that may come from elsewhere.
func Decode[T any](read Reader, path string, format fileformat.Format, decode func([]byte) (T, error)) (value T, err error) {
	text, err := read(path, format)
	if err == nil {
		value, err = decode(text)
	}
	if err != nil {
		return value, fmt.Errorf("%s: %w", path, Cause(err))
	}
	return value, nil
}

func readStream(path string, format fileformat.Format) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return format.Text(file)
}

// Text is the Reader of regular files.
func Text(path string, format fileformat.Format) ([]byte, error) {
	if info, err := os.Stat(path); err == nil {
		// UTF-16 takes two bytes for one, so the exact size is known only after reading.
		if err := cmp.Or(checkRegular(info), format.CheckSize(info.Size()/2)); err != nil {
			return nil, err
		}
	}
	data, err := robustio.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return format.Text(bytes.NewReader(data))
}

// checkRegular keeps us from opening a pipe, which could block for ever.
func checkRegular(info fs.FileInfo) error {
	switch {
	case info.IsDir():
		return errors.New("this is a folder, not a file")
	case !info.Mode().IsRegular():
		return errors.New("this is a pipe or a device, not a file")
	}
	return nil
}

// Missing reports whether an error means that there is no such file.
func Missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Exists reports whether there is anything at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Cause is an error of the system without the operation and the paths, or else the error itself.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
