package replay

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
)

// versionOneOrder has the keys of a match in the order in which version 1 summed them.
type versionOneOrder struct {
	Rules struct {
		Preset  any `json:"preset"`
		Size    any `json:"size"`
		Wrap    any `json:"wrap"`
		Map     any `json:"map"`
		Lengths any `json:"lengths"`
		Apples  any `json:"apples"`
		Pace    struct {
			Start any `json:"start"`
			Step  any `json:"step"`
			Every any `json:"every"`
			Floor any `json:"floor"`
		} `json:"pace"`
		Overtime any `json:"overtime"`
		Rounds   any `json:"rounds"`
	} `json:"rules"`
	Seed   any         `json:"seed"`
	Names  any         `json:"names"`
	Rounds []roundFile `json:"rounds"`
}

// checksum sums a match as encoding/json writes it again, with sorted keys since version 2. So
// white space, escapes and the order of keys do not count.
func checksum(version int, match json.RawMessage) string {
	var values any = new(any)
	if version == 1 {
		values = new(versionOneOrder)
	}
	if json.Unmarshal(match, values) != nil {
		return "unreadable"
	}
	text, _ := json.Marshal(values) // what JSON held, it can hold
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))
}
