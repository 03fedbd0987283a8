package cli

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"snakeduel/ai"
	"snakeduel/internal/battlesnake"
)

// badBots serves bots by "me": /upper and /error never give a usable move, and /dying stops doing so.
func badBots(t *testing.T) (url string) {
	t.Helper()
	sound := http.StripPrefix("/dying", battlesnake.Server{NewPlayer: ai.Level(3).Player}.Handler())
	var moves atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/error/move":
			w.WriteHeader(http.StatusInternalServerError)
		case "/dying/move":
			if moves.Add(1) > 300 {
				panic(http.ErrAbortHandler)
			}
			sound.ServeHTTP(w, r)
		default:
			fmt.Fprint(w, `{"author":"me","move":"UP"}`)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheArenaSaysHowABotFailed(t *testing.T) {
	for args, want := range map[string]string{
		"3 B/dying --sprt 0,20":        `Score +invalid: me gave no usable reply in round \d+: .*\nTicks.*\nTime.*\nSPRT +invalid`,
		"3 B/dying --sprt 0,20 --json": `"verdict":"invalid".*"invalid":"me gave no usable reply`,
		"B/upper 1":                    `(?s)Rounds +2: .*Its first broken reply: "UP" is no move`,
		"B/upper B/error":              `(?s)^me \(upper\) against me \(error\):.*Its first broken reply: status 500`,
		"1 B/error --json":             `"forfeits":2,"first_broken":"status 500"`,
	} {
		var stdout, stderr strings.Builder
		line := "arena --rules battlesnake --seed 1 --timeout 1m " + strings.ReplaceAll(args, "B/", badBots(t)+"/")
		status := Run(t.Context(), strings.Fields(line), Env{Stdout: &stdout, Stderr: &stderr})
		if status != 1 || !regexp.MustCompile(want).MatchString(stdout.String()) || !strings.Contains(stderr.String(), "the run is invalid") {
			t.Errorf("%s: status %d\n%s%s", args, status, &stdout, &stderr)
		}
	}
}
