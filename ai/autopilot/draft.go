package autopilot

// leeway is how far past its deadline a draft may go on.
const leeway = 2 * detour

// draft drives a random route by the signposts, and reports whether it has safely come to an apple.
func (p *planner) draft(deadline moment) bool {
	// Each draft has habits of its own, as chances in quarters: to cross into the next block where
	// both ways are as long, and to take the longer way while there is time.
	crosses, dawdles := p.random.IntN(5), p.random.IntN(5)
	t := &p.trial
	for *t = p.snake; t.now < min(deadline+leeway, horizon); {
		exit, away := p.options(deadline)
		switch {
		case away[exit] == never:
			return false
		case away[1-exit] >= unmarked:
		case away[0] == away[1]:
			if p.random.IntN(4) < crosses {
				exit = 1
			}
		case t.now+1+away[1-exit] <= deadline && p.random.IntN(4) < dawdles:
			exit = 1 - exit
		}
		p.tried.exits[t.now] = uint8(exit)
		if t.drive(&p.streets, exit); p.apples.Has(t.head.cell()) {
			p.tried.end = t.now
			return true
		}
	}
	return false
}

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
