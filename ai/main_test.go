package ai

import (
	"context"
	"flag"
	"testing"
)

var background = context.Background()

func TestMain(m *testing.M) {
	// Property tests repeat exactly, unless -rapid.seed says otherwise.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
