package player

import (
	"errors"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAThinkerGivesWayButKeepsACore(t *testing.T) {
	type standing struct {
		policy uint32
		cores  int
		err    error
	}
	thread := func(first func()) standing {
		found := make(chan standing)
		go func() {
			first()
			var cores unix.CPUSet
			attributes, err := unix.SchedGetAttr(0, 0)
			if err = errors.Join(err, unix.SchedGetaffinity(0, &cores)); err != nil {
				found <- standing{err: err}
				return
			}
			found <- standing{policy: attributes.Policy, cores: cores.Count()}
		}()
		return <-found
	}
	before, thinker, after := thread(func() {}), thread(giveWay), thread(func() {})
	if want := (standing{policy: unix.SCHED_BATCH, cores: max(before.cores-1, 1)}); thinker != want {
		t.Errorf("the thinker has %+v, want %+v", thinker, want)
	}
	if after != before {
		t.Errorf("other threads went from %+v to %+v", before, after)
	}
}
