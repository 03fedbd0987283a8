package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snakeduel/internal/records"
	"snakeduel/match"
)

// onSmallDisk runs the calling test again with a 1 MiB file system that no other process sees.
// Unlike a folder's permissions, what that refuses it also refuses to root.
func onSmallDisk(t *testing.T, test func(dir string)) {
	t.Helper()
	const cannotMount = 3
	if dir := os.Getenv(childHome); dir != "" {
		if syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=1m") != nil {
			os.Exit(cannotMount)
		}
		test(dir)
		return
	}
	child := childTest(t, t.TempDir())
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := child.CombinedOutput()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran && exit.ExitCode() != cannotMount {
		t.Fatalf("%v\n%s", err, output)
	} else if err != nil {
		t.Skipf("this system allows no private mount: %v", err)
	}
}

func TestAFullDisk(t *testing.T) {
	onSmallDisk(t, func(dir string) {
		const before = "volume = 5"
		put(t, placesIn(dir).settings(), before)
		filler := filepath.Join(dir, "filler")
		if err := os.WriteFile(filler, make([]byte, 2<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("the disk is not full: %v", err)
		}
		wantSurvival(t, dir, func() error {
			if get(t, placesIn(dir).settings()) != before || len(filesIn(dir)) != 2 {
				t.Errorf("failed writes left their mark: %q", filesIn(dir))
			}
			return os.Remove(filler)
		}, "no space left on device")
	})
}

func TestAReadOnlyFolder(t *testing.T) {
	onSmallDisk(t, func(dir string) {
		remount := func(flags uintptr) error { return syscall.Mount("", dir, "", syscall.MS_REMOUNT|flags, "") }
		if err := remount(syscall.MS_RDONLY); err != nil {
			t.Fatal(err)
		}
		wantSurvival(t, dir, func() error { return remount(0) }, "read-only file system")
	})
}

func TestEveryLinkStaysALink(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	names := []string{"settings.toml", "records.json", "window.json"}
	for _, name := range names {
		if err := os.Symlink(filepath.Join(elsewhere, name), filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	runCleanly(t, dir, saveOneOfEach)
	wantOneOfEach(t, dir)
	runCleanly(t, dir, func(s *Store) { s.Finish(against("1", match.OneWon)) })
	for _, name := range names {
		if _, err := os.Readlink(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
	if n := recordsIn(t, elsewhere).Matches; n != 2 {
		t.Errorf("the linked records have %d matches", n)
	}
}

func TestTheUmaskHoldsForEveryFile(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	dir := filepath.Join(t.TempDir(), "home")
	runCleanly(t, dir, func(s *Store) {
		saveOneOfEach(s)
		if _, err := s.SavePicture("a.gif", nil); err != nil {
			t.Error(err)
		}
	})
	_ = filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", path, info, err)
		}
		return nil
	})
}

// A pipe that is opened hangs this test.
func TestAPipeOrAFolderInPlaceOfAFileIsLeftAlone(t *testing.T) {
	id := records.NewGameID()
	for _, create := range []func(path string, mode uint32) error{syscall.Mkfifo, syscall.Mkdir} {
		for _, name := range []string{
			"settings.toml", "records.json", "window.json", "locks/records.lock", "locks/settings.lock",
			"unfinished/" + string(id) + ".json", "results/" + string(id) + ".json", "replays/a.snakeduel",
		} {
			dir := t.TempDir()
			path := filepath.Join(dir, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), create(path, 0o700)); err != nil {
				t.Fatal(err)
			}
			problems := run(dir, func(s *Store) {
				saveOneOfEach(s)
				s.flush()
				if _, err := s.ReadReplay(path); err == nil || !strings.Contains(err.Error(), "not a file") {
					t.Errorf("%s as a replay: %v", name, err)
				}
			})
			info, err := os.Stat(path)
			if said := fmt.Sprint(problems); err != nil || info.Mode().IsRegular() || !strings.Contains(said, path) && !strings.HasPrefix(name, "replays") {
				t.Errorf("%s: %v, %s", name, err, said)
			}
			run(dir, func(s *Store) {
				if s.Records().Matches != 1 {
					t.Errorf("%s: the result is lost", name)
				}
			})
		}
	}
}
