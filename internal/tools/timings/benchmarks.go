package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"snakeduel/internal/tools/table"
)

var benchmarkLine = regexp.MustCompile(`(?m)^BenchmarkTable(\w+)/?(\S*?)(?:-\d+)?\s+\d+\s+([\d.]+) ns/op`)

// goBenchmarks adds what no command reaches alone: each benchmark named BenchmarkTable...
func goBenchmarks() error {
	output, err := exec.Command("go", "test", "-tags", "x11", "-p", "1", "-run", "^$", "-bench", "^BenchmarkTable", "-benchtime", "200ms",
		"./ai/review", "./internal/replay", "./internal/puzzle", "./internal/store", "./internal/testkit/tab").CombinedOutput()
	if err != nil {
		return fmt.Errorf("go test: %w\n%s", err, output)
	}
	for _, found := range benchmarkLine.FindAllStringSubmatch(string(output), -1) {
		took, err := time.ParseDuration(found[3] + "ns")
		if err != nil {
			return err
		}
		table.Row(strings.ToLower(found[1]), strings.ReplaceAll(found[2], "_", " "), table.Time(took), "Go benchmark")
	}
	return nil
}
