// Onlinebench measures play over a network: its pace, its soundness and an outage on a simulated
// clock, and the load that a real room server bears.
package main

import (
	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Pace   paceCommand   `cmd:"" help:"Simulate 85 ms ticks over a 150 ms round trip."`
		Rounds roundsCommand `cmd:"" help:"Simulate rounds of every duel preset, with delay, stalls, pauses and dropped connections."`
		Outage outageCommand `cmd:"" help:"Simulate a connection that is lost for 30 s, and one that never comes back."`
		Load   loadCommand   `cmd:"" help:"Play many matches on a real \"snakeduel rooms\", on loopback (Linux)."`
	}
	command := kong.Parse(&commands)
	command.FatalIfErrorf(command.Run())
}
