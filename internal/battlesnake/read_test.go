package battlesnake

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestReadDuels(t *testing.T) {
	duel := string(corneredBody(nil))
	var indented bytes.Buffer
	must(t, json.Indent(&indented, corneredBody(nil), "", "\t"))
	three := string(situations["a third snake's body"].body())
	large := `"` + strings.Repeat("x", maxBody-2) + `"`
	for _, c := range []struct{ text, want string }{
		{"", "0 duels, 0 skipped"},
		{indented.String() + "\r\n\r\n" + duel, "2 duels, 0 skipped"},
		{`{"id":"g"}` + "\n" + three + "\n" + duel + "\n" + `{"isDraw":false}` + "\n", "1 duels, 3 skipped"},
		{duel + large + large + duel, "2 duels, 2 skipped"},
		{duel + "\n" + strings.Repeat("[", 9) + large + "," + large, "line 2: a value is over 1 MiB"},
		{duel + "\n\n" + indented.String()[:99], "line 3: malformed JSON: unexpected EOF"},
		{duel + "\n}\n" + duel, "line 2: malformed JSON: invalid character '}'"},
		{duel + duel + duel, "more than 2 duels"},
	} {
		duels, skipped, err := ReadDuels(strings.NewReader(c.text), 2)
		got := fmt.Sprintf("%d duels, %d skipped", len(duels), skipped)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
