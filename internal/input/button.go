package input

// Button is a gamepad's button, named as on an Xbox pad. The left stick counts as the d-pad.
type Button uint8

// The buttons. The d-pad's are in the order of match.Dirs.
const (
	NoButton Button = iota
	PadUp
	PadRight
	PadDown
	PadLeft
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadLS
	PadRS
	PadBack
	PadStart
	Buttons
)

func (b Button) String() string {
	return [...]string{"", "Up", "Right", "Down", "Left", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "Back", "Start"}[b]
}
