// Package table prints the Markdown table of make bench, whose rows come from two programs.
package table

import (
	"fmt"
	"time"
)

// Heading prints the table's first two lines.
func Heading() {
	Row("interface", "input", "time", "detail")
	Row("---", "---", "---:", "---")
}

// Row prints one line.
func Row(name, input, figure, detail string) {
	fmt.Printf("| %-20s | %-40s | %8s | %-36s |\n", name, input, figure, detail)
}

// Time is a duration to three digits.
func Time(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 1000*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}
