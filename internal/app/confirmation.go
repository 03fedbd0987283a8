package app

import "snakeduel/internal/input"

// confirmation guards what cannot be undone: it must be asked for twice, with no key or click
// in between. The zero value has not been asked.
type confirmation struct{ askedAt int }

// pending reports whether the last thing that a person did was to ask.
func (c *confirmation) pending(a *App) bool { return c.askedAt != 0 && c.askedAt == a.acts }

// guard is an action that does nothing the first time.
func (c *confirmation) guard(a *App, do func()) func() {
	if c.pending(a) {
		return do
	}
	return func() { c.askedAt = a.acts }
}

// offer binds the Delete key on a page, and shows the warning after its first press.
func (c *confirmation) offer(a *App, p *page, label, warning string, do func()) {
	p.bindings = append(p.bindings, bind(input.KeyDelete, input.PadX, label, c.guard(a, do)), bind(input.KeyBackspace, input.NoButton, "", c.guard(a, do)))
	if c.pending(a) {
		p.Note, p.Refusal = warning, true
	}
}
