package battlesnake

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"

	"github.com/tidwall/gjson"
)

func withoutBOM(body []byte) []byte { return bytes.TrimPrefix(body, []byte("\ufeff")) }

// checkJSON says where a body stops being JSON. It builds nothing.
func checkJSON(body []byte) error {
	if err := json.Unmarshal(withoutBOM(body), new(anyJSON)); err != nil {
		return fmt.Errorf("malformed JSON: %w", err)
	}
	return nil
}

type anyJSON struct{}

func (anyJSON) UnmarshalJSON([]byte) error { return nil }

// either is the field with that name, or else the one with another.
func either(value gjson.Result, name, other string) gjson.Result {
	if field := value.Get(name); field.Exists() {
		return field
	}
	return value.Get(other)
}

// list is an array, which the API of 2018 wraps as {"data":[...]}. Anything else is empty.
func list(value gjson.Result) gjson.Result {
	if value.IsObject() {
		value = value.Get("data")
	}
	if !value.IsArray() {
		return gjson.Result{}
	}
	return value
}

// within reads a number, quoted or not, and brings it into a range.
func within(value gjson.Result, low, high, absent int) int {
	if value.Type == gjson.String {
		value = gjson.Parse(value.Str)
	}
	if value.Type != gjson.Number || math.IsNaN(value.Num) {
		return absent
	}
	return int(min(max(value.Num, float64(low)), float64(high)))
}
