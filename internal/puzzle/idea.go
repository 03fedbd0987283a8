package puzzle

// Idea is what makes a puzzle's win work.
type Idea uint8

// The ideas.
const (
	CutOff Idea = iota
	Squeeze
	HeadOn
	Door
	Apple
)

// Ideas lists every idea, in the order in which the lessons take them.
var Ideas = []Idea{CutOff, Squeeze, HeadOn, Door, Apple}

var ideaWords = [...]struct{ key, title, clue string }{
	CutOff:  {"cut-off", "The cut-off", "Get across your rival's path."},
	Squeeze: {"squeeze", "The squeeze", "Keep your rival pinned to the wall."},
	HeadOn:  {"head-on", "The forced head-on", "Leave your rival no cell but one that you can take too."},
	Door:    {"door", "The closed door", "Your rival has one way out. Get there first."},
	Apple:   {"apple", "The waiting tail", "An apple makes a tail wait, and so keeps a gap shut."},
}

func (i Idea) String() string { return ideaWords[i].key }

// Title is the idea's name for a player.
func (i Idea) Title() string { return ideaWords[i].title }

// Clue says what to look for, and gives no move away.
func (i Idea) Clue() string { return ideaWords[i].clue }

// Lessons has the line of each of the first puzzles, which take the Ideas in order, twice over.
var Lessons = [...]string{
	"Cross in front of your rival, and leave it nowhere to go.",
	"A rival on the wall has one side to turn to. Take that side away.",
	"When two heads meet, the longer snake wins. You wear the crown.",
	"A room with one way out is a trap. Shut the door with your body.",
	"A snake that eats grows, and its tail waits. A gap that would open stays shut.",
	"You both move at once. Aim for where your rival will be, not where it is.",
	"Run beside your rival, and the wall does the rest.",
	"A shorter snake must give way. Drive it to where it cannot.",
	"Count the steps to the door, yours and your rival's.",
	"Watch the tails: a number on one is how many turns it waits.",
}
