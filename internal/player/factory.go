package player

import (
	"context"
	"errors"

	"snakeduel/ai"
	"snakeduel/ai/autopilot"
	"snakeduel/match"
)

// Factory makes a fresh computer player for those rules, or says why it cannot. It may wait for
// the network.
type Factory func(ctx context.Context, spec Spec, rules match.Rules) (ai.Player, error)

// BuiltIn is the Factory that knows only the game's own players.
func BuiltIn(_ context.Context, spec Spec, _ match.Rules) (ai.Player, error) {
	switch spec.Kind {
	case Level:
		return spec.Level.Player(), nil
	case Greedy:
		return ai.Greedy(), nil
	case Autopilot:
		return autopilot.New(), nil
	default:
		return nil, errors.New("cannot reach " + spec.String())
	}
}
