package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// ErrReadOnly is why a file that its owner may not write is not replaced.
var ErrReadOnly = errors.New("the file is read-only")

// Write makes or replaces a regular file, whole or not at all, in a folder that exists. A killed
// program may leave a temporary file: the same name with digits after it.
func Write(path string, data []byte) error {
	path = Target(path)
	mode := fs.FileMode(0o666)
	old, err := os.Stat(path)
	if err == nil {
		if err := CheckReplaceable(old); err != nil {
			return &fs.PathError{Op: "replace", Path: path, Err: err}
		}
		mode = old.Mode().Perm()
	} else if !Missing(err) {
		return err
	}
	temporary, err := os.OpenFile(fmt.Sprint(path, rand.Uint32()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = temporary.Chmod(mode) // the umask is for new files; some file systems have no modes
	}
	_, err = temporary.Write(data)
	if err = errors.Join(err, temporary.Sync(), temporary.Close()); err == nil {
		err = robustio.Rename(temporary.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temporary.Name())
	}
	return err
}

// CheckReplaceable refuses what a rename would go over but should not.
func CheckReplaceable(info fs.FileInfo) error {
	if info.Mode().IsRegular() && info.Mode().Perm()&0o200 == 0 {
		return ErrReadOnly
	}
	return checkRegular(info)
}

// WriteNew is Write under a name that nothing has: path, or else path with -2, -3 and so on before
// its extension. It gives the name that it took.
func WriteNew(path string, data []byte) (string, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		// An empty file holds the name against other programs.
		holder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_ = holder.Close()
			if err = Write(path, data); err != nil {
				_ = os.Remove(path)
			}
			return path, err
		}
		if _, absent := os.Lstat(path); absent != nil {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// Target is where a path leads through symbolic links, even if nothing is there yet.
func Target(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir + "."); err == nil {
			dir = resolved + string(filepath.Separator)
			path = filepath.Join(dir, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = link; !filepath.IsAbs(link) {
			path = dir + link // not Join, which would cancel a link against a ".." after it
		}
	}
	return path
}

// Remove removes a file if it is there. It leaves a folder alone.
func Remove(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		return nil
	}
	// robustio has only RemoveAll, which hides the error that is worth a wait behind a later one.
	for deadline := time.Now().Add(2 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		if err := os.Remove(path); err == nil || Missing(err) {
			return nil
		} else if !robustio.IsEphemeralError(err) || time.Now().After(deadline) {
			return err
		}
	}
}

// Same reports whether two paths lead to one file, or would once it was made.
func Same(one, other string) bool {
	first, err := os.Stat(one)
	if second, _ := os.Stat(other); err == nil {
		return os.SameFile(first, second)
	}
	one, _ = filepath.Abs(Target(one))
	other, _ = filepath.Abs(Target(other))
	return one == other
}
