package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"snakeduel/internal/online"
	"snakeduel/internal/online/dial"
	"snakeduel/match"
)

type loadCommand struct {
	Binary  string        `arg:"" help:"A snakeduel, headless or not."`
	Matches int           `default:"1000" help:"Played at once."`
	Tick    time.Duration `default:"100ms" help:"Their pace."`
	For     time.Duration `default:"30s" help:"How long they are measured."`
	Churn   int           `default:"10000" help:"Rooms that then come and go, in each of three waves."`

	url, release string
	pid          int
}

func (c *loadCommand) Run() error {
	runtime.GOMAXPROCS(max(runtime.NumCPU()-1, 1)) // the server has the other core
	version, err := exec.Command(c.Binary, "--version").Output()
	if err != nil {
		return err
	}
	server := exec.Command(c.Binary, "rooms", "--listen", "127.0.0.1:0", "--behind-proxy")
	server.Env, server.Stderr = append(os.Environ(), "GOMAXPROCS=1"), os.Stderr
	out, _ := server.StdoutPipe() // fails only once started
	if err := server.Start(); err != nil {
		return err
	}
	url, err := bufio.NewReader(out).ReadString('\n')
	c.url, c.release, c.pid = strings.TrimSpace(url), strings.TrimSpace(strings.TrimPrefix(string(version), "snakeduel ")), server.Process.Pid
	if err == nil {
		err = c.measure()
	}
	return errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait())
}

func (c *loadCommand) measure() error {
	if err := c.matches(); err != nil {
		return err
	}
	for wave := range 3 {
		var rooms errgroup.Group
		rooms.SetLimit(50)
		for i := range c.Churn {
			rooms.Go(func() error {
				ctx, stop := context.WithCancel(context.Background())
				defer stop()
				return c.duel(ctx, c.Matches+wave*c.Churn+i, time.Millisecond, func(time.Duration) { stop() })
			})
		}
		if err := rooms.Wait(); err != nil {
			return err
		}
		fmt.Printf("after %d rooms have come and gone: %d MiB\n", (wave+1)*c.Churn, c.memory("VmRSS:"))
	}
	return nil
}

func (c *loadCommand) matches() error {
	var mu sync.Mutex
	var relays []time.Duration
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	rooms, ctx := errgroup.WithContext(ctx)
	for i := range c.Matches {
		time.Sleep(3 * time.Millisecond)
		rooms.Go(func() error {
			return c.duel(ctx, i, c.Tick, func(took time.Duration) {
				mu.Lock()
				defer mu.Unlock()
				relays = append(relays, took)
			})
		})
	}
	time.Sleep(2 * time.Second)
	mu.Lock()
	relays = nil
	mu.Unlock()
	before := c.processorTime()
	time.Sleep(c.For)
	used := c.processorTime() - before
	stop()
	if err := rooms.Wait(); err != nil {
		return err
	}
	slices.Sort(relays)
	fmt.Printf("%d matches: %.0f moves a second, on %.0f%% of one core, in at most %d MiB; relayed within %v (median), %v (99%%)\n",
		c.Matches, float64(len(relays))/c.For.Seconds(), 100*used.Seconds()/c.For.Seconds(), c.memory("VmHWM:"),
		relays[len(relays)/2].Round(10*time.Microsecond), relays[len(relays)*99/100].Round(10*time.Microsecond))
	return nil
}

// duel runs two real sessions, whose snakes circle for ever, and tells how long each move takes
// from one to the other. Each room has an address of its own, as behind a proxy.
func (c *loadCommand) duel(ctx context.Context, number int, tick time.Duration, relayed func(time.Duration)) error {
	link, err := online.NewLink(c.url)
	if err != nil {
		return err
	}
	dialer := &dial.Dialer{Header: http.Header{"X-Real-Ip": {fmt.Sprintf("10.%d.%d.%d", byte(number>>16), byte(number>>8), byte(number))}}}
	defer dialer.Close()
	rules := match.Wrap.Rules()
	rules.Apples, rules.Overtime = 0, 0
	hello := online.Hello{Version: online.VersionOf(c.release), Purpose: online.ToHost}
	host := online.Join(dialer.Dial, link, hello)
	defer host.Leave()
	host.Offer(rules)
	if err := host.Await(ctx, time.Now); err != nil {
		return err
	}
	hello.Purpose = online.ToPlay
	guest := online.Join(dialer.Dial, link, hello)
	defer guest.Leave()

	sessions, ticks, last := [2]*online.Session{host, guest}, time.NewTicker(tick), time.Now()
	defer ticks.Stop()
	var sent [2][]time.Time // the moves that are on their way
	var heard [2]int
	for host.Err == nil && guest.Err == nil {
		due := false
		select {
		case <-ctx.Done():
			return nil
		case <-ticks.C:
			due = true
		case <-host.Arrived():
		case <-guest.Arrived():
		}
		now := time.Now()
		for i, s := range sessions {
			own, rival := match.Seat(i), match.Seat(i).Rival()
			if s.Pass(now.Sub(last)); s.Match == nil {
				if s.Room.Rules == rules {
					s.Stand(online.Ready)
				}
				continue
			}
			for ; heard[rival] < s.Match.Next(rival)-1; heard[rival]++ {
				relayed(time.Since(sent[rival][0]))
				sent[rival] = sent[rival][1:]
			}
			if due && s.Match.Running() && len(s.Match.Waiting(own)) < online.MaxLead {
				sent[own] = append(sent[own], time.Now())
				s.Match.Commit(match.Dirs[s.Match.Next(own)%len(match.Dirs)])
			} else if due && s.Match.Next(own) > 1 && !s.Match.Running() {
				return fmt.Errorf("a match has stopped on tick %d; connected: %t, round over: %t", len(s.Match.Confirmed), s.Connected(), s.Match.Decided())
			}
		}
		last = now
	}
	return errors.Join(host.Err, guest.Err)
}

// memory is a line of the server's status, in MiB.
func (c *loadCommand) memory(line string) (mib int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.pid))
	_, rest, _ := strings.Cut(string(status), line)
	_, _ = fmt.Sscan(rest, &mib) // 0 where it is not known
	return mib >> 10
}

func (c *loadCommand) processorTime() time.Duration {
	const user, system, jiffy = 11, 12, 10 * time.Millisecond // fields after the command's name
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", c.pid))
	_, rest, _ := strings.Cut(string(stat), ") ")
	var jiffies [2]int
	if fields := strings.Fields(rest); len(fields) > system {
		_, _ = fmt.Sscan(fields[user]+" "+fields[system], &jiffies[0], &jiffies[1])
	}
	return time.Duration(jiffies[0]+jiffies[1]) * jiffy
}
