// Package layout_test holds the packages to the directions in which they may import.
package layout_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	_ "snakeduel/internal/cli" // so that a change to the game makes the cached results stale
	_ "snakeduel/render/raylib"
)

const raylib = "github.com/gen2brain/raylib-go/raylib"

// values are the packages of plain values and pure logic, which any of the game's may reach.
var values = []string{"match", "internal/plain", "internal/yield", "internal/input", "internal/view"}

// mayReach lists what else of ours a package may import, directly or through others.
var mayReach = map[string][]string{
	"ai":                     {},
	"ai/review":              {"ai"},
	"ai/autopilot":           {"ai"},
	"internal/rulebook":      {},
	"internal/fileformat":    {},
	"internal/disk":          {"internal/fileformat"},
	"internal/replay":        {"internal/fileformat"},
	"internal/puzzle":        {"internal/replay", "internal/fileformat"},
	"internal/player":        {"ai", "ai/autopilot"},
	"internal/settings":      {"ai", "internal/rulebook", "internal/fileformat"},
	"internal/records":       {"ai", "ai/autopilot", "internal/player", "internal/replay", "internal/fileformat"},
	"internal/online":        {"internal/replay", "internal/fileformat"},
	"internal/online/qrcode": {"internal/online", "internal/replay", "internal/fileformat"},
	"internal/online/room":   {"internal/online", "internal/replay", "internal/fileformat"},
	"internal/online/socket": {"internal/online", "internal/replay", "internal/fileformat"},
	"internal/online/dial":   {"internal/online", "internal/online/socket", "internal/replay", "internal/fileformat"},
	"internal/online/server": {"internal/online", "internal/online/room", "internal/online/socket", "internal/replay", "internal/fileformat"},
	"internal/game":          {"ai", "ai/autopilot", "internal/online", "internal/player", "internal/replay", "internal/fileformat"},
	"internal/present":       {"ai", "ai/autopilot", "ai/review", "internal/online", "internal/game", "internal/player", "internal/replay", "internal/fileformat", "internal/rulebook"},
	"internal/app":           {"ai", "ai/autopilot", "ai/review", "internal/online", "internal/game", "internal/present", "internal/player", "internal/replay", "internal/fileformat", "internal/rulebook", "internal/settings", "internal/records", "internal/puzzle"},
	"internal/store":         {"ai", "ai/autopilot", "internal/player", "internal/replay", "internal/fileformat", "internal/rulebook", "internal/settings", "internal/records", "internal/puzzle", "internal/disk"},
	"internal/arena":         {"ai", "internal/replay", "internal/fileformat"},
	"internal/battlesnake":   {"ai"},
	"render/canvas":          {},
	"render/sound":           {},
	"render/gifstream":       {},
	"render/scene":           {"render/canvas"},
	"render":                 {"render/canvas", "render/scene", "render/sound", "render/gifstream"},
	"render/web":             {"render", "render/canvas", "render/scene", "render/sound", "render/gifstream"},
	"internal/site":          {},
	"render/raylib":          {"render", "render/canvas", "render/scene", "render/sound", "render/gifstream"},
}

// list gives one line of a go list template's output for each of the module's packages.
func list(t *testing.T, field string) map[string][]string {
	t.Helper()
	out, err := exec.Command("go", "list", "-tags", "x11", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "snakeduel/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	found := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		found[strings.TrimPrefix(words[0], "snakeduel/")] = words[1:]
	}
	return found
}

func TestImportDirections(t *testing.T) {
	reaches := list(t, "Deps")
	for _, name := range values {
		mayReach[name] = nil
	}
	for name, allowed := range mayReach {
		if _, exists := reaches[name]; !exists {
			t.Errorf("there is no package %s", name)
		}
		for _, path := range reaches[name] {
			ours, isOurs := strings.CutPrefix(path, "snakeduel/")
			if isOurs && !slices.Contains(values, ours) && !slices.Contains(allowed, ours) || path == raylib && name != "render/raylib" {
				t.Errorf("%s may not reach %s", name, path)
			}
		}
	}
	for _, path := range reaches["snakeduel"] {
		if strings.HasPrefix(path, "snakeduel/internal/tools") || strings.HasPrefix(path, "snakeduel/internal/testkit") {
			t.Errorf("the game contains %s", path)
		}
	}
}

func TestTheScreensNeedNoNetworkLibrary(t *testing.T) {
	for _, path := range list(t, "Deps")["internal/app"] {
		if path == "net" || path == "net/http" || strings.Contains(path, "websocket") {
			t.Errorf("app may not reach %s: a browser would have to download it", path)
		}
	}
}

func TestTheRulesTouchNothingOutside(t *testing.T) {
	for _, path := range list(t, "Imports")["match"] {
		if strings.HasPrefix(path, "snakeduel/") || slices.Contains([]string{"os", "io", "net", "math/rand", "math/rand/v2", "crypto/rand"}, path) {
			t.Errorf("match may not import %s: rules, seed and moves must decide everything", path)
		}
	}
}
