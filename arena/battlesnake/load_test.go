package battlesnake_test

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
)

// busyBot steps the game until its context ends. It checks that after every 256
// steps, and yields the processor there if it is polite.
func busyBot(polite bool) arena.Bot {
	return arena.BotFunc(func(ctx context.Context, g arena.Game, me int) snake.Direction {
		for ctx.Err() == nil {
			for range 256 {
				g.Step()
			}
			if polite {
				runtime.Gosched()
			}
		}
		return g.Snake(me).Heading()
	})
}

// A meter is a context that counts how often a bot asks it for the time, which a
// search does after each fixed amount of work.
type meter struct {
	context.Context
	work *atomic.Int64
}

func (m meter) Err() error {
	m.work.Add(1)
	return m.Context.Err()
}

// lineCounter counts the lines of a log.
type lineCounter struct{ atomic.Int64 }

func (c *lineCounter) Write(p []byte) (int, error) {
	c.Add(1)
	return len(p), nil
}

// BenchmarkUnderLoad has a server play 100 games at once over HTTP, all in the same
// position, with the official timeout. One iteration is a move in each game.
//
// An answer is late if the client has it after the timeout, and a fallback if the
// server moved for the bot. The least share is the work done for the worst served
// game, where 1 is the mean.
func BenchmarkUnderLoad(b *testing.B) {
	for _, c := range []struct {
		name   string
		newBot func() arena.Bot
	}{
		{"strong", func() arena.Bot { return &arena.Strong{} }},
		{"yielding", func() arena.Bot { return busyBot(true) }},
		{"unyielding", func() arena.Bot { return busyBot(false) }},
	} {
		b.Run(c.name, func(b *testing.B) { benchmarkLoad(b, c.newBot) })
	}
}

func benchmarkLoad(b *testing.B, newBot func() arena.Bot) {
	const games, timeout = 100, 500 * time.Millisecond
	var (
		work      [games]atomic.Int64
		bots      atomic.Int64
		fallbacks lineCounter
	)
	server := httptest.NewUnstartedServer(battlesnake.Handler(battlesnake.Info{}, func() arena.Bot {
		bot, work := newBot(), &work[bots.Add(1)-1]
		return arena.BotFunc(func(ctx context.Context, g arena.Game, me int) snake.Direction {
			return bot.Move(meter{ctx, work}, g, me)
		})
	}))
	server.Config.ErrorLog = log.New(&fallbacks, "", 0)
	server.Start()
	defer server.Close()
	client := server.Client()
	client.Transport.(*http.Transport).MaxIdleConnsPerHost = games

	g := newGame(b, 4)
	latencies := make([][]time.Duration, games)
	var playing sync.WaitGroup
	b.ResetTimer()
	for game := range games {
		body := request(b, strconv.Itoa(game), g, 0)
		playing.Go(func() {
			for range b.N {
				sent := time.Now()
				response, err := client.Post(server.URL+"/move", "application/json", strings.NewReader(body))
				if err != nil || response.StatusCode != http.StatusOK {
					b.Error("the move failed:", response, err)
					return
				}
				io.Copy(io.Discard, response.Body)
				response.Body.Close()
				latencies[game] = append(latencies[game], time.Since(sent))
			}
		})
	}
	playing.Wait()
	if b.Failed() {
		return
	}

	answers := slices.Sorted(slices.Values(slices.Concat(latencies...)))
	inTime, _ := slices.BinarySearch(answers, timeout)
	least, total := work[0].Load(), int64(0)
	for game := range work {
		least = min(least, work[game].Load())
		total += work[game].Load()
	}
	b.ReportMetric(100*float64(len(answers)-inTime)/float64(len(answers)), "%late")
	b.ReportMetric(100*float64(fallbacks.Load())/float64(len(answers)), "%fallback")
	b.ReportMetric(float64(slices.Max(answers).Milliseconds()), "slowest-ms")
	b.ReportMetric(float64(least*games)/float64(total), "least-share")
}

// The boards differ so that the games can share nothing, and the requests have as
// much text as the server might be tempted to keep.
func TestWhatAServerHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("it lays out many large boards")
	}
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	r := newRig(t, battlesnake.Info{}, nil)
	r.handler = battlesnake.Handler(battlesnake.Info{}, func() arena.Bot { return arena.Easy{} })
	for n := range 48 {
		r.post("/start", sample(t, "game-1", strconv.Itoa(n), `"width": 5`, `"width": 256`, `"height": 4`, `"height": `+strconv.Itoa(256-n%2),
			`"map": "standard"`, `"map": "`+strings.Repeat("m", 1<<20)+`"`))
	}
	held := (heap() - before) >> 20
	t.Logf("it holds %d MiB", held)
	assert.Less(t, held, int64(64))
	runtime.KeepAlive(r)
}
