// Package rulebook lists the rules that people can change: how each is written in a settings
// file, put into words, and turned on the Rules screen.
//
// A new rule goes in three places: a field of match.Rules, a row of Rules here, and a flag in cli.
package rulebook

import (
	"slices"
	"strings"

	"snakeduel/match"
)

// Rule is one thing that people can change.
type Rule struct {
	Key string // in a settings file
	// Get is the value as text that Set reads back. Several numbers have commas between them.
	Get func(match.Rules) string
	// Set gives an error that reads on from the key. After one the rules are unusable.
	Set func(rules *match.Rules, text string) error

	phrase func(match.Rules) string // the value in words, if it is worth any
	plain  func(match.Rules) string // the same for a screen, where it differs
	dials  func(match.Rules) []Dial // those that these rules offer, if it has any
}

// Dial is one row of the Rules screen.
type Dial struct {
	Label, Value, Help string
	OfSeat             bool // it is about Seat's snake alone
	Seat               match.Seat
	// Turn moves the value one step down (-1) or up (1). The rules may then be unplayable.
	Turn func(rules *match.Rules, step int)
}

// Rules is in the order in which they are applied: one that stands for others, as a preset does,
// comes before them.
var Rules = slices.Concat([]Rule{preset, size, wrap, obstacles, apples, growth, golden, pickups, lengths, rounds, overtime}, paceRules)

// Describe names the preset, the size, and whatever else differs from the preset.
func Describe(rules match.Rules) string {
	parts := []string{rules.Preset.String(), rules.Size.String()}
	for _, rule := range changed(rules) {
		parts = append(parts, rule.phrase(rules))
	}
	return strings.Join(parts, ", ")
}

// Caption is Describe for a player's screen, where nothing is a tick or a preset.
func Caption(rules match.Rules) string {
	parts := []string{Title(rules.Preset.String()), sizeText(rules.Size)}
	for _, rule := range changed(rules) {
		if rule.plain == nil {
			rule.plain = rule.phrase
		}
		parts = append(parts, rule.plain(rules))
	}
	return strings.Join(parts, ", ")
}

// changed lists the rules whose words differ from the preset's.
func changed(rules match.Rules) []Rule {
	return slices.DeleteFunc(slices.Clone(Rules), func(rule Rule) bool {
		return rule.phrase == nil || rule.phrase(rules) == rule.phrase(rules.Preset.Rules())
	})
}

// Dials lists all that can be turned of these rules.
func Dials(rules match.Rules) (dials []Dial) {
	for _, rule := range Rules {
		if rule.dials != nil {
			dials = append(dials, rule.dials(rules)...)
		}
	}
	return dials
}
