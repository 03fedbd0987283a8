package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"snakeduel/ai"
	"snakeduel/internal/fileformat"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/store"
	"snakeduel/match"
)

const minute = "2006-01-02 15:04"

type recordsCommand struct {
	JSON bool `help:"Print one JSON object."`
}

func (recordsCommand) Help() string {
	return `It only reads. SNAKEDUEL_HOME names another folder to read from.

Examples:

	snakeduel records
	snakeduel records --json`
}

func (c recordsCommand) Run(_ context.Context, env Env) error {
	files := store.Open()
	if err := closeStore(env, files); err != nil {
		return err
	}
	totals := files.Records()
	if totals.Partial {
		return errors.New("the records could not be read")
	}
	out := bufio.NewWriter(env.Stdout)
	if c.JSON {
		_, _ = out.Write(fileformat.Marshal(struct { // Flush reports a failure
			NextLevel ai.Level `json:"next_level"`
			records.Records
		}{totals.NextLevel(), totals}))
	} else {
		printRecords(out, totals)
	}
	return out.Flush()
}

func printRecords(out io.Writer, totals records.Records) {
	if len(totals.Recent) == 0 {
		fmt.Fprintln(out, `No matches yet. "snakeduel play" starts at level 1.`)
		return
	}
	fmt.Fprintf(out, "%s on record. Next: level %d.\n\n", counted(totals.Matches, "match", "matches"), totals.NextLevel())
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Level\tWins\tLosses\tDraws\tStreak\tBest streak")
	for _, l := range totals.Levels {
		fmt.Fprintf(table, "%d\t%d\t%d\t%d\t%d\t%d\n", l.Level, l.Wins, l.Losses, l.Draws, l.Streak, l.BestStreak)
	}
	if duel := totals.Duel; duel != (records.DuelTally{}) {
		fmt.Fprintf(table, "\nTwo players: player 1 has won %d, player 2 has won %d, %d drawn\n", duel.Wins[match.One], duel.Wins[match.Two], duel.Draws)
	}
	if len(totals.Pairs) > 0 {
		fmt.Fprintln(table, "\nPair\tWins\tDraws")
	}
	for _, pair := range totals.Pairs {
		names := namesOrSeats(pair.Names)
		fmt.Fprintf(table, "%s and %s\t%d-%d\t%d\n", names[match.One], names[match.Two], pair.Wins[match.One], pair.Wins[match.Two], pair.Draws)
	}
	if len(totals.Bests) > 0 {
		fmt.Fprintln(table, "\nSolo best\tAttempts\tSet on\tRules")
	}
	for _, best := range totals.Bests {
		fmt.Fprintf(table, "%d\t%d\t%s\t%s\n", best.Score, best.Attempts, best.Time.Format(minute), rulebook.Describe(best.Rules))
	}
	fmt.Fprintln(table, "\nRecent\tMode\tResult\tReplay")
	for _, m := range totals.Recent {
		fmt.Fprintf(table, "%s\t%v\t%s\t%s\n", m.Time.Format(minute), m.Mode, describeMatch(m), m.Replay)
	}
	_ = table.Flush() // out keeps the error
}

func describeMatch(m records.Match) string {
	names := namesOrSeats(m.Names)
	text := describeScore(names, m.Wins, m.Result)
	switch winner, won := m.Result.Winner(); {
	case m.Rules.Solo:
		text = describeSolo(names[match.One], m.Score, m.Result)
	case m.Abandoned && won:
		text = fmt.Sprintf("%s, given up by %s", describeScore(names, m.Wins, match.Undecided), names[winner.Rival()])
	}
	if m.Practice {
		text += " (practice)"
	} else if m.Unranked {
		text += " (own rules)"
	}
	return text
}
