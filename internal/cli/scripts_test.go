package cli

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs the real binary, built without a window, through testdata/scripts.
func TestScripts(t *testing.T) {
	bin := t.TempDir()
	build := exec.Command("go", "build", "-tags", "headless", "-ldflags", "-X snakeduel/internal/cli.version=1.2.3", "-o", bin, "snakeduel")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "scripts"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("SNAKEDUEL_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv(listenVariable, "127.0.0.1:0")
			env.Setenv("BINARY", filepath.Join(bin, "snakeduel"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refuses": scriptRefuses, "serve": scriptServe, "rooms": scriptRooms, "await": scriptAwait,
		},
	})
}

// scriptRefuses is "refuses PATTERN ARG...": snakeduel must fail, with no output but for one or
// two lines on stderr that match the pattern.
func scriptRefuses(ts *testscript.TestScript, _ bool, args []string) {
	if ts.Exec("snakeduel", args[1:]...) == nil {
		ts.Fatalf("it succeeded")
	}
	message := ts.ReadFile("stderr")
	if !strings.HasPrefix(message, "snakeduel: ") || strings.Count(message, "\n") > 2 || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want only one or two lines on stderr")
	}
	if !regexp.MustCompile("(?s)" + args[0]).MatchString(message) {
		ts.Fatalf("the message does not match %q", args[0])
	}
}

// scriptServe is "serve ARG...": it starts a bot on a free port, which $BOT and $ADDRESS name.
// At the script's end the bot must stop cleanly on a signal.
func scriptServe(ts *testscript.TestScript, _ bool, args []string) {
	listen(ts, "serve", args)
	ts.Setenv("BOT", "http://"+ts.Getenv("ADDRESS"))
}

// scriptRooms is "rooms ARG...": the same for a room server, at $ADDRESS.
func scriptRooms(ts *testscript.TestScript, _ bool, args []string) { listen(ts, "rooms", args) }

func listen(ts *testscript.TestScript, command string, args []string) {
	server := exec.Command(ts.Getenv("BINARY"), append([]string{command, "--listen", "0"}, args...)...)
	output, err := server.StderrPipe()
	ts.Check(err)
	server.Stdout = server.Stderr
	ts.Check(server.Start())
	ts.Defer(func() {
		ts.Check(server.Process.Signal(os.Interrupt))
		ts.Check(server.Wait())
	})
	greeting, err := bufio.NewReader(output).ReadString('\n')
	ts.Check(err)
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	if address == "" {
		ts.Fatalf("not listening on loopback: %s", greeting)
	}
	ts.Setenv("ADDRESS", address)
}

// scriptAwait is "await FILE": it waits until the file exists.
func scriptAwait(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if _, err := os.Stat(ts.MkAbs(args[0])); err == nil || time.Now().After(deadline) {
			ts.Check(err)
			return
		}
	}
}
