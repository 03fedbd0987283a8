package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// document is a TOML file by its keys, each dotted from the top and spelled the usual way.
type document struct {
	values map[string]any
	lines  map[string]int
	notes  map[string]note // of keys and tables; "" holds the comments that end the file
}

// note is the comments that belong to a line, so that saving a setting keeps them.
type note struct{ above, beside string }

// usualSpelling lets "Reduced-Motion" stand for "reduced_motion", and "color" for "colour".
func usualSpelling(key string) string { return respell.Replace(strings.ToLower(key)) }

var respell = strings.NewReplacer("-", "_", "color", "colour")

func parseDocument(text []byte) (document, error) {
	doc := document{map[string]any{}, map[string]int{}, map[string]note{}}
	var tree map[string]any
	if err := toml.Unmarshal(text, &tree); err != nil {
		return doc, syntaxError(text, err)
	}
	doc.annotate(text)
	return doc, doc.flatten("", tree)
}

func syntaxError(text []byte, err error) error {
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	decodeErr, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%q", reason)
	}
	row, _ := decodeErr.Position()
	line := bytes.TrimSpace(bytes.Split(text, []byte("\n"))[row-1])
	return fmt.Errorf(`line %d: %.40q: %s (write key = "text", key = 5 or key = true, and save as UTF-8)`, row, line, reason)
}

func (d document) flatten(table string, tree map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(tree)) {
		key := table + usualSpelling(name)
		if inner, ok := tree[name].(map[string]any); ok {
			if err := d.flatten(key+".", inner); err != nil {
				return err
			}
			continue
		}
		if _, twice := d.values[key]; twice {
			return d.blame(key, errors.New("is set twice: remove one"))
		}
		d.values[key] = tree[name]
	}
	return nil
}

// annotate finds the line and the comments of each key in valid TOML.
func (d document) annotate(text []byte) {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(text)
	comment := func(node *unstable.Node) string { return strings.TrimSpace(string(node.Data)) }
	var table string
	var above strings.Builder
	line, counted := 1, uint32(0)
	for parser.NextExpression() {
		node := parser.Expression()
		if node.Kind == unstable.Comment {
			above.WriteString(comment(node) + "\n")
			continue
		}
		var parts []string
		for part := node.Key(); part.Next(); {
			parts = append(parts, string(part.Node().Data))
			at := part.Node().Raw.Offset
			line, counted = line+bytes.Count(text[counted:at], []byte("\n")), at
		}
		key := usualSpelling(strings.Join(parts, "."))
		if node.Kind == unstable.KeyValue {
			key = table + key
		} else {
			table = key + "."
		}
		found := note{above: above.String()}
		if next := node.Next(); next.Valid() {
			found.beside = " " + comment(next)
		}
		d.lines[key], d.notes[key] = line, found
		above.Reset()
	}
	d.notes[""] = note{above: above.String()}
}

// blame puts a key's line and name before an error.
func (d document) blame(key string, err error) error {
	if line, ok := d.lines[key]; ok {
		return fmt.Errorf("line %d: %.40q: %w", line, key, err)
	}
	return fmt.Errorf("%.40q: %w", key, err)
}

// assignment is the line `name = value`, without its end.
func assignment(name string, value any) string {
	line, _ := toml.Marshal(map[string]any{name: value}) // a binding's value is always TOML
	return strings.TrimSpace(string(line))
}
