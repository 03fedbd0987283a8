// Package seeded makes the property tests of a package that imports it repeat exactly, unless
// -rapid.seed says otherwise.
package seeded

import (
	"errors"
	"flag"

	_ "pgregory.net/rapid" // it declares the flags
)

func init() {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
}
