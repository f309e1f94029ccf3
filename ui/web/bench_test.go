//go:build !js

package web

import (
	"slices"
	"sync"
	"testing"
	"time"
)

// BenchmarkFiftyGames runs 50 games for 100 ticks of 60ms each. Lateness is when
// a frame arrives, against a steady beat that passes through the earliest one.
// Each client also posts a command every fifth tick, and times its answer.
func BenchmarkFiftyGames(b *testing.B) {
	const tick = 60 * time.Millisecond
	url := listen(b, "-wrap", "-growth", "0", "-speed", tick.String())
	var mu sync.Mutex
	var lateness, response []time.Duration
	play := func() {
		c := connect(b, url)
		defer c.body.Close()
		var offsets, waits []time.Duration
		start := time.Now()
		c.post("command", "right")
		for move := 1; move <= 100; move++ {
			shown := c.until(func(m seen) bool { return m.Frame.Moves >= move }).Frame.Moves
			offsets = append(offsets, time.Since(start)-time.Duration(shown)*tick)
			if move%5 == 0 {
				sent := time.Now()
				c.post("command", "right")
				waits = append(waits, time.Since(sent))
			}
		}
		mu.Lock()
		defer mu.Unlock()
		response = append(response, waits...)
		for _, offset := range offsets {
			lateness = append(lateness, offset-slices.Min(offsets))
		}
	}
	for b.Loop() {
		var group sync.WaitGroup
		for range 50 {
			group.Go(play)
		}
		group.Wait()
	}
	for name, times := range map[string][]time.Duration{"late": lateness, "command": response} {
		slices.Sort(times)
		for unit, i := range map[string]int{"-p50-ms": len(times) / 2, "-p99-ms": len(times) * 99 / 100, "-max-ms": len(times) - 1} {
			b.ReportMetric(times[i].Seconds()*1000, name+unit)
		}
	}
}
