package battlesnake

import (
	"cmp"
	"context"
	"hash/crc64"
	"runtime"
	"sync/atomic"
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

// cores shares one player a core among all games. More searches than cores would starve the
// goroutines that read requests and write replies, so the others queue, and a search is cut
// short as the queue grows.
type cores struct {
	idle     chan ai.Player
	moveTime time.Duration
	asking   atomic.Int64 // requests that are thinking or queued
}

func newCores(newPlayer func() ai.Player, moveTime time.Duration) *cores {
	c := &cores{idle: make(chan ai.Player, runtime.GOMAXPROCS(0)), moveTime: moveTime}
	for range cap(c.idle) {
		c.idle <- newPlayer()
	}
	return c
}

// allowance is the part of a timeout that we use. The rest is for the network and for stalls.
func allowance(timeout time.Duration) time.Duration {
	return max(timeout*4/5-50*time.Millisecond, timeout/4)
}

func (c *cores) move(ctx context.Context, p *Position, arrived time.Time) match.Dir {
	allowed := allowance(p.Timeout)
	deadline := arrived.Add(allowed)
	ctx, stop := context.WithDeadline(ctx, deadline)
	defer stop()
	if p.Board.Solo {
		return ask(ctx, ai.Greedy(), p, 0)
	}
	c.asking.Add(1)
	defer c.asking.Add(-1)
	select {
	case player := <-c.idle:
		defer func() { c.idle <- player }()
		go c.stopAtShare(ctx, stop, allowed)
		return ask(ctx, player, p, min(cmp.Or(c.moveTime, allowed), time.Until(deadline)))
	case <-ctx.Done():
		return ask(ctx, ai.Greedy(), p, 0)
	}
}

// stopAtShare stops a search that has had its share of the time while others queue. Shares add
// up to three quarters of the allowance, so that the last in the queue still gets its own.
func (c *cores) stopAtShare(ctx context.Context, stop context.CancelFunc, allowed time.Duration) {
	began := time.Now()
	poll := time.NewTicker(2 * time.Millisecond)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
			count, asking := int64(cap(c.idle)), c.asking.Load()
			if asking > count && time.Since(began) >= allowed*3/4*time.Duration(count)/time.Duration(asking) {
				stop()
			}
		}
	}
}

// ask seats a player for a single move.
func ask(ctx context.Context, player ai.Player, p *Position, moveTime time.Duration) match.Dir {
	rules := match.Battlesnake.Rules()
	rules.Size, rules.Wrap = p.Board.Size, p.Board.Wrap
	seed := match.Seed(crc64.Checksum([]byte(p.GameID), crc64.MakeTable(crc64.ISO)))
	player.Start(ctx, ai.Round{Rules: rules, Seed: seed, Number: 1, Seat: p.Seat, Board: p.Board})
	defer player.End(ctx, &p.Board)
	return player.Move(ctx, &p.Board, moveTime).Move
}
