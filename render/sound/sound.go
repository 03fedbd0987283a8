// Package sound synthesises the game's sounds.
package sound

import (
	"encoding/binary"
	"math"

	"snakeduel/internal/view"
	"snakeduel/match"
)

const sampleRate = 22050

// note is a plucked tone, or a burst of noise. Times are in seconds.
type note struct {
	start, length float64
	pitch, slide  float64 // semitones from A4, and how many it moves by
	loudness      float64
	noise         bool
}

// The tunes keep to C major, so that they agree when they overlap.
const g3, c4, e4, g4, c5, e5, g5, c6, e6, g6, c7 = -14, -9, -5, -2, 3, 7, 10, 15, 19, 22, 27

var tunes = [view.CueKinds][]note{
	view.Moved:   {{length: 0.05, pitch: g5, loudness: 0.2}},
	view.Chose:   {{length: 0.07, pitch: g5, loudness: 0.25}, {start: 0.05, length: 0.12, pitch: c6, loudness: 0.25}},
	view.Refused: {{length: 0.1, pitch: e4, loudness: 0.35}, {start: 0.1, length: 0.16, pitch: c4, loudness: 0.35}},
	view.Counted: {{length: 0.18, pitch: c5, loudness: 0.4}},
	view.Went:    {{length: 0.4, pitch: c6, loudness: 0.35}, {length: 0.4, pitch: g5, loudness: 0.2}},
	view.Ate:     {{length: 0.04, loudness: 0.3, noise: true}, {start: 0.02, length: 0.14, pitch: c5, slide: 7, loudness: 0.45}},
	view.AteGolden: {
		{length: 0.04, loudness: 0.3, noise: true}, {start: 0.02, length: 0.12, pitch: g5, loudness: 0.3}, {start: 0.08, length: 0.12, pitch: c6, loudness: 0.3},
		{start: 0.14, length: 0.14, pitch: e6, loudness: 0.28}, {start: 0.2, length: 0.45, pitch: g6, loudness: 0.25}, {start: 0.2, length: 0.45, pitch: c6, loudness: 0.15},
	},
	view.TookIce: { // glass, falling and slowing
		{length: 0.15, pitch: c7, loudness: 0.22}, {start: 0.05, length: 0.2, pitch: g6, loudness: 0.22}, {start: 0.13, length: 0.25, pitch: e6, loudness: 0.22},
		{start: 0.25, length: 0.55, pitch: c6, slide: -12, loudness: 0.3}, {length: 0.3, loudness: 0.12, noise: true},
	},
	view.TookStone: { // blocks set down
		{length: 0.09, pitch: g3, slide: -5, loudness: 0.45}, {length: 0.05, loudness: 0.3, noise: true},
		{start: 0.09, length: 0.09, pitch: g3, slide: -5, loudness: 0.45}, {start: 0.09, length: 0.05, loudness: 0.3, noise: true},
		{start: 0.18, length: 0.22, pitch: c4, slide: -12, loudness: 0.5}, {start: 0.18, length: 0.12, loudness: 0.3, noise: true},
	},
	view.TookCrown: { // a fanfare
		{length: 0.09, pitch: g4, loudness: 0.35}, {start: 0.09, length: 0.09, pitch: g4, loudness: 0.35},
		{start: 0.18, length: 0.5, pitch: c5, loudness: 0.28}, {start: 0.18, length: 0.5, pitch: e5, loudness: 0.2}, {start: 0.18, length: 0.5, pitch: g5, loudness: 0.18},
	},
	view.GoldenAnnounced: {{length: 0.3, pitch: e6, loudness: 0.2}, {start: 0.16, length: 0.45, pitch: c6, loudness: 0.22}},
	view.GoldenCame:      {{length: 0.08, pitch: c6, slide: 7, loudness: 0.2}, {start: 0.07, length: 0.4, pitch: g6, loudness: 0.22}},
	view.PickupCame:      {{length: 0.09, pitch: g4, slide: 12, loudness: 0.3}, {start: 0.08, length: 0.12, pitch: c5, slide: 12, loudness: 0.25}},
	view.Thawed:          {{length: 0.06, loudness: 0.25, noise: true}, {start: 0.03, length: 0.2, pitch: c6, slide: 12, loudness: 0.18}},
	view.BrokeStone:      {{length: 0.07, pitch: c4, slide: -7, loudness: 0.35}, {length: 0.08, loudness: 0.35, noise: true}, {start: 0.07, length: 0.18, loudness: 0.25, noise: true}},
	view.Jumped:          {{length: 0.12, pitch: g5, slide: -19, loudness: 0.28}, {start: 0.09, length: 0.18, pitch: c4, slide: 24, loudness: 0.3}},
	view.OvertimeNear:    {{length: 0.2, pitch: g4, loudness: 0.4}, {start: 0.25, length: 0.2, pitch: g4, loudness: 0.4}},
	view.OvertimeBegan: {
		{length: 0.25, pitch: c4, loudness: 0.4}, {start: 0.14, length: 0.25, pitch: g4, loudness: 0.35},
		{start: 0.28, length: 0.7, pitch: c5, slide: 1, loudness: 0.35},
	},
	view.Crashed: {{length: 0.3, pitch: -18, slide: -14, loudness: 0.55}, {length: 0.1, loudness: 0.4, noise: true}, {start: 0.22, length: 0.35, loudness: 0.3, noise: true}},
	view.Won: {
		{start: 0.55, length: 0.2, pitch: c5, loudness: 0.3}, {start: 0.66, length: 0.2, pitch: e5, loudness: 0.3},
		{start: 0.77, length: 0.2, pitch: g5, loudness: 0.3}, {start: 0.88, length: 0.7, pitch: c6, loudness: 0.3},
		{start: 0.88, length: 0.7, pitch: e5, loudness: 0.15},
	},
	view.Lost: {
		{start: 0.55, length: 0.25, pitch: g4, loudness: 0.35}, {start: 0.75, length: 0.25, pitch: e4, loudness: 0.35},
		{start: 0.95, length: 0.65, pitch: c4, slide: -1, loudness: 0.4},
	},
}

func ratio(semitones float64) float64 { return math.Exp2(semitones / 12) }

// Pitch is the speed at which to play a cue's sound: a bite climbs a pentatonic scale with the level.
func Pitch(cue view.Cue) float32 {
	scale := [...]float64{0, 2, 4, 7, 9, 12, 14, 16}
	return float32(ratio(scale[min(max(cue.Level-1, 0), len(scale)-1)]))
}

// Samples is a cue's sound, from -1 to 1.
func Samples(kind view.CueKind) (samples []float64) {
	for _, n := range tunes[kind] {
		from, count := int(n.start*sampleRate), int(n.length*sampleRate)
		samples = append(samples, make([]float64, max(from+count-len(samples), 0))...)
		n.addTo(samples[from : from+count])
	}
	return samples
}

func (n note) addTo(samples []float64) {
	const attack = 0.004 * sampleRate // without it a note would start with a click
	var random match.Random
	var phase, rumble float64
	step, bend := 2*math.Pi*440*ratio(n.pitch)/sampleRate, ratio(n.slide/float64(len(samples)))
	for i := range samples {
		left := 1 - float64(i)/float64(len(samples))
		phase, step = phase+step, step*bend
		sin, cos := math.Sincos(phase)
		value := 0.8 * sin * (1 + 0.7*left*cos) // the octave above fades first, as a string's does
		if n.noise {
			rumble += (float64(random.IntN(2001)-1000)/1000 - rumble) * (0.1 + 0.4*left)
			value = rumble
		}
		samples[i] += value * n.loudness * left * left * min(float64(i)/attack, 1)
	}
}

// WAV is Samples as a file of 16-bit mono.
func WAV(kind view.CueKind) []byte {
	samples, le := Samples(kind), binary.LittleEndian
	size := uint32(2 * len(samples))
	file := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	for _, field := range []uint32{16, 1<<16 | 1, sampleRate, 2 * sampleRate, 16<<16 | 2} {
		file = le.AppendUint32(file, field)
	}
	file = le.AppendUint32(append(file, "data"...), size)
	for _, sample := range samples {
		file = le.AppendUint16(file, uint16(int16(sample*math.MaxInt16)))
	}
	return file
}
