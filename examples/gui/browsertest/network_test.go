package browsertest

import (
	"bytes"
	"context"
	"math/rand/v2"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A network is a proxy on loopback with a given round trip, and 30 ms of jitter each way.
// Each connection keeps its order, as in TCP, so only requests can cross.
type network struct {
	url      string
	oneWay   time.Duration
	holdTurn atomic.Bool // the next turn is held back until a later one has passed
	released chan struct{}
	down     atomic.Bool

	mu     sync.Mutex
	random *rand.Rand
	open   []net.Conn
}

func newNetwork(t *testing.T, server string, roundTrip time.Duration) *network {
	target, err := url.Parse(server)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	n := &network{url: "http://" + listener.Addr().String() + "/", released: make(chan struct{}, 1), random: rand.New(rand.NewPCG(1, 2))}
	n.oneWay = roundTrip / 2
	t.Cleanup(func() {
		listener.Close()
		n.cut()
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target.Host)
			if err != nil || n.down.Load() {
				near.Close()
				continue
			}
			n.mu.Lock()
			n.open = append(n.open, near, far)
			n.mu.Unlock()
			go n.carry(t.Context(), near, far)
			go n.carry(t.Context(), far, near)
		}
	}()
	return n
}

// cut breaks every connection, and refuses new ones until down is cleared.
func (n *network) cut() {
	n.down.Store(true)
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, conn := range n.open {
		conn.Close()
	}
}

type packet struct {
	data []byte
	due  time.Time
}

func (n *network) carry(ctx context.Context, from, to net.Conn) {
	packets := make(chan packet, 1024)
	go func() {
		defer to.Close()
		for p := range packets {
			time.Sleep(time.Until(p.due))
			isTurn := bytes.Contains(p.data, []byte(`"turns":[`))
			if isTurn && n.holdTurn.CompareAndSwap(true, false) {
				isTurn = false
				select {
				case <-n.released:
					time.Sleep(50 * time.Millisecond)
				case <-ctx.Done():
				}
			}
			to.Write(p.data)
			if isTurn && len(n.released) == 0 {
				n.released <- struct{}{}
			}
		}
	}()
	defer close(packets)
	for {
		data := make([]byte, 32<<10)
		size, err := from.Read(data)
		if err != nil {
			return
		}
		n.mu.Lock()
		delay := n.oneWay - 15*time.Millisecond + time.Duration(n.random.Int64N(int64(30*time.Millisecond)))
		n.mu.Unlock()
		packets <- packet{data[:size], time.Now().Add(delay)}
	}
}

func TestAGameSurvivesACutOfASecond(t *testing.T) {
	server, _ := stock.serve(t)
	n := newNetwork(t, server, 80*time.Millisecond)
	p := open(t, n.url, "")
	p.playRing()
	n.cut()
	p.see("#overlay", "Not connected")
	time.Sleep(time.Second)
	n.down.Store(false)
	p.see("#overlay", "Paused")
	p.see("#score", "^1$")
	before := p.moves()
	p.key("ArrowRight", "")
	p.see("#overlay", "^$")
	assert.True(t, strings.HasPrefix(p.moves(), before), "the same game goes on")
}

// A turn that waited for the answer to the one before would come two steps late.
func TestTwoQuickTurnsMakeAUTurnOnASlowNetwork(t *testing.T) {
	server, _ := stock.serve(t, "-wrap", "-apples", "0", "-speed", "100ms")
	n := newNetwork(t, server, 250*time.Millisecond)
	p := open(t, n.url, "")
	for _, overtaken := range []bool{false, true} {
		p.key("ArrowRight", "")
		p.see("#overlay", "^$")
		time.Sleep(time.Second)
		for len(n.released) > 0 {
			<-n.released
		}
		n.holdTurn.Store(overtaken)
		p.eval(`["ArrowUp", "ArrowLeft"].map((code) => dispatchEvent(new KeyboardEvent("keydown", {code})))`)
		time.Sleep(time.Second)
		assert.Regexp(t, `^[^UL]*UL[^U]*$`, p.moves(), "overtaken: %v", overtaken)
		p.click("#restart")
		p.see("#overlay", "Ready")
	}
}
