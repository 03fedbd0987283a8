package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	if info, _ := os.Lstat(path); string(data) != text || info.Mode() != mode {
		t.Errorf("%s holds %q with the mode %v, want %q and %v", path, data, info.Mode(), text, mode)
	}
}

func TestANewFileTakesTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o027))
	must(t, Write("new", []byte("a")), Write("old", nil), os.Chmod("old", 0o604), Write("old", []byte("b")))
	wantFile(t, "new", "a", 0o640)
	wantFile(t, "old", "b", 0o604)
}

func TestAWriteFollowsAChainOfDanglingLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o077))
	must(t, os.MkdirAll("dotfiles/game", 0o700), os.Symlink("dotfiles/game", "config"),
		os.Symlink("../middle", "config/first"), os.Symlink("last", "dotfiles/middle"))
	if !Same("config/first", "dotfiles/last") || Same("config/first", "last") {
		t.Errorf("the link leads to %s", Target("config/first"))
	}
	must(t, Write("config/first", []byte("a")))
	wantFile(t, "dotfiles/last", "a", 0o600)
}

func TestAWriteReplacesOnlyAWritableRegularFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600), os.Mkdir("folder", 0o700), os.WriteFile("guarded", nil, 0o400), os.Symlink("loop", "loop"))
	for _, name := range []string{"pipe", "folder", "guarded", "loop"} {
		if Write(name, []byte("a")) == nil {
			t.Errorf("%s was replaced", name)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 {
		t.Errorf("%v are there", entries)
	}
}

func TestWriteNewTakesAFreeName(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o022))
	must(t, Write("a.gif", []byte("first")), os.Symlink("nowhere", "a-2.gif"))
	path, err := WriteNew("a.gif", []byte("second"))
	if must(t, err); path != "a-3.gif" {
		t.Errorf("it took %s", path)
	}
	wantFile(t, "a.gif", "first", 0o644)
	wantFile(t, "a-3.gif", "second", 0o644)
}
