package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"snakeduel/internal/disk"
)

// An outputKind is what a flag writes, and so the only kind of file that it may replace.
type outputKind struct {
	flag, name string
	opening    *regexp.Regexp // matches the first bytes of such a file
}

var (
	gifOutput = outputKind{"--gif", "a GIF", regexp.MustCompile(`^GIF8[79]a`)}
	logOutput = outputKind{"--log", "a Snake Duel log", regexp.MustCompile(`^(\{"time":.*\n)*\{"time":.*"msg":"(screen","name|match","mode|error","text)"`)}
)

// An output is a path that has been found safe to write to. A file there is still untouched.
type output struct {
	path   string
	stream io.WriteCloser // in place of a file: a pipe, a device, or the program's own output
}

// prepare refuses a path where writing would fail or destroy something. As in a shell, it waits
// for a pipe to have a reader.
func (k outputKind) prepare(ctx context.Context, path string, isInput func(path string) bool) (output, error) {
	out := output{path: path}
	info, err := os.Stat(path)
	switch own := ownStream(info); {
	case (err != nil || info.Mode().IsRegular()) && isInput(path):
		err = errors.New("this command reads that file: choose another name")
	case disk.Missing(err):
		err = checkFolder(filepath.Dir(disk.Target(path)))
	case err != nil:
	case own != nil:
		out.stream = leftOpen{own}
	case info.Mode()&(fs.ModeNamedPipe|fs.ModeCharDevice) != 0:
		out.stream, err = interruptible(ctx, func() (io.WriteCloser, error) { return os.OpenFile(path, os.O_WRONLY, 0) })
	default:
		err = k.checkReplaceable(path, info)
	}
	if err != nil {
		return output{}, fmt.Errorf("%s cannot write %s: %w", k.flag, path, disk.Cause(err))
	}
	return out, nil
}

// ownStream finds stdout or stderr under a name such as /dev/stdout. Opened again, a file that
// they were sent to would lose what it holds.
func ownStream(info fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if own, err := stream.Stat(); err == nil && os.SameFile(info, own) {
			return stream
		}
	}
	return nil
}

type leftOpen struct{ io.Writer }

func (leftOpen) Close() error { return nil }

func checkFolder(dir string) error {
	probe, err := os.CreateTemp(dir, ".snakeduel")
	if disk.Missing(err) {
		return fmt.Errorf("there is no folder %s", dir)
	} else if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (k outputKind) checkReplaceable(path string, info fs.FileInfo) error {
	if err := disk.CheckReplaceable(info); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	opening, err := io.ReadAll(io.LimitReader(file, 16<<10))
	if err == nil && len(opening) > 0 && !k.opening.Match(opening) {
		return fmt.Errorf("it is not %s, so it is left as it is: choose another name, or remove it first", k.name)
	}
	return err
}

// create empties the output, for writing bit by bit.
func (o output) create() (io.WriteCloser, error) {
	if o.stream != nil {
		return o.stream, nil
	}
	file, err := os.Create(o.path)
	if err != nil {
		return nil, err // and not a nil *os.File in an interface
	}
	return file, nil
}

// write gives the output all that it is to hold. A file takes it whole or not at all.
func (o output) write(ctx context.Context, data []byte) (err error) {
	if o.stream == nil {
		err = disk.Write(o.path, data)
	} else {
		_, err = interruptible(ctx, func() (int, error) { return o.stream.Write(data) })
		err = errors.Join(err, o.stream.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", o.path, disk.Cause(err))
	}
	return nil
}
