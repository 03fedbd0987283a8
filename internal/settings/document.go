package settings

import (
	"errors"
	"fmt"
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
	tables  map[string]int // where each [table] line begins, or the } of one that is written inline
}

func parse(text string) document {
	d := document{text: text, tables: map[string]int{}}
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
			d.tables[table.then("").table] = at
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
		d.tables[k.then("").table] = e.end - 1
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
