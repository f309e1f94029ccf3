//go:build ignore

// This program makes the sounds in assets. Run it with go generate.
package main

import (
	"encoding/binary"
	"log"
	"math"
	"os"
)

const rate = 11025 // samples a second

// A note glides from one pitch to another, in hertz, and dies away.
type note struct{ from, to, seconds float64 }

// sounds has the notes for each event.
var sounds = map[string][]note{
	"ate":     {{880, 880, 0.06}, {1319, 1319, 0.18}},
	"flipped": {{300, 620, 0.07}, {620, 400, 0.07}},
	"pushed":  {{150, 90, 0.12}},
	"opened":  {{294, 294, 0.06}, {440, 440, 0.12}},
	"closed":  {{262, 262, 0.05}, {175, 150, 0.12}},
	"died":    {{900, 500, 0.07}, {330, 110, 0.35}},
	"won":     {{587, 587, 0.11}, {740, 740, 0.11}, {880, 880, 0.11}, {1175, 1175, 0.45}},
}

func main() {
	for event, notes := range sounds {
		var samples []int16
		for _, n := range notes {
			samples = append(samples, n.samples()...)
		}
		if err := os.WriteFile("assets/"+event+".wav", wav(samples), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

func (n note) samples() []int16 {
	samples := make([]int16, int(n.seconds*rate))
	phase := 0.0
	for i := range samples {
		done := float64(i) / float64(len(samples))
		phase += 2 * math.Pi * (n.from + (n.to-n.from)*done) / rate
		loudness := min(float64(i)/40, 1) * (1 - done) * (1 - done) // a sudden start would click
		samples[i] = int16(7000 * loudness * (math.Sin(phase) + 0.4*math.Sin(2*phase) + 0.2*math.Sin(3*phase)))
	}
	return samples
}

// wav returns a WAVE file with one channel of 16 bits.
func wav(samples []int16) (file []byte) {
	const pcm, channels, width = uint16(1), uint16(1), 2
	size := uint32(width * len(samples))
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVE"),
		[]byte("fmt "), uint32(16), pcm, channels, uint32(rate), uint32(width * rate), uint16(width), uint16(8 * width),
		[]byte("data"), size, samples,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, field) // every field has a fixed size
	}
	return file
}
