package arena

import (
	"context"
	"runtime"
	"time"
)

// A timer tells a search when to stop. It reads the clock and does not wait to
// be told, because in WebAssembly no timer fires while a goroutine is busy.
type timer struct {
	ctx     context.Context
	stop    time.Time // zero for never
	pause   time.Time // when other goroutines next get a go
	work    int       // since the clock was read, in cells
	expired bool
}

const workBetweenReadings = 4096

func newTimer(ctx context.Context, fixedDepth bool) timer {
	const usualTime, leastMargin, mostMargin = 100 * time.Millisecond, time.Millisecond / 2, 20 * time.Millisecond
	t := timer{ctx: ctx}
	if deadline, ok := ctx.Deadline(); ok {
		t.stop = deadline.Add(-min(max(time.Until(deadline)/10, leastMargin), mostMargin))
	} else if !fixedDepth {
		t.stop = time.Now().Add(usualTime)
	}
	return t
}

// spend notes some work, and reports whether there is time for more.
func (t *timer) spend(cells int) bool {
	t.work += cells
	if t.work >= workBetweenReadings {
		t.read()
	}
	return !t.expired
}

func (t *timer) read() {
	const share = 100 * time.Microsecond
	now := time.Now()
	if now.After(t.pause) {
		// Go lets a busy goroutine run for 10 ms. With many games at once, a search
		// would wait for its next go until long after its deadline.
		runtime.Gosched()
		now = time.Now()
		t.pause = now.Add(share)
	}
	t.work = 0
	t.expired = t.ctx.Err() != nil || !t.stop.IsZero() && !now.Before(t.stop)
}
