package server

import (
	"maps"
	"net/http"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"snakeduel/internal/online"
)

// The limits of one address, or one IPv6 /64.
const (
	ConnectionsPerAddress = 128
	RoomsPerAddress       = 32
	// Tries is the wrong codes and new rooms that may come at once. One more is allowed every TryEvery.
	Tries    = 20
	TryEvery = 3 * time.Second

	maxCallers = 4 * MaxConnections
)

// caller is what one address has used up.
type caller struct {
	tries              *rate.Limiter
	connections, rooms int
}

type callers map[netip.Addr]*caller

func (c callers) forgetIdle() {
	maps.DeleteFunc(c, func(_ netip.Addr, from *caller) bool {
		return from.connections+from.rooms == 0 && from.tries.Tokens() >= Tries
	})
}

func (s *Server) addressOf(r *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // those that do not parse share one allowance
	address := remote.Addr()
	if told, err := netip.ParseAddr(r.Header.Get("X-Real-IP")); s.BehindProxy && err == nil {
		address = told
	}
	if address = address.Unmap(); address.Is6() {
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}

// enter counts a connection until leave, or gives the online.Reason why not.
func (s *Server) enter(address netip.Addr) (*caller, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from := s.callers[address]
	switch {
	case s.stopped:
		return nil, online.Stopped
	case from == nil && len(s.callers) < maxCallers:
		from = &caller{tries: rate.NewLimiter(rate.Every(TryEvery), Tries)}
		s.callers[address] = from
	case from == nil || from.connections >= ConnectionsPerAddress:
		return nil, online.ServerFull
	}
	from.connections++
	s.peers.Add(1)
	return from, nil
}

func (s *Server) leave(from *caller) {
	s.mu.Lock()
	defer s.mu.Unlock()
	from.connections--
	s.peers.Done()
}
