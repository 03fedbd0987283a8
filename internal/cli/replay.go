package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"snakeduel/internal/disk"
	"snakeduel/internal/replay"
	"snakeduel/internal/rulebook"
	"snakeduel/match"
)

type replayCommand struct {
	File  string `arg:"" help:"A .snakeduel file; \"snakeduel records\" lists the recent ones."`
	Check bool   `xor:"action" help:"Verify the file and print its result, with no window."`
	GIF   string `xor:"action" name:"gif" placeholder:"OUT" help:"Save one round as an animated GIF."`
	Round *int   `placeholder:"N" help:"The round for --gif (default: the last)."`
	windowFlags
}

func (replayCommand) Help() string {
	return `Examples:

	snakeduel replay match.snakeduel
	snakeduel replay match.snakeduel --check
	snakeduel replay match.snakeduel --gif round.gif --round 2`
}

// Validate is called by the parser.
func (c replayCommand) Validate() error {
	if c.Round != nil && c.GIF == "" {
		return errors.New("--round chooses the round for --gif: add --gif OUT")
	}
	return nil
}

func (c replayCommand) Run(ctx context.Context, env Env) error {
	recording, err := interruptible(ctx, func() (*replay.Recording, error) {
		return disk.ReadStream(c.File, replay.Format, replay.Decode)
	})
	if err != nil {
		return err
	}
	switch {
	case c.Check:
		_, err = io.WriteString(env.Stdout, describeReplay(recording))
		return err
	case c.GIF != "":
		return c.saveGIF(ctx, env, recording)
	}
	c.input = c.File
	return viewReplay(ctx, env, recording, c.windowFlags)
}

func (c replayCommand) saveGIF(ctx context.Context, env Env, recording *replay.Recording) error {
	round := recording.Rounds()
	if round > 1 && recording.Ticks(round) == 0 {
		round--
	}
	override(&round, c.Round)
	if round < 1 || round > recording.Rounds() {
		return fmt.Errorf("there is no round %d: %s has %s", round, c.File, counted(recording.Rounds(), "round", "rounds"))
	}
	if strings.HasSuffix(c.GIF, replay.Extension) {
		return fmt.Errorf("%s names a replay: give --gif the picture's name, such as round.gif", c.GIF)
	}
	return exportGIF(ctx, env, recording, round, c.File, c.GIF)
}

func describeReplay(r *replay.Recording) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Rules: %s; seed %d\n", rulebook.Describe(r.Rules), r.Seed)
	names := namesOrSeats(r.Names)
	for round := 1; round <= r.Rounds(); round++ {
		end := r.At(round, r.Ticks(round))
		fmt.Fprintf(&text, "Round %d: %s, %s\n", round, counted(int(end.Board.Tick), "tick", "ticks"), describeRound(&end.Board, names))
	}
	end := r.End()
	if r.Rules.Solo {
		fmt.Fprintf(&text, "Result: %s\n", describeSolo(names[match.One], end.Eaten(), end.Result))
	} else {
		fmt.Fprintf(&text, "Result: %s\n", describeScore(names, end.Wins, end.Result))
	}
	return text.String()
}

// namesOrSeats tells two players apart where their names do not.
func namesOrSeats(names [2]string) [2]string {
	same := names[match.One] == names[match.Two]
	for seat, name := range names {
		if name == "" {
			names[seat] = fmt.Sprintf("Player %d", seat+1)
		} else if same {
			names[seat] = fmt.Sprintf("%s (player %d)", name, seat+1)
		}
	}
	return names
}

func describeRound(board *match.State, names [2]string) string {
	var crashes []string
	for _, seat := range board.Seats() {
		if cause := board.Snakes[seat].Out; cause != match.Alive {
			crashes = append(crashes, fmt.Sprintf("%s out: %v", names[seat], cause))
		}
	}
	how := strings.Join(crashes, "; ")
	switch winner, won := board.Result().Winner(); {
	case board.Result() == match.Undecided:
		return "unfinished"
	case board.Solo && won:
		return "the board is full"
	case board.Solo:
		return how
	case won:
		return fmt.Sprintf("%s wins (%s)", names[winner], how)
	}
	return fmt.Sprintf("a draw (%s)", how)
}

func describeSolo(name string, score int, result match.Result) string {
	how := map[match.Result]string{match.Undecided: ", unfinished", match.OneWon: ", and filled the board"}[result]
	return fmt.Sprintf("%s scored %d%s", name, score, how)
}

func describeScore(names [2]string, wins [2]int, result match.Result) string {
	if winner, won := result.Winner(); won {
		return fmt.Sprintf("%s beat %s %d-%d", names[winner], names[winner.Rival()], wins[winner], wins[winner.Rival()])
	}
	how := "drawn"
	if result == match.Undecided {
		how = "unfinished"
	}
	return fmt.Sprintf("%s %d-%d %s, %s", names[match.One], wins[match.One], wins[match.Two], names[match.Two], how)
}
