package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sampleReplay = "../replay/testdata/v1-versus.snakeduel"

// wantRun runs a command line. A failure must say want on stderr and print no result.
func wantRun(t *testing.T, status int, want string, args ...string) (stdout string) {
	t.Helper()
	var out, errs strings.Builder
	got := Run(t.Context(), args, Env{Stdout: &out, Stderr: &errs})
	spoken, silent := out.String(), errs.String()
	if status != 0 {
		spoken, silent = silent, spoken
	}
	if got != status || !strings.Contains(spoken, want) || silent != "" {
		t.Errorf("%q: status %d, want %d and %q\nstdout: %s\nstderr: %s", args, got, status, want, &out, &errs)
	}
	return out.String()
}

func TestReplayCheckPrintsTheResult(t *testing.T) {
	wantRun(t, 0, `Rules: versus, 25x25; seed 7
Round 1: 29 ticks, a draw (Ada out: head-on; Level 3 out: head-on)
Round 2: 327 ticks, Ada wins (Level 3 out: rival)
Round 3: 62 ticks, Ada wins (Level 3 out: rival)
Round 4: 370 ticks, Level 3 wins (Ada out: self)
Round 5: 428 ticks, Ada wins (Level 3 out: self)
Result: Ada beat Level 3 3-1
`, "replay", sampleReplay, "--check")
	wantRun(t, 0, "Result: Ada scored 9\n", "replay", "--check", "../replay/testdata/v1-solo.snakeduel")
	wantRun(t, 0, "unfinished\nResult: Ada 1-1 Level 3, unfinished\n", "replay", "--check", "../replay/testdata/v1-custom-unfinished.snakeduel")
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	wantRun(t, 1, "files.go: this is not a Snake Duel replay", "replay", "files.go")
	wantRun(t, 1, "absent.snakeduel: ", "replay", "absent.snakeduel", "--check")
	wantRun(t, 1, "there is no round 6", "replay", sampleReplay, "--gif", "a.gif", "--round", "6")
	wantRun(t, 1, "names a replay", "replay", sampleReplay, "--gif", "b.snakeduel")
	wantRun(t, 1, "there is no folder absent", "replay", sampleReplay, "--gif", "absent/a.gif")
	wantRun(t, 2, "add --gif", "replay", sampleReplay, "--round", "1")
	wantRun(t, 2, "together", "replay", sampleReplay, "--gif", "a.gif", "--check")
}

func TestRecordsArePrinted(t *testing.T) {
	t.Setenv("SNAKEDUEL_HOME", "../store/testdata/v1")
	for _, want := range []string{"5 matches on record. Next: level 3.", "player 2 has won 1", "Ada and Bo  0-1", "classic, 20x20", "Bo beat Ada 3-0", "Ada scored 4"} {
		wantRun(t, 0, want, "records")
	}
	var records struct {
		NextLevel int `json:"next_level"`
		Solo      []struct{ Score int }
		Pairs     []struct {
			Names [2]string
			Wins  [2]int
		}
		Duel   struct{ Wins [2]int }
		Recent []struct{ Result, Replay string }
	}
	if err := json.Unmarshal([]byte(wantRun(t, 0, "{", "records", "--json")), &records); err != nil {
		t.Fatal(err)
	}
	if records.NextLevel != 3 || records.Duel.Wins != records.Pairs[0].Wins || records.Pairs[0].Names != [2]string{"Ada", "Bo"} ||
		records.Solo[0].Score != 4 || records.Recent[0].Result != "two-won" || !filepath.IsAbs(records.Recent[0].Replay) {
		t.Errorf("got %+v", records)
	}
}

func TestRecordsWhenThereAreNoneOrTheyAreDamaged(t *testing.T) {
	home := t.TempDir()
	t.Setenv("SNAKEDUEL_HOME", home)
	wantRun(t, 0, "No matches yet", "records")
	for _, list := range []string{"pairs", "solo", "recent"} {
		wantRun(t, 0, `"`+list+`": []`, "records", "--json")
	}
	if err := os.WriteFile(filepath.Join(home, "records.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	wantRun(t, 1, "records.json: the file is cut short", "records", "--json")
}

func TestRecordsSayWhyAMatchCountedAsItDid(t *testing.T) {
	t.Setenv("SNAKEDUEL_HOME", "../store/testdata/v2")
	wantRun(t, 0, "Ada 1-0 Bo, unfinished, given up by Ada", "records")
	wantRun(t, 0, "Ada beat Bo 3-0 (own rules)", "records")
}
