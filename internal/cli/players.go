package cli

import (
	"cmp"
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/battlesnake"
	"snakeduel/internal/player"
	"snakeduel/match"
)

// playerFlags are the flags of every sub-command that takes a PLAYER.
type playerFlags struct {
	MoveTime time.Duration `placeholder:"10ms" help:"Level 8's time for a move (default: half the tick; 10ms in arena)."`
	Timeout  time.Duration `placeholder:"500ms" help:"A remote bot's time for a reply (default: 500ms)."`
}

// Validate is called by kong, for each command that embeds these flags. Zero stands for a flag that
// was not given.
func (f playerFlags) Validate() error {
	return cmp.Or(
		match.InRange("--move-time", cmp.Or(f.MoveTime, time.Second), time.Microsecond, battlesnake.MaxTimeout),
		match.InRange("--timeout", cmp.Or(f.Timeout, time.Second), time.Millisecond, battlesnake.MaxTimeout),
	)
}

// newPlayer is a player.Factory that also reaches bots.
func (f playerFlags) newPlayer(ctx context.Context, spec player.Spec, rules match.Rules) (ai.Player, error) {
	if spec.Kind == player.Bot {
		return battlesnake.Dial(ctx, spec.URL, rules, cmp.Or(f.Timeout, battlesnake.DefaultTimeout))
	}
	return player.BuiltIn(ctx, spec, rules)
}

func parsePlayers(first, second string) (specs [2]player.Spec, err error) {
	if specs[0], err = player.Parse(first); err == nil {
		specs[1], err = player.Parse(second)
	}
	return specs, err
}

// botNotice warns of what a bot among those players cannot be told, or is empty.
func botNotice(rules match.Rules, specs [2]player.Spec) string {
	if specs[0].Kind == player.Bot || specs[1].Kind == player.Bot {
		return battlesnake.Notice(rules)
	}
	return ""
}
