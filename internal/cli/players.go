package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/battlesnake"
	"snakeduel/match"
)

// playerFlags are the flags of every sub-command that takes a PLAYER.
type playerFlags struct {
	MoveTime time.Duration `placeholder:"10ms" help:"Level 8's time for a move (default: half the tick; 10ms in arena)."`
	Timeout  time.Duration `placeholder:"500ms" help:"A remote bot's time for a reply (default: 500ms)."`
}

// Validate is called by kong, for each command that embeds these flags.
func (f playerFlags) Validate() error {
	return cmp.Or(checkDuration("--move-time", f.MoveTime, time.Microsecond), checkDuration("--timeout", f.Timeout, time.Millisecond))
}

// checkDuration accepts zero, which stands for a flag that was not given.
func checkDuration(flag string, d, least time.Duration) error {
	if d != 0 && (d < least || d > battlesnake.MaxTimeout) {
		return fmt.Errorf("%s must be from %v to %v, not %v", flag, least, battlesnake.MaxTimeout, d)
	}
	return nil
}

// newPlayer is the one function that turns a PLAYER's name into a player.
func (f playerFlags) newPlayer() ai.NewPlayer {
	return func(ctx context.Context, name string, rules match.Rules) (ai.Player, error) {
		if player, ok := ai.ByName(name); ok {
			return player, nil
		}
		if err := checkPlayer(name); err != nil {
			return nil, err
		}
		return battlesnake.Dial(ctx, name, rules, cmp.Or(f.Timeout, battlesnake.DefaultTimeout))
	}
}

// checkPlayer checks the form of a PLAYER's name, without the network.
func checkPlayer(name string) error {
	if isBot(name) {
		return battlesnake.CheckURL(name)
	}
	if _, ok := ai.ByName(name); !ok {
		return fmt.Errorf("unknown player %q: use a level from %d to %d, greedy, or a bot's URL such as http://127.0.0.1:8000",
			name, ai.MinLevel, ai.MaxLevel)
	}
	return nil
}

func isBot(name string) bool { return strings.Contains(name, "://") }

// overtimeNotice warns of what a bot among those PLAYERs cannot be told, or is empty.
func overtimeNotice(rules match.Rules, names ...string) string {
	for _, name := range names {
		if isBot(name) && rules.Overtime != 0 {
			return fmt.Sprintf("The Battlesnake API cannot tell a bot of overtime: from tick %d both snakes grow on every move.", rules.Overtime)
		}
	}
	return ""
}
