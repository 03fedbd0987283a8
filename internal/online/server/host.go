package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"snakeduel/internal/online"
)

// DefaultPort is where rooms are served, unless told otherwise.
const DefaultPort = 7453

// Listen opens a HOST:PORT, or gives one sentence that says why not. A bare port is on 127.0.0.1.
func Listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = net.JoinHostPort("127.0.0.1", address)
	}
	listener, err := net.Listen("tcp", address)
	if refused, ok := errors.AsType[*os.SyscallError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): give --listen another port", address, refused.Err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot listen on %q: give --listen a HOST:PORT of this computer, such as 127.0.0.1:%d", address, DefaultPort)
	}
	return listener, nil
}

// Host serves one new room until its venue is closed. With no address it listens on every network,
// at DefaultPort if that is free.
func (s *Server) Host(address string) (online.Venue, error) {
	listener, err := Listen(cmp.Or(address, fmt.Sprint(":", DefaultPort)))
	if err != nil && address == "" {
		listener, err = Listen(":0")
	}
	if err != nil {
		return online.Venue{}, err
	}
	s.Only = online.NewCode()
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	linkAt := func(ip netip.Addr) online.Link {
		return online.Link{Server: "http://" + netip.AddrPortFrom(ip.Unmap(), bound.Port()).String(), Code: s.Only}
	}
	venue := online.Venue{Link: linkAt(bound.Addr()), Door: linkAt(bound.Addr())}
	if bound.Addr().Unmap().IsUnspecified() {
		venue.Link, venue.Door = linkAt(likeliest(ownAddresses())), linkAt(loopback)
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = s.Serve(ctx, listener) // the host's own connection tells of a failure
	}()
	venue.Close = func() {
		stop()
		<-done
	}
	return venue, nil
}

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// ownAddress is one address of this computer.
type ownAddress struct {
	ip     netip.Addr
	device net.Interface
}

// ownAddresses asks the system, and sends nothing.
func ownAddresses() (own []ownAddress) {
	devices, _ := net.Interfaces() // with none, the link is for this computer alone
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, ownAddress{prefix.Addr(), device})
			}
		}
	}
	return own
}

// virtualDevices begin the names of those that lead only to containers and virtual machines.
var virtualDevices = []string{"docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "lxc", "lxd", "podman", "cni", "bridge"}

// likeliest is the address at which a friend on the same network most likely reaches this computer.
func likeliest(own []ownAddress) netip.Addr {
	best, least := loopback, math.MaxInt
	for _, a := range own {
		name, doubts := strings.ToLower(a.device.Name), 0
		for _, doubt := range []bool{ // the weightiest first
			a.device.Flags&net.FlagRunning == 0,
			slices.ContainsFunc(virtualDevices, func(start string) bool { return strings.HasPrefix(name, start) }),
			a.device.Flags&net.FlagBroadcast == 0, // a VPN
			a.ip.Is6(),
			!a.ip.IsPrivate(),
		} {
			if doubts *= 2; doubt {
				doubts++
			}
		}
		if a.device.Flags&net.FlagUp != 0 && a.ip.IsGlobalUnicast() && doubts < least {
			best, least = a.ip, doubts
		}
	}
	return best
}
