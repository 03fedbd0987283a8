//go:build !amd64

package ai

import "snakeduel/match"

type lanes struct{}

func (*lanes) fit(*packing) {}

func (f *flood) run(board *match.State) { f.runPortable(board) }

func (n *Net) sum(features *Features) int32 { return n.sumPortable(features) }
