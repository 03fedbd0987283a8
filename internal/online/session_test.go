package online

import (
	"errors"
	"testing"
	"time"
)

// mute is a connection on which nothing ever arrives.
type mute struct{}

func (mute) Send(Message)              {}
func (mute) Receive() (Message, error) { return Message{}, nil }
func (mute) Close()                    {}

func TestARoomIsNotCalledUnreachableForThisProgramsOwnStall(t *testing.T) {
	dials := 0
	s := Join(func(Link, func()) Conn { dials++; return mute{} }, Link{}, Hello{})
	s.Pass(2 * patience)
	if s.Pass(0); s.Err != nil || dials != 2 {
		t.Fatalf("after a stall it has dialled %d times, and says %v", dials, s.Err)
	}
	for range patience/time.Second + 1 {
		s.Pass(time.Second)
	}
	if _, unreachable := errors.AsType[UnreachableError](s.Err); !unreachable || dials != 2 {
		t.Errorf("with no answer it has dialled %d times, and says %v", dials, s.Err)
	}
}
