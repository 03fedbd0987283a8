package present

import "snakeduel/internal/view"

// occasion is something that a rival has a word for.
type occasion uint8

const (
	feasted  occasion = iota // it took a prize
	robbed                   // the other snake did
	outgrown                 // the other has become the longer
	crowded                  // their heads all but met
	wonRound
	lostRound
	wonMatch
	lostMatch
	occasions
)

// Character is a rival's words.
type Character struct {
	Epithet string
	Line    string // gives away its weakness
	remarks [occasions]string
}

// CharacterOf is has no words for view.Nobody.
func CharacterOf(rival view.Rival) *Character { return &characters[rival] }

var characters = [...]Character{
	view.Hatchling: {"The sleepyhead", "When I doze off, I sleepwalk to an apple.", [...]string{
		"Ooh, shiny!", "I wanted that…", "You're so big!", "Eek!",
		"I won? I won!", "Was I asleep?", "Wait till I tell Garter!", "Time for my nap. Try Garter!",
	}},
	view.Garter: {"The wall-hugger", "I keep to the wall. If I nod off, don't block my way!", [...]string{
		"Worth the trip.", "Too far out for me.", "My, how you've grown.", "Mind the wall!",
		"Slow and steady.", "I only rested my eyes.", "The wall provides.", "Well done, dear. Racer's next.",
	}},
	view.Racer: {"The sprinter", "I love a straight. Get close, and I forget to look ahead.", [...]string{
		"First!", "False start!", "Size isn't speed!", "Back off!",
		"Eat my dust!", "Who put that there?", "A new lap record!", "Out of road. Adder's waiting.",
	}},
	view.Adder: {"The glutton", "No corner is too tight if there's an apple in it.", [...]string{
		"Delicious!", "That was mine!", "Leave some for me!", "Out of my kitchen!",
		"What's for pudding?", "One bite too many.", "I could eat again.", "I'm stuffed. Beware of Viper.",
	}},
	view.Viper: {"The hunter", "Where your head goes, I follow. Anywhere at all.", [...]string{
		"A mere snack.", "Fatten up, then.", "Bigger prey. Good.", "Almost had you.",
		"Caught you.", "You led me there!", "The hunt is over.", "Outfoxed. Cobra won't chase you.",
	}},
	view.Cobra: {"The coiler", "I stay close to my coils. Who needs all that room?", [...]string{
		"It came to me.", "Such haste.", "Length is not wisdom.", "Keep your distance.",
		"Patience wins.", "Wound too tight.", "Come back calmer.", "I bow. Mamba will not.",
	}},
	view.Mamba: {"The centre's keeper", "The middle is mine, and I see any trap. Any short one.", [...]string{
		"As planned.", "A small delay.", "Noted.", "Not in my middle.",
		"I saw it coming.", "A long trap. Clever.", "The centre holds.", "Only Basilisk is left. Good luck.",
	}},
	view.Basilisk: {"The oracle", "I foresee all, except where the next apple will fall.", [...]string{
		"Tribute.", "Enjoy it.", "It will not save you.", "You dare?",
		"It was written.", "Impossible.", "Return when you are ready.", "The crown is yours.",
	}},
}
