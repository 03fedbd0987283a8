package battlesnake

import (
	"cmp"
	"context"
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

// search fails if the request's time runs out in the queue.
func (c *cores) search(ctx context.Context, duel *Duel, seed match.Seed, arrived time.Time, timeout time.Duration) (move match.Dir, ok bool) {
	allowed := allowance(timeout)
	deadline := arrived.Add(allowed)
	ctx, stop := context.WithDeadline(ctx, deadline)
	defer stop()
	c.asking.Add(1)
	defer c.asking.Add(-1)
	select {
	case player := <-c.idle:
		defer func() { c.idle <- player }()
		go c.stopAtShare(ctx, stop, allowed)
		return ask(ctx, player, duel, seed, min(cmp.Or(c.moveTime, allowed), time.Until(deadline))), true
	case <-ctx.Done():
		return move, false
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
func ask(ctx context.Context, player ai.Player, duel *Duel, seed match.Seed, moveTime time.Duration) match.Dir {
	rules := match.Battlesnake.Rules()
	rules.Size, rules.Wrap = duel.Board.Size, duel.Board.Wrap
	player.Start(ctx, ai.Round{Rules: rules, Seed: seed, Number: 1, Seat: duel.Seat, Board: duel.Board})
	defer player.End(ctx, &duel.Board)
	return player.Move(ctx, &duel.Board, moveTime).Move
}
