package battlesnake

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/plain"
	"snakeduel/match"
)

const (
	minGreetingTimeout = 3 * time.Second // the first call may have to wake a server and shake hands
	maxMessage         = 200
	maxQuote           = 24 // letters of a bad reply that its cause repeats
)

// bot is a remote bot in one of our seats.
type bot struct {
	address *url.URL
	name    string
	timeout time.Duration

	game   game
	seat   match.Seat
	snakes [2]wireSnake
}

// CheckURL checks the form of a bot's address.
func CheckURL(text string) error {
	_, err := parseURL(text)
	return err
}

func parseURL(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
		return nil, fmt.Errorf("%q is not a bot's URL: write one such as http://127.0.0.1:8000", text)
	}
	return address, nil
}

// Dial greets the bot at a URL, and makes it a player that has timeout for each reply.
func Dial(ctx context.Context, rawURL string, rules match.Rules, timeout time.Duration) (ai.Player, error) {
	address, err := parseURL(rawURL)
	if err := cmp.Or(err, CheckRules(rules)); err != nil {
		return nil, err
	}
	var about struct{ Author json.RawMessage }
	body, err := call(ctx, http.MethodGet, address, nil, max(timeout, minGreetingTimeout))
	if err == nil && json.Unmarshal(body, &about) != nil {
		err = errors.New("its reply is not a Battlesnake bot's JSON")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach a bot at %s: %s\nStart the bot, or correct its URL",
			plain.Text(address.Redacted(), maxMessage), plain.Text(err.Error(), maxMessage))
	}
	var author string
	_ = json.Unmarshal(about.Author, &author) // one of another type is no name
	name := cmp.Or(plain.Text(author, maxNameLength), plain.Text(address.Host, maxNameLength))
	return &bot{address: address, name: name, timeout: timeout}, nil
}

// Name is the author that the bot declares, or else its host.
func (b *bot) Name() string { return b.name }

// Start sends /start. As in the official engine, the reply does not matter.
func (b *bot) Start(ctx context.Context, round ai.Round) {
	b.game, b.seat = newGame(round.Rules, b.timeout), round.Seat
	b.snakes[b.seat] = wireSnake{ID: newID(), Name: b.name, Latency: "0"}
	b.snakes[b.seat.Rival()] = wireSnake{ID: newID(), Name: "Rival", Latency: "0"}
	_, _ = b.post(ctx, "start", &round.Board)
}

// Move sends /move. After a late or broken reply the snake repeats its last move, as in the
// official engine, where every snake begins as if it had moved up.
func (b *bot) Move(ctx context.Context, board *match.State, _ time.Duration) ai.Decision {
	began := time.Now()
	move, err := b.askMove(ctx, board)
	decision := ai.Decision{Move: move, ReplyTime: time.Since(began)}
	b.snakes[b.seat].Latency = strconv.FormatInt(decision.ReplyTime.Milliseconds(), 10)
	if err == nil {
		return decision
	}
	decision.Move, decision.Fault, decision.Cause = board.Snakes[b.seat].Heading, ai.Broken, errors.New(plain.Text(err.Error(), maxMessage))
	if errors.Is(err, errLate) {
		decision.Fault = ai.Late
	}
	if board.Tick == 0 {
		decision.Move = match.Up
	}
	return decision
}

func (b *bot) askMove(ctx context.Context, board *match.State) (match.Dir, error) {
	body, err := b.post(ctx, "move", board)
	if err != nil {
		return 0, err
	}
	var answer struct{ Move json.RawMessage }
	if json.Unmarshal(body, &answer) != nil {
		return 0, fmt.Errorf("the reply %.*q is not a JSON object", maxQuote, body)
	}
	if answer.Move == nil {
		return 0, errors.New(`the reply has no "move"`)
	}
	var name string
	_ = json.Unmarshal(answer.Move, &name) // any other type is no move either
	for _, d := range match.Dirs {
		if name == d.String() {
			return d, nil
		}
	}
	return 0, fmt.Errorf("%.*s is no move", maxQuote, answer.Move)
}

// End sends /end.
func (b *bot) End(ctx context.Context, board *match.State) { _, _ = b.post(ctx, "end", board) }

func (b *bot) post(ctx context.Context, path string, board *match.State) ([]byte, error) {
	body, err := json.Marshal(encode(b.game, b.snakes, board, b.seat))
	if err != nil {
		return nil, err
	}
	return call(ctx, http.MethodPost, b.address.JoinPath(path), body, b.timeout)
}
