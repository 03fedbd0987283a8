package view

import (
	"snakeduel/internal/input"
	"snakeduel/match"
)

// Layout is a kind of screen.
type Layout uint8

// The layouts.
const (
	Home      Layout = iota // the title and Items, with a game behind
	Form                    // Items, with a Stage as a preview
	Sheet                   // a Table alone
	Showcase                // a few Items, beside a sample of the theme
	Library                 // Items, beside the Stage of the selected one if it has any
	Players                 // Items in two columns, under each player's keys
	Records                 // the Ladder in small, the Table and Items
	Rivals                  // the Ladder, to be climbed
	HowToPlay               // pictures of the rules
	Arena                   // a Stage with people in it
	Gallery                 // a Stage with its Insight
	Debrief                 // a Stage and the Summary of its match
	Cards                   // Items with pictures, in a row
	Meeting                 // a Lobby, its Items, and a Stage as a preview
	Prompt                  // a few Items alone
	Cinema                  // a Stage alone
	Puzzles                 // Items and the Progress, beside a Stage
	Solving                 // a Stage and its Puzzle, with Items once that is solved
)

// Chapters is the number of pages of How to play.
const Chapters = 2

// Page is what one screen shows.
type Page struct {
	Screen       string // its name in the event log
	Layout       Layout
	Title        string
	Note         string // in place of the selected item's Help
	Typing       bool   // a text is being edited, so a phone should show its keyboard
	Refusal      bool   // the Note says why something cannot be done
	Items        []Item
	Above, Below int // rows of a long list that lie before and after Items
	Hints        []Hint
	Table        [][]string // the first row is the heading
	Ladder       *Ladder
	Tallies      []string // of the matches between two people, a line for each pair
	Stage        *Stage
	Banner       string // over the Stage, which no card then covers
	Summary      *Summary
	Lobby        *Lobby
	Puzzle       *Puzzle
	Progress     *Progress
	Inset        *Stage                // the board of the Summary's selected round, unless that is the Stage's
	Chapter      int                   // of How to play, below Chapters
	Explained    map[match.Item]string // a sentence for each item that it shows
}

// Item is an entry of a menu.
type Item struct {
	Label, Value, Help string
	Key                input.Key // shown in place of Value
	Adjustable         bool      // left and right change the value
	Half               bool      // it shares its row with a neighbour
	KeyHelp            string    // in place of Help, for someone who has keys and a mouse
	Editing            bool
	Picture            *Stage
	Chosen             bool // it is the one in force
	Swatch             bool // it wears the colour of Seat
	Seat               match.Seat
	Weight             Weight
	Streak             bool  // it shows the Page's Progress in brief
	Rival              Rival // whose skin the Swatch has instead
}

// Weight is how much an item stands out.
type Weight int8

// The weights.
const (
	Minor Weight = iota - 1
	Usual
	Major
)

// Hint names one key, or a pair with opposite effects, and what it does.
type Hint struct {
	Keys    [2]input.Key
	Buttons [2]input.Button
	Label   string
	On      bool // it switches something that is now on
	OfMenu  bool // it works the Items, which a finger does by itself
	Main    bool // it belongs on the result's card
}

// Place is where an item lies in a menu: its row, and whether it is the right one of two there.
func Place(items []Item, i int) (row int, right bool) {
	for j := 1; j <= i; j++ {
		if right = !right && items[j].Half && items[j-1].Half; !right {
			row++
		}
	}
	return row, right
}
