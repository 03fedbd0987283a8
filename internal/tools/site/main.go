// Site builds the game for a browser: a page, and the compressed code that it loads.
//
// Usage: site TEMPLATE FOLDER
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"image/png"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"snakeduel/render/scene"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: site TEMPLATE FOLDER")
	}
	if err := build(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// page is what the template is told.
type page struct {
	File    string // of the code
	Size    int
	Runtime string // Go's own script, which must be of the release that compiled the code
	Icon    string
	Edition string // differs if anything else does
}

func build(templateFile, folder string) error {
	code, err := compile()
	if err != nil {
		return err
	}
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	blank, err := os.ReadFile(templateFile)
	if err != nil {
		return err
	}
	p := page{File: "game-" + digest(code) + ".wasm.gz", Size: len(code), Runtime: string(runtime), Icon: icon()}
	p.Edition = digest(fmt.Append(blank, p))
	var index bytes.Buffer
	if err := template.Must(template.New("").Parse(string(blank))).Execute(&index, p); err != nil {
		return err
	}
	earlier, _ := filepath.Glob(filepath.Join(folder, "game-*.wasm.gz")) // the pattern is valid
	for _, file := range earlier {
		err = errors.Join(err, os.Remove(file))
	}
	return errors.Join(err, os.MkdirAll(folder, 0o777),
		os.WriteFile(filepath.Join(folder, p.File), code, 0o666), os.WriteFile(filepath.Join(folder, "index.html"), index.Bytes(), 0o666))
}

// inlined is the packages in which frames and searches spend their time. Inlining in the others
// would add a tenth to the download.
var inlined = []string{"snakeduel/match", "snakeduel/ai/...", "snakeduel/render/canvas", "math/...", "syscall/js"}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "snakeduel-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears what is left
	out := filepath.Join(scratch, "game.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, "-gcflags=all=-l"}
	for _, packages := range inlined {
		args = append(args, "-gcflags="+packages+"=")
	}
	if _, err := goTool(append(args, "snakeduel/internal/browser")...); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	if code, err = joinSegments(code, blankHints); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(code)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

func goTool(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	return command.Output()
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func icon() string {
	var file bytes.Buffer
	_ = png.Encode(&file, scene.Icon(96)) // a buffer takes everything
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
}
