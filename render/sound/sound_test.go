package sound_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"snakeduel/internal/view"
	"snakeduel/render/sound"
)

func TestEverySoundIsAudibleAndClean(t *testing.T) {
	for kind := range view.CueKinds {
		samples := sound.Samples(kind)
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 0.1 || peak > 0.95 {
			t.Errorf("cue %d peaks at %.2f", kind, peak)
		}
		if edge := max(math.Abs(samples[0]), math.Abs(samples[len(samples)-1])); edge > 0.001 {
			t.Errorf("cue %d would click: it starts or ends at %.4f", kind, edge)
		}
		file := sound.WAV(kind)
		if riff, data := binary.LittleEndian.Uint32(file[4:]), binary.LittleEndian.Uint32(file[40:]); int(riff) != len(file)-8 || int(data) != 2*len(samples) {
			t.Errorf("cue %d: a file of %d bytes claims %d, with %d of samples", kind, len(file), riff, data)
		}
	}
}

func TestABiteRisesWithTheLevel(t *testing.T) {
	for level := 2; level <= 8; level++ {
		if sound.Pitch(view.Cue{Kind: view.Ate, Level: level}) <= sound.Pitch(view.Cue{Kind: view.Ate, Level: level - 1}) {
			t.Errorf("level %d is no higher than the one before", level)
		}
	}
}

func TestNoTwoCuesSoundAlike(t *testing.T) {
	heard := map[string]view.CueKind{}
	for kind := range view.CueKinds {
		file := string(sound.WAV(kind))
		if other, ok := heard[file]; ok {
			t.Errorf("cue %d sounds as cue %d does", kind, other)
		}
		heard[file] = kind
	}
}
