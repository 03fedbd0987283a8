package main

import (
	"bufio"
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/internal/battlesnake"
	"snakeduel/internal/tools/table"
	"snakeduel/match"
)

// load is a number of games played at once against a level, for a while.
type load struct {
	level   string
	side    int8
	games   int
	lasting time.Duration
}

func (s rig) serve() error {
	for _, l := range []load{{"2", 11, 1, time.Second}, {"2", 32, 1, time.Second}, {"8", 11, 2, 3 * time.Second}, {"8", 11, 20, 5 * time.Second}} {
		if err := s.serveLoad(l); err != nil {
			return err
		}
	}
	return nil
}

func (s rig) serveLoad(l load) error {
	server := exec.Command(s.binary, "serve", "--listen", "0", "--level", l.level)
	stderr, err := server.StderrPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	greeting, _ := bufio.NewReader(stderr).ReadString('\n')
	_, url, _ := strings.Cut(strings.TrimSpace(greeting), "listening on ")

	rules := match.Versus.Rules()
	rules.Size = match.Size{W: l.side, H: l.side}
	var replies replyLog
	bot := arena.Entrant{New: func(ctx context.Context) (ai.Player, error) {
		player, err := battlesnake.Dial(ctx, url, rules, battlesnake.DefaultTimeout)
		return timedBot{player, &replies}, err
	}}
	ctx, stop := context.WithTimeout(context.Background(), l.lasting)
	defer stop()
	if _, err := arena.Run(ctx, arena.Config{Rules: rules, Games: 1e9, Workers: l.games, Entrants: [2]arena.Entrant{bot, bot}}); err != nil {
		return err
	}
	times := slices.Sorted(slices.Values(replies.times))
	table.Row("serve: a /move", fmt.Sprintf("level %s, %v, games at once: %d", l.level, rules.Size, l.games), table.Time(times[len(times)/2]),
		fmt.Sprintf("slowest %s; %d of %d late", table.Time(slices.Max(times)), replies.faults, len(times)))
	return nil
}

type replyLog struct {
	sync.Mutex
	times  []time.Duration
	faults int
}

type timedBot struct {
	ai.Player
	replies *replyLog
}

func (b timedBot) Move(ctx context.Context, board *match.State, moveTime time.Duration) ai.Decision {
	began := time.Now()
	decision := b.Player.Move(ctx, board, moveTime)
	b.replies.Lock()
	defer b.replies.Unlock()
	if ctx.Err() == nil {
		b.replies.times = append(b.replies.times, time.Since(began))
		if decision.Fault != ai.NoFault {
			b.replies.faults++
		}
	}
	return decision
}
