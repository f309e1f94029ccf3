//go:build !js

package web

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkRooms plays 64 rooms of eight people on 20 x 20 at a step each 100 ms. Each
// sends a ping and two turns a second, and one operation is 100 steps. The people are a
// second process, so that the server has only its own garbage to collect.
//
// A frame's delay counts from when its step was due until the server has handed it to the
// network. The earliest frame of each room is taken to be on time.
func BenchmarkRooms(b *testing.B) {
	const rooms, people, steps, tick = 64, 8, 100, 100 * time.Millisecond
	if url := os.Getenv("SNAKE_TEST_ROOMS"); url != "" {
		playRooms(b, url, rooms, people, steps, tick)
		return
	}
	level := lanes(b, people)

	var delays []time.Duration
	sent := 0
	for b.Loop() {
		var mu sync.Mutex
		offsets := map[string][]time.Duration{} // by room
		s, began := testServer(b, "-level", level), time.Now()
		web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			timed := &timedWriter{ResponseWriter: w, began: began, tick: tick, steps: steps}
			s.ServeHTTP(timed, r)
			mu.Lock()
			defer mu.Unlock()
			if timed.offsets != nil {
				offsets[r.URL.Path], sent = append(offsets[r.URL.Path], timed.offsets...), sent+timed.bytes
			}
		}))
		guests := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=^BenchmarkRooms$", "-test.benchtime=1x")
		guests.Env = append(os.Environ(), "SNAKE_TEST_ROOMS="+web.URL, "GOGC=off") // they share the server's cores
		out, err := guests.CombinedOutput()
		require.NoError(b, err, "%s", out)
		web.Close()
		for _, ofRoom := range offsets {
			earliest := slices.Min(ofRoom)
			for _, offset := range ofRoom {
				delays = append(delays, offset-earliest)
			}
		}
	}
	b.ReportMetric(float64(b.N*rooms*people*steps-len(delays)), "frames-missed")
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(sent)/float64(len(delays))/tick.Seconds(), "B/s/player")
}

// playRooms opens rooms on a server, and plays every seat for so many steps.
func playRooms(b *testing.B, url string, rooms, people, steps int, tick time.Duration) {
	transport := http.DefaultTransport.(*http.Transport)
	transport.MaxIdleConns, transport.MaxIdleConnsPerHost = rooms*people, rooms*people // as if each had a browser
	var playing sync.WaitGroup
	for range rooms {
		link := openRoom(b, url, fmt.Sprintf(`{"ruleset": "peaceful", "speed": "%v"}`, tick))
		var visitors []*client
		for seat := range people {
			visitors = append(visitors, visit(b, link, fmt.Sprint("P", seat)))
		}
		require.Equal(b, http.StatusOK, visitors[0].command("start", ""))
		for seat, v := range visitors {
			playing.Go(func() { playSeat(v, seat, steps) })
		}
		time.Sleep(tick / time.Duration(rooms)) // real rooms do not start in step
	}
	playing.Wait()
}

// A timedWriter notes when the frames of a round's first steps have been flushed.
type timedWriter struct {
	http.ResponseWriter
	began time.Time
	tick  time.Duration
	steps int

	step    int             // of the frame that is being sent, or 0
	offsets []time.Duration // from a steady beat
	bytes   int             // from the first of those frames to the last
}

func (w *timedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *timedWriter) Write(data []byte) (int, error) {
	w.step = stepOf(data)
	if w.step > w.steps {
		w.step, w.steps = 0, 0
	}
	if w.step > 0 || w.offsets != nil && w.steps > 0 {
		w.bytes += len(data)
	}
	return w.ResponseWriter.Write(data)
}

func (w *timedWriter) FlushError() error {
	err := http.NewResponseController(w.ResponseWriter).Flush()
	if w.step > 0 {
		w.offsets = append(w.offsets, time.Since(w.began)-time.Duration(w.step)*w.tick)
	}
	return err
}

// stepOf returns the step that an event shows, or 0. Decoding it all would cost more than sending it.
func stepOf(event []byte) int {
	_, rest, _ := bytes.Cut(event, []byte(`"moves":`))
	digits, _, _ := bytes.Cut(rest, []byte(","))
	step, _ := strconv.Atoi(string(digits))
	return step
}

// playSeat reads a stream for so many steps, and keeps its snake in its lane.
func playSeat(v *client, seat, steps int) {
	defer v.body.Close()
	var sending sync.WaitGroup
	defer sending.Wait()
	for v.events.Scan() {
		switch step := stepOf(v.events.Bytes()); {
		case step >= steps || bytes.Contains(v.events.Bytes(), []byte(`"phase":"over"`)):
			return
		case bytes.Contains(v.events.Bytes(), []byte(`"countdown":`)):
			sending.Go(func() { v.command("ping", "") })
		case step%10 == seat+1:
			sending.Go(func() { sidestep(v, step/10) })
		}
	}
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
		rows[2*seat+2] = ".>..................\n"
	}
	level := filepath.Join(t.TempDir(), "lanes.txt")
	require.NoError(t, os.WriteFile(level, []byte("wrap: yes\napples: 3\n"+strings.Join(rows, "")), 0o666))
	return level
}

func TestAPlayerInARoomGetsUnderTenKilobytesASecond(t *testing.T) {
	t.Parallel()
	const people, stepsASecond = 8, 10
	link := openRoom(t, listen(t, "-level", lanes(t, people)), `{"ruleset": "standard", "speed": "100ms"}`)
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
