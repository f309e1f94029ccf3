//go:build !js

package web

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkRooms plays 50 rooms of four people on 20 x 20 at a step each 100 ms, with
// the clients in the same process. Each sends a ping and two turns a second, and
// one operation is 100 steps.
//
// A frame's lateness counts from when its step was due until a client has read it.
// The clients do not know the server's clock, so the earliest frame of each room
// is taken to be on time.
func BenchmarkRooms(b *testing.B) {
	const rooms, people, steps, tick = 50, 4, 100, 100 * time.Millisecond
	transport := http.DefaultTransport.(*http.Transport)
	defer func(idle, each int) { transport.MaxIdleConns, transport.MaxIdleConnsPerHost = idle, each }(transport.MaxIdleConns, transport.MaxIdleConnsPerHost)
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = rooms*people, rooms*people // as if each had a browser

	level := lanes(b, people)

	var mu sync.Mutex
	var lateness []time.Duration
	bytes := 0
	for b.Loop() {
		url := listen(b, "-level", level)
		var playing sync.WaitGroup
		for range rooms {
			link := openRoom(b, url, `{"ruleset": "peaceful", "speed": "100ms"}`)
			var visitors []*client
			for seat := range people {
				visitors = append(visitors, visit(b, link, fmt.Sprint("P", seat)))
			}
			require.Equal(b, http.StatusOK, visitors[0].command("start", ""))
			playing.Go(func() {
				late, size := playRoom(visitors, steps, tick)
				mu.Lock()
				defer mu.Unlock()
				lateness, bytes = append(lateness, late...), bytes+size
			})
			time.Sleep(tick / rooms) // real rooms do not start in step
		}
		playing.Wait()
	}
	b.ReportMetric(float64(b.N*rooms*people*steps-len(lateness)), "frames-missed")
	slices.Sort(lateness)
	b.ReportMetric(lateness[len(lateness)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(lateness[len(lateness)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(bytes)/float64(len(lateness))/tick.Seconds(), "B/s/player")
}

// playRoom returns the lateness of each frame, and the bytes that all of them took.
func playRoom(visitors []*client, steps int, tick time.Duration) (lateness []time.Duration, bytes int) {
	var mu sync.Mutex
	var playing sync.WaitGroup
	began := time.Now()
	for seat, v := range visitors {
		playing.Go(func() {
			defer v.body.Close()
			var sending sync.WaitGroup
			defer sending.Wait()
			for h, ok := v.next(); ok; h, ok = v.next() {
				if h.Changes == nil {
					continue
				}
				moves, _ := h.Changes["moves"].(float64)
				step := int(moves)
				if step == 0 {
					v.bytes = 0
					sending.Go(func() { v.command("ping", "") })
					continue
				}
				mu.Lock()
				lateness, bytes, v.bytes = append(lateness, time.Since(began)-time.Duration(step)*tick), bytes+v.bytes, 0
				mu.Unlock()
				if step >= steps || h.Changes["phase"] == "over" {
					return
				} else if step%10 == 2*seat {
					sending.Go(func() { sidestep(v, step/10) })
				}
			}
		})
	}
	playing.Wait()
	earliest := slices.Min(lateness)
	for i := range lateness {
		lateness[i] -= earliest
	}
	return lateness, bytes
}

// sidestep takes a snake to the other of its two rows, for the nth time.
func sidestep(v *client, n int) {
	v.command("turns", fmt.Sprintf(`"from": %d, "turns": [%q]`, 2*n, []string{"up", "down"}[n%2]))
	v.command("turns", fmt.Sprintf(`"from": %d, "turns": ["right"]`, 2*n+1))
	v.command("ping", "")
}

// lanes writes a level for so many people, and returns its path.
func lanes(t testing.TB, people int) string {
	// Each snake has two rows of its own, so all live to the end.
	rows := slices.Repeat([]string{"....................\n"}, 20)
	for seat := range people {
		rows[5*seat+2] = ".>..................\n"
	}
	level := filepath.Join(t.TempDir(), "lanes.txt")
	require.NoError(t, os.WriteFile(level, []byte("wrap: yes\napples: 3\n"+strings.Join(rows, "")), 0o666))
	return level
}

func TestAPlayerInARoomGetsUnderTenKilobytesASecond(t *testing.T) {
	t.Parallel()
	const people, stepsASecond = 4, 10
	link := openRoom(t, listen(t, "-level", lanes(t, people)), `{"ruleset": "peaceful", "speed": "100ms"}`)
	ann := visit(t, link, "Ann")
	for seat := 1; seat < people; seat++ {
		visit(t, link, fmt.Sprint("P", seat))
	}
	require.Equal(t, http.StatusOK, ann.command("start", ""))
	from := ann.until(func(m seen) bool { return m.Frame.Moves > 0 }).Frame.Moves
	ann.bytes = 0
	to := ann.until(func(m seen) bool { return m.Frame.Moves >= from+stepsASecond }).Frame.Moves
	perSecond := ann.bytes * stepsASecond / (to - from)
	t.Log(perSecond, "bytes a second")
	require.Less(t, perSecond, 10_000)
}
