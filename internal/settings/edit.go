package settings

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// needsNoQuotes reports whether a value is a truth, or numbers with commas between them.
func needsNoQuotes(value string) bool {
	return value == "true" || value == "false" || !slices.ContainsFunc(strings.Split(value, ","), func(part string) bool {
		number, err := strconv.ParseUint(part, 10, 30)
		return err != nil || strconv.FormatUint(number, 10) != part
	})
}

// literal is the inverse of valueText.
func literal(value string, words bool) string {
	var quoted any = struct{ V string }{value}
	switch bare := !words && needsNoQuotes(value); {
	case bare && strings.Contains(value, ","):
		return "[" + strings.ReplaceAll(value, ",", ", ") + "]"
	case bare:
		return value
	case strings.Contains(value, "\n"):
		quoted = struct {
			V string `multiline:"true"`
		}{value}
	}
	line, _ := toml.Marshal(quoted) // a string is always TOML
	return strings.TrimSpace(strings.TrimPrefix(string(line), "V = "))
}

// splice puts lines in the place of a part of the text, with the line ends that the text has.
func (d document) splice(from, to int, lines string) document {
	if from == len(d.text) && !strings.HasSuffix("\n"+d.text, "\n") && strings.HasSuffix(lines, "\n") {
		lines = "\n" + lines
	}
	if strings.Contains(d.text, "\r\n") {
		lines = strings.ReplaceAll(strings.ReplaceAll(lines, "\r\n", "\n"), "\n", "\r\n")
	}
	return parse(d.text[:from] + lines + d.text[to:])
}

// put gives a key a value: where it is, or else after the last key of its table.
func (d document) put(k key, value string) document {
	if e := d.find(k); e != nil {
		return d.splice(e.valueAt, e.end, value)
	}
	line := k.name + " = " + value
	for _, e := range slices.Backward(d.entries) {
		switch sibling := d.text[e.start:max(e.start, e.nameAt)] + line; {
		case e.name == "" || e.table != k.table:
		case e.inline:
			return d.splice(e.end, e.end, ", "+sibling)
		default:
			return d.splice(d.nextLine(e.end), d.nextLine(e.end), sibling+"\n")
		}
	}
	if at, ok := d.tables[k.table]; ok && d.text[at] == '}' {
		return d.splice(at, at, line)
	} else if ok {
		return d.splice(d.nextLine(at), d.nextLine(at), line+"\n")
	}
	if k.table == "" {
		return d.splice(0, 0, line+"\n")
	}
	return d.splice(len(d.text), len(d.text), "\n["+k.table+"]\n"+line+"\n")
}

// canRemove reports whether an entry has its lines and its key to itself.
func (d document) canRemove(e *entry) bool {
	return !e.inline && !slices.ContainsFunc(d.entries, func(other *entry) bool { return other != e && other.key == e.key })
}

// remove takes out an entry, and leaves the comment beside it.
func (d document) remove(e *entry) document {
	if rest := strings.TrimLeft(d.text[e.end:], " \t"); strings.HasPrefix(rest, "#") {
		return d.splice(e.start, len(d.text)-len(rest), "")
	}
	return d.splice(d.lineStart(e.start), d.nextLine(e.end), "")
}

// quote keeps a copy of an entry as a comment above it.
func (d document) quote(e *entry) document {
	at := d.lineStart(e.start)
	return d.splice(at, at, "# "+strings.ReplaceAll(d.text[e.start:e.end], "\n", "\n# ")+"\n")
}
