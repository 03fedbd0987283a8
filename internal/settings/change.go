package settings

// Change is the file after a person has changed their settings from one value to another. It edits
// only the lines that this takes: the rest stay as they were typed, or as another copy of the game
// has saved them. A bad line that has to give way is kept as a comment.
func (f File) Change(from, to Settings) (now File, err error) {
	now = f
	// An edit can end the clash for which a line was ignored, and that line may then be in the way.
	for pass := 0; pass < 2 && err == nil; pass++ {
		doc := parse(now.Text)
		for _, g := range groups {
			if want := g.merge(from, to, now.Settings); want != now.Settings {
				doc = g.write(doc, want, now.ignored, f.ignored)
			}
		}
		now, err = Decode([]byte(doc.text))
	}
	return now, err
}

// merge lays a group's changes over theirs. If the two clash, ours wins whole.
func (g group) merge(from, to, theirs Settings) Settings {
	for _, f := range g {
		if value := f.get(&to); value != f.get(&from) {
			_, _ = f.set(&from, value), f.set(&theirs, value) // it comes from valid settings
		}
	}
	if theirs.Validate() != nil {
		for _, f := range g {
			_ = f.set(&theirs, f.get(&to))
		}
	}
	return theirs
}

// write makes a group's lines say what is wanted. Rules are written as their preset and what
// differs from it.
func (g group) write(doc document, want Settings, ignored, wasIgnored map[key]bool) document {
	said := Default() // by the lines so far
	for i, f := range g {
		value, e, typed := f.get(&want), doc.find(f.key), said
		inForce := e != nil && !ignored[f.key]
		implied := f.get(&said) == value && (!g.isRules() || i > 0)
		switch {
		case inForce && f.set(&typed, e.value) == nil && f.get(&typed) == value:
			said = typed
		case implied && !inForce:
		case implied && g.isRules() && !wasIgnored[f.key] && doc.canRemove(e):
			doc = doc.remove(e)
		default:
			if wasIgnored[f.key] {
				doc = doc.quote(e)
			}
			doc = doc.put(f.key, literal(value, f.words))
			_ = f.set(&said, value) // it comes from valid settings
		}
	}
	return doc
}
