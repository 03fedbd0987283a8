package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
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
