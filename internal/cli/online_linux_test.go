package cli

import (
	"net"
	"strings"
	"testing"

	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/match"
	"snakeduel/render"
)

func TestAHostPrintsItsLinkAndHoldsThePortOnlyWhileItRuns(t *testing.T) {
	t.Setenv("SNAKEDUEL_HOME", t.TempDir())
	var out, errs strings.Builder
	var link online.Link
	host := &stubDisplay{play: func(render.App) {
		var err error
		if link, err = online.ParseLink(out.String()); err != nil || out.String() != link.String()+"\n" {
			t.Fatalf("stdout has %q: %v", out.String(), err)
		}
		guest := &stubDisplay{play: func(a render.App) {
			for a.View().Stage.Match.Rules.Preset != match.Trails {
				a.Update(input.Frame{}, 1) // the host's rules may be on their way
			}
			if lobby := a.View().Lobby; lobby.Seats[match.Two].Here || lobby.Audience == "" {
				t.Errorf("a spectator sees %+v", lobby)
			}
		}}
		if status, stderr := guest.run(t.Context(), "join --watch "+link.String()); status != 0 {
			t.Error(stderr)
		}
	}}
	if Run(t.Context(), strings.Fields("host --listen 127.0.0.1:0 --rules trails"), Env{Stdout: &out, Stderr: &errs, Display: host}) != 0 {
		t.Fatal(errs.String())
	}
	listener, err := net.Listen("tcp", link.Host())
	noErrors(t, err)
	noErrors(t, listener.Close())
}
