package battlesnake

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

const down = `{"move":"down"}` + "\n"

func post(handler http.Handler, path string, body []byte) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodPost, path, bytes.NewReader(body)))
	return recorder
}

func TestEveryLevelAnswersInTheAPIsAxes(t *testing.T) {
	for level := ai.Level(3); level <= ai.MaxLevel; level++ {
		handler := Server{NewPlayer: level.Player, MoveTime: time.Millisecond}.Handler()
		if got := post(handler, "/move", corneredBody(nil)); got.Code != http.StatusOK || got.Body.String() != down {
			t.Errorf("level %d answered %d %s", level, got.Code, got.Body)
		}
	}
}

func TestTheLastCallsOfAnOfficialGameAreAnswered(t *testing.T) {
	handler := Server{NewPlayer: ai.MaxLevel.Player}.Handler()
	for path, body := range map[string][]byte{
		"/move": corneredBody(func(r *request) { r.Board.Snakes = r.Board.Snakes[1:] }),
		"/end":  corneredBody(func(r *request) { r.Board.Snakes, r.You.Body[0] = nil, point{-1, 3} }),
	} {
		if got := post(handler, path, body); got.Code != http.StatusOK {
			t.Errorf("%s: %d %s", path, got.Code, got.Body)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	handler := Server{NewPlayer: ai.Greedy}.Handler()
	check := func(path string, body []byte, status int, cause string) {
		var refused refusal
		got := post(handler, path, body)
		if json.Unmarshal(got.Body.Bytes(), &refused) != nil || got.Code != status || !strings.Contains(refused.Cause, cause) {
			t.Errorf("%s: got %d %s, want %d and %q", path, got.Code, got.Body, status, cause)
		}
	}
	for cause, body := range unplayable {
		check("/move", body, http.StatusBadRequest, cause)
	}
	check("/start", []byte("{"), http.StatusBadRequest, "malformed JSON")
	check("/bot/move", corneredBody(nil), http.StatusNotFound, "the calls are")
	check("/", nil, http.StatusMethodNotAllowed, "the calls are")
	check("/end", []byte("{"), http.StatusBadRequest, "malformed JSON")

	full := corneredBody(nil)
	full = append(full, bytes.Repeat([]byte(" "), maxBody-len(full))...)
	if got := post(handler, "/move", full); got.Body.String() != down {
		t.Errorf("a body of just 1 MiB got %s", got.Body)
	}
	check("/move", append(full, ' '), http.StatusRequestEntityTooLarge, "1 MiB")
}

func TestThereIsNoAuthorByDefault(t *testing.T) {
	got := httptest.NewRecorder()
	Server{NewPlayer: ai.Greedy}.Handler().ServeHTTP(got, httptest.NewRequest(http.MethodGet, "/", nil))
	if text := got.Body.String(); !strings.Contains(text, `"apiversion":"1"`) || strings.Contains(text, "author") {
		t.Error(text)
	}
}

func TestRefusalsAreLoggedAtABoundedRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		handler := Server{NewPlayer: ai.Greedy, Log: &log}.Handler()
		post(handler, "/move", corneredBody(nil))
		for range 100 {
			post(handler, "/move", []byte("{"))
		}
		time.Sleep(logPeriod)
		post(handler, "/%1b%0a", nil)
		lines := strings.Split(strings.TrimSpace(log.String()), "\n")
		if len(lines) != logBurst+1 || !strings.Contains(lines[0], "400: malformed JSON") ||
			!strings.Contains(lines[logBurst], `"/\x1b\n"`) || !strings.Contains(lines[logBurst], "90 more") {
			t.Error(log.String())
		}
	})
}

func TestALargeRequestCostsAFewMiBWhateverItHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("short runs are the race detector's, whose build allocates more")
	}
	const you = `"you":{"body":[[99,99],[99,98]]}`
	const board = `{` + you + `,"board":{"width":255,"height":255,`
	handler := Server{NewPlayer: ai.Greedy}.Handler()
	for _, c := range []struct{ before, filling, after string }{
		{board + `"snakes":[`, `{},`, `{}]}}`},
		{board + `"snakes":[`, `{"body":[[1,1]]},`, `{}]}}`},
		{board + `"snakes":[{"body":[`, `0,`, `0]}]}}`},
		{board + `"snakes":[{"body":[`, `{"x":100,"y":100},`, `0]}]}}`},
		{board + `"snakes":[{"id":"`, `\n`, `","body":[[1,1]]}]}}`},
		{board + `"food":[`, `{},`, `{}]}}`},
		{board + `"food":[`, `["\n"],`, `{}]}}`},
		{board + `"hazards":[`, `[1,1],`, `{}]}}`},
		{board + `"x":0},"game":{"id":"`, `\n`, `"}}`},
		{`{"`, `\n`, `":0,` + board[1:] + `"x":0}}`},
		{`{`, `"\n":0,`, board[1:] + `"x":0}}`},
		{``, `[`, ``},
	} {
		body := []byte(c.before + strings.Repeat(c.filling, (maxBody-len(c.before+c.after))/len(c.filling)) + c.after)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		status := post(handler, "/move", body).Code
		runtime.ReadMemStats(&after)
		cost := float64(after.TotalAlloc-before.TotalAlloc) / (1 << 20)
		if t.Logf("%s: %d, %.1f MiB allocated", c.filling, status, cost); cost > 12 { // garbage included
			t.Fail()
		}
	}
}

// ponderer takes all the time that it is given, and then goes up, which is a crash.
type ponderer struct{ ai.Player }

func newPonderer() ai.Player { return ponderer{ai.Greedy()} }

func (ponderer) Move(ctx context.Context, _ *match.State, moveTime time.Duration) ai.Decision {
	select {
	case <-ctx.Done():
	case <-time.After(moveTime):
	}
	return ai.Decision{Move: match.Up}
}

// The tests of time run on synctest's clock, so a busy machine cannot fail them.

func TestThinkingLeavesAMargin(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		timeout        int
		moveTime, want time.Duration
	}{{500, 0, 350 * ms}, {0, 0, 350 * ms}, {40, 0, 10 * ms}, {500, 20 * ms, 20 * ms}, {500, time.Second, 350 * ms}, {1 << 30, 0, 47950 * ms}} {
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			post(Server{NewPlayer: newPonderer, MoveTime: c.moveTime}.Handler(), "/move", corneredBody(func(r *request) { r.Game.Timeout = c.timeout }))
			if took := time.Since(began); took != c.want {
				t.Errorf("%+v: took %v", c, took)
			}
		})
	}
}

// crowd posts for that many games at once, and counts the answers.
func crowd(t *testing.T, games, turns int) map[string]int {
	t.Helper()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	answers := map[string]int{}
	synctest.Test(t, func(t *testing.T) {
		handler := Server{NewPlayer: newPonderer}.Handler()
		var playing sync.WaitGroup
		var counting sync.Mutex
		for range games {
			playing.Go(func() {
				for range turns {
					began := time.Now()
					answer := post(handler, "/move", corneredBody(nil)).Body.String()
					if took := time.Since(began); took > allowance(DefaultTimeout) {
						t.Errorf("a move took %v", took)
					}
					counting.Lock()
					answers[strings.TrimSpace(answer)]++
					counting.Unlock()
				}
			})
		}
		playing.Wait()
	})
	return answers
}

func TestManyGamesEachGetASearchInTime(t *testing.T) {
	if answers := crowd(t, 40, 5); answers[`{"move":"up"}`] != 200 {
		t.Errorf("got %v", answers)
	}
}

func TestADuelThatGetsNoSearchStillGetsASafeMove(t *testing.T) {
	p, err := decode(corneredBody(nil))
	must(t, err)
	if got := p.choose(func(*Duel) (match.Dir, bool) { return match.Up, false }); got != match.Down {
		t.Errorf("got %v", got)
	}
}

func TestRequestsPastTheLimitAreTurnedAway(t *testing.T) {
	if answers := crowd(t, maxRequests+10, 1); answers[`{"error":"too many requests at once"}`] != 10 {
		t.Errorf("got %v", answers)
	}
}

// announcer is a ponderer that says when it begins to think.
type announcer struct {
	ai.Player
	thinking func()
}

func (a announcer) Start(context.Context, ai.Round) { a.thinking() }

func TestStoppingAnswersTheMoveInProgress(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	server := Server{NewPlayer: func() ai.Player { return announcer{newPonderer(), stop} }, Author: "ada"}
	go func() { stopped <- server.Serve(ctx, listener) }()

	player, board := seated(t, "http://"+listener.Addr().String(), MaxTimeout), sketch.Board(cornered)
	if got := player.Move(t.Context(), &board, 0); got.Move != match.Up || got.Fault != ai.NoFault || player.Name() != "ada" {
		t.Errorf("%s answered %+v", player.Name(), got)
	}
	must(t, <-stopped)
}
