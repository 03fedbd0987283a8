package battlesnake

import (
	"strings"
	"testing"
)

func TestNamesakesAreToldApart(t *testing.T) {
	long := strings.Repeat("я", maxNameLength)
	for _, c := range []struct{ names, addresses, want [2]string }{
		{[2]string{"me", "you"}, [2]string{"http://a/x", "http://a/y"}, [2]string{"me", "you"}},
		{[2]string{"me", "me"}, [2]string{"http://a/bots/new/", "http://a/bots/old"}, [2]string{"me (new)", "me (old)"}},
		{[2]string{"me", "me"}, [2]string{"http://a", "http://a/%1bold"}, [2]string{"me", "me (old)"}},
		{[2]string{"me", "me"}, [2]string{"http://a:8000/", "http://a:8001"}, [2]string{"me (8000)", "me (8001)"}},
		{[2]string{"me", "me"}, [2]string{"http://a/x", "http://b/x"}, [2]string{"me (a)", "me (b)"}},
		{[2]string{"me", "me"}, [2]string{"http://a/v1/x", "http://a/v2/x"}, [2]string{"me (v1/x)", "me (v2/x)"}},
		{[2]string{"me", "me"}, [2]string{"http://a?key=secret", "http://u:secret@a"}, [2]string{"me (1)", "me (2)"}},
		{[2]string{"Racer", "Racer"}, [2]string{"3", "http://a"}, [2]string{"Racer", "Racer (bot)"}},
		{[2]string{"Racer", "Racer"}, [2]string{"3", ""}, [2]string{"Racer", "Racer"}},
		{[2]string{long, long}, [2]string{"http://a/x", "http://a/y"}, [2]string{long[:40] + " (x)", long[:40] + " (y)"}},
	} {
		if got := TellApart(c.names, c.addresses); got != c.want {
			t.Errorf("%q: got %q, want %q", c.addresses, got, c.want)
		}
	}
}
