package online

import (
	"strings"
	"testing"
)

func TestALinkIsReadAsPeopleGiveIt(t *testing.T) {
	for text, want := range map[string]string{
		"http://192.168.1.20:7453/K7M2Q9XD":            "http://192.168.1.20:7453/K7M2Q9XD",
		"\t192.168.1.20:7453/k7m2-q9xd\r\n":            "http://192.168.1.20:7453/K7M2Q9XD",
		"<HTTPS://example.org/snake/oIl2Q9XD/?a=b#c>.": "https://example.org/snake/0112Q9XD",
		"\ufeffhttp://[::1]:80/K7M2Q9XD":               "http://[::1]:80/K7M2Q9XD",
	} {
		if link, err := ParseLink(text); err != nil || link.String() != want {
			t.Errorf("%q gave %v, %v", text, link, err)
		}
	}
	for _, text := range []string{"", "K7M2Q9XD", "http://host", "host/K7M2Q9X", "host/K7M2U9XD", "ftp://host/K7M2Q9XD", "http://a:b@host/K7M2Q9XD", strings.Repeat("h", 300) + "/K7M2Q9XD"} {
		if link, err := ParseLink(text); err == nil {
			t.Errorf("%q gave %v", text, link)
		}
	}
}

func TestEachCharacterOfACodeHasFiveRandomBits(t *testing.T) {
	seen := map[[2]int]bool{}
	for range 2000 {
		for at, c := range NewCode() {
			seen[[2]int{at, int(c)}] = true
		}
	}
	if len(seen) != 8*32 {
		t.Errorf("%d pairs of place and character", len(seen))
	}
}

func FuzzParseLink(f *testing.F) {
	f.Add("https://example.org:8/a%20b/k7m2q9xd/")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := ParseLink(text); err == nil {
			if again, err := ParseLink(link.String()); err != nil || again != link {
				t.Errorf("%v came back as %v, %v", link, again, err)
			}
		}
	})
}
