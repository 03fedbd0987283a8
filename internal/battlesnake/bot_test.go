package battlesnake

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"snakeduel/ai"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// fakeBot serves a greeting, and answers /move with a handler. It returns its URL.
func fakeBot(t *testing.T, greeting string, move http.HandlerFunc) string {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", says(greeting))
	mux.Handle("POST /move", move)
	mux.Handle("/elsewhere", says(`{"move":"left"}`))
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func says(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// seated is the bot at url as B of the cornered board.
func seated(t *testing.T, url string, timeout time.Duration) ai.Player {
	t.Helper()
	player, err := Dial(t.Context(), url, match.Versus.Rules(), timeout)
	must(t, err)
	player.Start(t.Context(), ai.Round{Rules: match.Versus.Rules(), Seat: match.Two, Board: sketch.Board(cornered)})
	return player
}

func TestAFaultyReplyRepeatsTheLastMove(t *testing.T) {
	const left = `{"move":"left"}`
	hang := func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	}
	for name, c := range map[string]struct {
		move  http.HandlerFunc
		want  ai.Fault
		cause string
	}{
		"good":       {says(`{"shout":7,"move":"left"}`), ai.NoFault, "<nil>"},
		"silent":     {hang, ai.Late, "no reply in 30ms"},
		"stalled":    {func(w http.ResponseWriter, r *http.Request) { _ = http.NewResponseController(w).Flush(); hang(w, r) }, ai.Late, "no reply in 30ms"},
		"empty":      {says(""), ai.Broken, `the reply "" is not a JSON object`},
		"not JSON":   {says("\x1b[2Jleft"), ai.Broken, `the reply "\x1b[2Jleft" is not a JSON object`},
		"no move":    {says(`{"direction":"left"}`), ai.Broken, `the reply has no "move"`},
		"upper case": {says(`{"move":"UP"}`), ai.Broken, `"UP" is no move`},
		"a list":     {says("{\"move\":[\n0,\"\u202e\"]}"), ai.Broken, `[0,""] is no move`},
		"oversized":  {says(left + strings.Repeat(" ", maxBody)), ai.Broken, "the reply is over 1 MiB"},
		"failed":     {func(w http.ResponseWriter, _ *http.Request) { http.Error(w, left, http.StatusInternalServerError) }, ai.Broken, "status 500"},
		"redirect":   {http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect).ServeHTTP, ai.Broken, "status 307"},
		"hung up":    {hangUp, ai.Broken, "the connection closed with no reply"},
	} {
		move, timeout, least := match.Down, MaxTimeout, time.Duration(0)
		if c.want == ai.Late {
			timeout, least = 30*time.Millisecond, 30*time.Millisecond
		}
		if c.want == ai.NoFault {
			move = match.Left
		}
		board := sketch.Board(cornered)
		board.Tick = 9
		got := seated(t, fakeBot(t, "{}", c.move), timeout).Move(t.Context(), &board, 0)
		if got.Move != move || got.Fault != c.want || fmt.Sprint(got.Cause) != c.cause || got.ReplyTime < least {
			t.Errorf("%s: got %v with fault %d after %v: %v", name, got.Move, got.Fault, got.ReplyTime, got.Cause)
		}
	}
}

func TestAFaultyFirstReplyIsUp(t *testing.T) {
	board := sketch.Board(cornered)
	board.Tick = 0
	if got := seated(t, fakeBot(t, "{}", hangUp), MaxTimeout).Move(t.Context(), &board, 0); got.Move != match.Up {
		t.Errorf("got %v", got.Move)
	}
}

func TestAGreetingsFieldsMayHaveAnyType(t *testing.T) {
	url := fakeBot(t, `{"apiversion":1,"author":["me"],"color":null,"version":1.0}`, says(""))
	if got := seated(t, url, MaxTimeout).Name(); "http://"+got != url {
		t.Errorf("the bot at %s is called %q", url, got)
	}
}

func TestARoundIsToldAsTheOfficialEngineTellsIt(t *testing.T) {
	type call struct {
		path string
		request
	}
	calls := make(chan call, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var sent request
		if json.Unmarshal(body, &sent) == nil && r.Header.Get("Content-Type") == "application/json" {
			calls <- call{r.URL.String(), sent}
		}
		fmt.Fprint(w, `{"move":"up"}`)
	}))
	defer server.Close()

	rules := match.Trails.Rules()
	rules.Size, rules.Lengths = match.Size{W: 7, H: 7}, [2]int{2, 2}
	m, err := match.New(rules, 1)
	must(t, err)
	player, err := Dial(t.Context(), server.URL+"/bots/mine/?key=1", rules, 30*time.Second)
	must(t, err)
	player.Start(t.Context(), ai.RoundOf(&m, match.One))
	for m.Board.Result() == match.Undecided {
		m.Step(match.Moves{player.Move(t.Context(), &m.Board, 0).Move, match.Up})
	}
	player.End(t.Context(), &m.Board)
	m.NextRound()
	player.Start(t.Context(), ai.RoundOf(&m, match.One))
	close(calls)

	var got []string
	games := map[string]int{}
	for c := range calls {
		if games[c.Game.ID] == 0 {
			games[c.Game.ID] = len(games) + 1
		}
		got = append(got, fmt.Sprintf("%s game %d timeout %d turn %d snakes %d health %d %v",
			c.path, games[c.Game.ID], c.Game.Timeout, c.Turn, len(c.Board.Snakes), c.You.Health, c.You.Body))
	}
	want := []string{
		"/bots/mine/start?key=1 game 1 timeout 30000 turn 0 snakes 2 health 100 [{1 4} {0 4}]",
		"/bots/mine/move?key=1 game 1 timeout 30000 turn 0 snakes 2 health 100 [{1 4} {0 4}]",
		"/bots/mine/move?key=1 game 1 timeout 30000 turn 1 snakes 2 health 100 [{1 5} {1 4} {1 4}]",
		"/bots/mine/move?key=1 game 1 timeout 30000 turn 2 snakes 2 health 100 [{1 6} {1 5} {1 4} {1 4}]",
		"/bots/mine/end?key=1 game 1 timeout 30000 turn 3 snakes 1 health 100 [{1 7} {1 6} {1 5} {1 4} {1 4}]",
		"/bots/mine/start?key=1 game 2 timeout 30000 turn 0 snakes 2 health 100 [{1 4} {0 4}]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestANameIsOnlyText(t *testing.T) {
	for author, want := range map[string]string{
		`Zoë`:                              "Zoë",
		`\u001b[2J\u009bred\u202e\r\n\t%s`: "[2Jred%s",
		strings.Repeat("я", 1000):          strings.Repeat("я", maxNameLength),
		`\u0007 \n`:                        "",
	} {
		url := fakeBot(t, `{"author":"`+author+`"}`, says(""))
		if want == "" {
			want = strings.TrimPrefix(url, "http://")
		}
		if got := seated(t, url, MaxTimeout).Name(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDialSaysWhyItCannot(t *testing.T) {
	bot := fakeBot(t, "{}", says(""))
	gone := httptest.NewServer(http.HandlerFunc(hangUp))
	defer gone.Close()
	rooms := match.Versus.Rules()
	rooms.Map = match.Rooms
	pickups := match.Clash.Rules()
	pickups.Pickups = match.Party.Rules().Pickups
	for _, c := range []struct {
		url   string
		rules match.Rules
		cause string
	}{
		{bot, match.Wrap.Rules(), "the wrap rules"},
		{bot, match.Classic.Rules(), "the classic rules"},
		{bot, pickups, "pick-ups"},
		{bot, rooms, "the rooms map"},
		{"http://", match.Versus.Rules(), "not a bot's URL"},
		{strings.Replace(bot, "http", "ftp", 1), match.Versus.Rules(), "not a bot's URL"},
		{bot, match.Party.Rules(), "pick-ups"},
		{bot + "/absent", match.Versus.Rules(), "404"},
		{fakeBot(t, "<html>", says("")), match.Versus.Rules(), "not a Battlesnake bot"},
		{strings.Replace(gone.URL, "//", "//me:secret@", 1), match.Versus.Rules(), "cannot reach a bot"},
	} {
		_, err := Dial(t.Context(), c.url, c.rules, MaxTimeout)
		if err == nil || !strings.Contains(err.Error(), c.cause) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

func TestTheNoticeNamesWhatABotIsNotTold(t *testing.T) {
	if got := Notice(match.Battlesnake.Rules()); got != "" {
		t.Error(got)
	}
	got := Notice(match.Clash.Rules())
	for _, rule := range []string{"overtime", "growth", "golden apples"} {
		if !strings.Contains(got, rule) {
			t.Errorf("%q lacks %s", got, rule)
		}
	}
}
