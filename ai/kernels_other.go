//go:build !amd64

package ai

import "snakeduel/match"

func (f *flood) run(first, second *claim, board *match.State) { f.runPortable(first, second, board) }

func (n *Net) sum(features *Features) int32 { return n.sumPortable(features) }
