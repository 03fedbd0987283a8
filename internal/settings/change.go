package settings

// Change is the file after a person has changed their settings from one value to another. It edits
// only the lines that this takes: the rest stay as they were typed, or as another copy of the game
// has saved them.
func (f File) Change(from, to Settings) (_ File, err error) {
	// An edit can end the clash for which a line was ignored, and that line may then be in the way.
	for range 2 {
		doc := parse(f.Text)
		for _, g := range groups {
			doc = f.write(doc, g, g.merge(from, to, f.Settings))
		}
		if f, err = Decode([]byte(doc.text)); err != nil {
			break
		}
	}
	return f, err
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
func (f File) write(doc document, g group, want Settings) document {
	if want == f.Settings {
		return doc
	}
	said := Default() // by the lines so far
	for i, field := range g {
		value, e, typed := field.get(&want), doc.find(field.key), said
		inForce := e != nil && !f.ignored[field.key]
		implied := field.get(&said) == value && (!g.isRules() || i > 0)
		switch {
		case inForce && field.set(&typed, e.value) == nil && field.get(&typed) == value:
			said = typed
		case !inForce && implied:
		case implied && g.isRules() && !e.inline:
			doc = doc.remove(e)
		default:
			if e != nil && !inForce {
				doc = doc.quote(e)
			}
			doc = doc.put(field.key, literal(value, field.words))
			_ = field.set(&said, value) // it comes from valid settings
		}
	}
	return doc
}
