// Package layout_test holds the packages to the directions in which they may import.
package layout_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport has the game's packages. A sub-package counts as its parent.
var mayImport = map[string][]string{
	"match":  {},
	"ai":     {"match"},
	"input":  {"match"},
	"view":   {"match", "input"},
	"render": {"match", "input", "view", "raylib"},
}

// outside is what the match controller may not touch, so that rules, seed and moves decide everything.
var outside = []string{"os", "io", "net", "math/rand", "math/rand/v2", "crypto/rand"}

func owner(dir string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(dir, "internal/"), "/")
	return name
}

func allowed(from, imported string) bool {
	list, ofTheGame := mayImport[from]
	if strings.Contains(imported, "raylib-go") {
		return slices.Contains(list, "raylib")
	}
	if dir, ours := strings.CutPrefix(imported, "snakeduel/"); ours {
		return !ofTheGame || owner(dir) == from || slices.Contains(list, owner(dir))
	}
	return from != "match" || !slices.Contains(outside, imported)
}

func TestImportDirections(t *testing.T) {
	root, seen := os.DirFS("../../.."), map[string]bool{}
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := owner(path.Dir(name))
		seen[from] = true
		for _, spec := range file.Imports {
			if !allowed(from, strings.Trim(spec.Path.Value, `"`)) {
				t.Errorf("%s may not import %s", name, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for name := range mayImport {
		if !seen[name] {
			t.Errorf("there is no package %s", name)
		}
	}
}
