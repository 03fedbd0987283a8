package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// example finds a command line that starts a line, and gives its arguments.
var example = regexp.MustCompile(`(?m)^\s*(?:\$ )?(?:\./)?snakeduel ([^#|>&\n]+)`)

func grammar() *kong.Kong { return kong.Must(&commands{}, kong.Vars{"version": version}) }

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// checkExamples parses each example in a text, and returns their number.
func checkExamples(t *testing.T, where, text string) int {
	t.Helper()
	examples := example.FindAllStringSubmatch(text, -1)
	for _, found := range examples {
		// Tracing reads a command line without acting on --help and --version.
		traced, err := kong.Trace(grammar(), strings.Fields(found[1]))
		if err == nil {
			err = traced.Error
		}
		if err != nil {
			t.Errorf("%s: snakeduel %s: %v", where, found[1], err)
		}
	}
	return len(examples)
}

func TestEachCommandsHelpHasExamplesThatParse(t *testing.T) {
	for _, command := range grammar().Model.Children {
		if checkExamples(t, command.Name+" --help", command.Detail) == 0 {
			t.Errorf("%s --help has no example", command.Name)
		}
	}
}

func TestTheManualsExamplesParse(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	readme, _ := filepath.Glob("../../README.md")
	examples := 0
	for _, path := range append(pages, readme...) {
		for _, block := range regexp.MustCompile("(?s)```(?:sh|console)\n.*?```").FindAllString(readPage(t, path), -1) {
			examples += checkExamples(t, path, block)
		}
	}
	if examples == 0 {
		t.Error("found no example")
	}
}

func TestTheReferenceNamesEveryCommandAndFlag(t *testing.T) {
	reference := readPage(t, "../../docs/commands.md") + readPage(t, "../../docs/rules.md")
	for _, command := range grammar().Model.Children {
		names := []string{"snakeduel " + command.Name}
		for _, flag := range command.Flags {
			names = append(names, "--"+flag.Name)
		}
		for _, name := range names {
			if !regexp.MustCompile("`" + name + "[ `]").MatchString(reference) {
				t.Errorf("neither docs/commands.md nor docs/rules.md has %s, of %s", name, command.Name)
			}
		}
	}
}
