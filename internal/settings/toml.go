package settings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A key is a setting's name in its usual spelling. The top of the file is the table "".
type key struct{ table, name string }

var respell = strings.NewReplacer("-", "_", "color", "colour")

func (k key) then(name string) key {
	if k.name != "" {
		k.table = strings.TrimPrefix(k.table+"."+k.name, ".")
	}
	return key{k.table, respell.Replace(strings.ToLower(name))}
}

// An entry is one `key = value` in the text, or a line that is not TOML.
type entry struct {
	key
	value string // as text, with commas between a list's items
	err   error  // why the entry is ignored

	start, nameAt, valueAt, end int  // in the text
	inline                      bool // within { and }
}

// A document is a TOML text read line by line, so that a bad line spoils no other, and edited in
// place, so that all else stays as it was typed.
type document struct {
	text    string
	entries []*entry
	headers map[string]int // where each [table] begins
}

func parse(text string) document {
	d := document{text: text, headers: map[string]int{}}
	data := []byte(text)
	var table key
	var parser unstable.Parser
	for at := 0; at < len(text); at = d.nextLine(at) {
		line := strings.TrimSpace(text[at:d.nextLine(at)])
		if line == "" || line[0] == '#' {
			continue
		}
		parser.Reset(data[at:])
		if !parser.NextExpression() {
			reason := fmt.Errorf(`%w (write key = "text", key = 5 or key = true, and save as UTF-8)`, parser.Error())
			d.entries = append(d.entries, &entry{err: reason, start: at})
			if line[0] == '[' { // what follows it is not meant for the table before
				table = key{}.then(strings.Trim(line, "[] "))
			}
		} else if node := parser.Expression(); node.Kind == unstable.KeyValue {
			at = d.add(node, table, at, false)
		} else {
			table, _ = follow(key{}, node)
			d.headers[table.then("").table] = at
		}
	}
	return d
}

// follow gives a node's dotted key, and where its last part lies.
func follow(k key, node *unstable.Node) (_ key, last unstable.Range) {
	for part := node.Key(); part.Next(); {
		k, last = k.then(string(part.Node().Data)), part.Node().Raw
	}
	return k, last
}

// add takes in a key and value that were parsed from base on, and gives their end.
func (d *document) add(node *unstable.Node, table key, base int, inline bool) int {
	k, name := follow(table, node)
	e := &entry{key: k, inline: inline, start: base + int(node.Raw.Offset), nameAt: base + int(name.Offset)}
	e.end = e.start + int(node.Raw.Length)
	if node.Value().Kind == unstable.InlineTable {
		for child := node.Value().Children(); child.Next(); {
			d.add(child.Node(), k, base, true)
		}
		return e.end
	}
	e.valueAt = e.end - len(strings.TrimLeft(d.text[e.nameAt+int(name.Length):e.end], " \t="))
	e.value, e.err = valueText(d.text[e.valueAt:e.end])
	d.entries = append(d.entries, e)
	return e.end
}

func valueText(literal string) (string, error) {
	var read struct{ Value any }
	if toml.Unmarshal([]byte("value = "+literal), &read) != nil {
		return "", errors.New("has a value that cannot be read")
	}
	list, isList := read.Value.([]any)
	if !isList {
		list = []any{read.Value}
	}
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = strings.ReplaceAll(fmt.Sprint(item), "\r\n", "\n")
	}
	return strings.Join(items, ","), nil
}

var needsNoQuotes = regexp.MustCompile(`^(true|false|(0|[1-9]\d{0,8})(,(0|[1-9]\d{0,8}))*)$`)

// literal is the inverse of valueText.
func literal(value string, words bool) string {
	switch {
	case words || !needsNoQuotes.MatchString(value):
		text, _ := toml.Marshal(struct { // a string is always TOML
			V string `multiline:"true"`
		}{value})
		if !strings.Contains(value, "\n") {
			text, _ = toml.Marshal(struct{ V string }{value})
		}
		return strings.TrimSpace(strings.TrimPrefix(string(text), "V = "))
	case strings.Contains(value, ","):
		return "[" + strings.ReplaceAll(value, ",", ", ") + "]"
	}
	return value
}

func (d document) lineStart(at int) int { return strings.LastIndexByte(d.text[:at], '\n') + 1 }

func (d document) nextLine(at int) int {
	line, _, _ := strings.Cut(d.text[at:], "\n")
	return min(at+len(line)+1, len(d.text))
}

// blame puts an entry's line before its error.
func (d document) blame(e *entry) error {
	line, _, _ := strings.Cut(d.text[e.start:], "\n")
	return fmt.Errorf("line %d, %.40q: %w", strings.Count(d.text[:e.start], "\n")+1, strings.TrimSpace(line), e.err)
}

// find gives the first entry with that key, or nil.
func (d document) find(k key) *entry {
	if i := slices.IndexFunc(d.entries, func(e *entry) bool { return e.key == k }); i >= 0 {
		return d.entries[i]
	}
	return nil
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
	if at, ok := d.headers[k.table]; ok {
		return d.splice(d.nextLine(at), d.nextLine(at), line+"\n")
	}
	if k.table == "" {
		return d.splice(0, 0, line+"\n")
	}
	return d.splice(len(d.text), len(d.text), "\n["+k.table+"]\n"+line+"\n")
}

// remove takes out an entry that has its lines to itself, and leaves the comment beside it.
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
