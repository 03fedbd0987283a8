package autopilot

// leeway is how far past its deadline a draft may go on.
const leeway = 2 * detour

// habits is how one draft chooses at a fork. Each is a chance in quarters.
type habits struct {
	crosses int // into the next block, where the two ways are equally long
	dawdles int // takes the longer way, while the deadline allows
}

// draft drives a random route to an apple, and reports whether it is a safe one. Most drafts
// follow the best route for a while before they turn off it.
func (p *planner) draft(deadline moment) bool {
	t := &p.trial
	*t = p.snake
	clear(p.usual[:])
	following, turnOff := p.best.eats() && p.best.end <= deadline+leeway && p.inQuarters(3), t.now
	if following {
		turnOff += moment(p.random.IntN(int(p.best.end - t.now)))
		if p.inQuarters(2) {
			p.noteUsualExits()
		}
	}
	h := habits{crosses: p.random.IntN(5), dawdles: p.random.IntN(5)}
	for t.now < min(deadline+leeway, horizon) {
		exit, away := p.options(deadline)
		switch choice := away[1-exit] < unmarked; {
		case away[exit] == never:
			return false
		case following:
			if exit = int(p.best.exits[t.now]); t.now >= turnOff && away[1-exit] < unmarked {
				exit, following = 1-exit, false
			}
		case choice && p.usual[t.head] != 0:
			exit = int(p.usual[t.head] - 1)
		case choice && away[0] == away[1]:
			if p.inQuarters(h.crosses) {
				exit = 1
			}
		case choice && t.now+1+away[1-exit] <= deadline && p.inQuarters(h.dawdles):
			exit = 1 - exit
		}
		p.tried.exits[t.now] = uint8(exit)
		if t.drive(&p.streets, exit); p.apples.Has(t.head.cell()) {
			p.tried.end = t.now
			return !following
		}
	}
	return false
}

func (p *planner) inQuarters(chance int) bool { return p.random.IntN(4) < chance }

// options is how far from an apple each exit leads, and which is the nearer. An exit is never if it
// hits the body, leaves cells cut off at the deadline, or eats while any are.
func (p *planner) options(deadline moment) (nearer int, away [2]moment) {
	t, from := &p.trial, &p.streets.at[p.trial.head]
	for exit, to := range from.exits {
		away[exit] = p.signposts.away[to]
		cut := t.cutsOff(from, exit)
		if t.clears[to] > t.now+1 || cut > deadline || away[exit] == 0 && max(cut, t.settles) > t.now+1 {
			away[exit] = never
		}
	}
	if away[1] < away[0] {
		nearer = 1
	}
	return nearer, away
}

// noteUsualExits makes a draft take up the best route again where it meets it.
func (p *planner) noteUsualExits() {
	at := p.snake.head
	for _, exit := range p.best.exits[p.snake.now:p.best.end] {
		p.usual[at], at = 1+exit, p.streets.at[at].exits[exit]
	}
}
