package room

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	tick      = 100 * time.Millisecond
	countdown = 3 * session.Beat
)

// Going straight on, the first snake hits a wall at its third move, and the second at its sixth.
var app = ui.App{
	Keys: map[string]string{"speed": tick.String()},
	Levels: fstest.MapFS{
		"lanes":  {Data: []byte("apples: 0\n.....>..\n........\n........\n........\n..>.....\n........")},
		"wide":   {Data: []byte("size: 20x20\nwrap: yes")},
		"tracks": {Data: []byte("wrap: yes\nreach: any\napples: 0\n.>....\n######\n.>....\n######")},
		"tiny":   {Data: []byte("size: 2x2\nlength: 1")},
		"narrow": {Data: []byte("size: 3x3\nlength: 1")},
	},
	Players: []ui.Player{{Name: "sleepy", New: func() arena.Bot { return sleepy{} }}},
	Rulesets: []ui.Ruleset{{Name: "walkover", Options: []arena.Option{
		arena.WithRules(arena.Rule{Name: "walkover", Start: func(g arena.Game) arena.Game { return g.Win(0) }}),
	}}},
}

// A sleepy bot takes a while to start.
type sleepy struct{ arena.Easy }

func (sleepy) End(context.Context, arena.Game, int) {}

func (sleepy) Start(context.Context, arena.Game, int) error {
	time.Sleep(time.Second)
	return nil
}

// inRoom runs a test on a made-up clock, and then waits for the room to close.
func inRoom(t *testing.T, level string, test func(*testing.T, *Room)) {
	synctest.Test(t, func(t *testing.T) {
		checked, err := setup.NewApp(app)
		require.NoError(t, err)
		first, err := checked.Check(setup.Choice{Seed: "1"})
		require.NoError(t, err)
		var hall Hall
		id, err := hall.Open(first, Settings{Level: level})
		require.NoError(t, err)
		r, err := hall.Find(id)
		require.NoError(t, err)
		t.Cleanup(func() {
			time.Sleep(emptyWait + 2*time.Second)
			_, err := hall.Find(id)
			assert.ErrorIs(t, err, ErrGone)
		})
		test(t, r)
	})
}

// A guest reads a line, and pings as a page does.
type guest struct {
	*testing.T
	room   *Room
	line   *Line
	freeze func()

	mu    sync.Mutex
	state State
	view  match.View
	ended error
}

func join(t *testing.T, r *Room, ticket Ticket) *guest {
	line, err := r.Join(ticket)
	require.NoError(t, err)
	ctx, freeze := context.WithCancel(t.Context())
	g := &guest{T: t, room: r, line: line, freeze: freeze}
	go func() {
		for err := error(nil); err == nil; {
			var u Update
			u, err = line.Next(ctx)
			g.mu.Lock()
			if g.ended = err; u.State != nil {
				g.state = *u.State
			}
			if u.View != nil {
				g.view = *u.View
			}
			g.mu.Unlock()
		}
	}()
	go func() {
		for ctx.Err() == nil && g.do(Command{Do: "ping"}) != ErrNoSeat {
			time.Sleep(time.Second)
		}
	}()
	return g
}

func (g *guest) do(c Command) error {
	c.Key = g.line.Key
	return g.room.Do(c)
}

func (g *guest) sees() (State, match.View) {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.state, g.view
}

// roll spells who is there, like "Ann host 1, Bob away 0".
func (g *guest) roll() (text string) {
	state, v := g.sees()
	for _, p := range state.People {
		wins := 0
		if p.Seat != match.Nobody {
			wins = v.Players[p.Seat].Wins
		}
		text += fmt.Sprint(", ", p.Name, map[bool]string{true: " host"}[p.Host], map[bool]string{true: " away"}[p.Away], " ", wins)
	}
	return text[2:]
}

func (g *guest) replay() arena.Replay {
	var file bytes.Buffer
	require.NoError(g, g.room.WriteReplay(&file))
	replay, err := arena.LoadReplay(&file)
	require.NoError(g, err)
	return replay
}

func TestEveryoneSeesOneGameFromTheirOwnSide(t *testing.T) {
	inRoom(t, "lanes", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: " Ann "}), join(t, r, Ticket{Name: "<b>"})
		assert.NoError(t, bob.do(Command{Do: "turns", Turns: Turns{Names: []string{"up"}}}))
		for _, c := range []Command{{Do: "start"}, {Do: "stop"}, {Do: "set"}, {Do: "remove", Who: 1}} {
			assert.ErrorIs(t, bob.do(c), ErrNotHost)
		}
		assert.Error(t, ann.do(Command{Do: "pause"}))
		assert.ErrorIs(t, r.WriteReplay(new(bytes.Buffer)), match.ErrNotPlayed)
		time.Sleep(time.Second)
		_, v := bob.sees()
		assert.Equal(t, play.Ready, v.Phase, "only the host starts a round")

		for round := 1; round <= 2; round++ {
			require.NoError(t, ann.do(Command{Do: "start"}))
			assert.Error(t, ann.do(Command{Do: "set"}))
			_, v = bob.sees()
			assert.Equal(t, []int{3, round}, []int{v.Countdown, v.Round})
			time.Sleep(countdown + time.Second)
		}
		_, hers := ann.sees()
		_, his := bob.sees()
		assert.Equal(t, []string{"<b> won. You hit a wall.", "You won! Ann hit a wall."}, []string{hers.Ending, his.Ending})
		assert.Equal(t, hers.Picture, his.Picture)
		assert.Equal(t, []any{true, 2}, []any{his.You == 1, hers.Players[1].Wins})
		assert.Equal(t, "Ann host 0, <b> 2", ann.roll())
		assert.Equal(t, []string{"Ann", "<b>"}, ann.replay().Names)
	})
}

func TestTurnsKeepTheirOrderWhenRequestsCross(t *testing.T) {
	inRoom(t, "lanes", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob"})
		require.NoError(t, ann.do(Command{Do: "start"}))
		time.Sleep(countdown + 2*tick - time.Microsecond) // just before the second step
		require.NoError(t, bob.do(Command{Do: "turns", Turns: Turns{Names: []string{"up", "left"}}}))
		time.Sleep(tick)
		require.NoError(t, bob.do(Command{Do: "turns", Turns: Turns{Names: []string{"up"}}}))
		time.Sleep(time.Second)
		const straight = snake.Straight
		assert.Equal(t, [][]snake.Direction{{straight, straight}, {straight, snake.Up}, {straight, snake.Left}}, ann.replay().Moves)
	})
}

func TestABotStandsInForOneWhoIsAway(t *testing.T) {
	inRoom(t, "lanes", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob"})
		state, _ := ann.sees()
		_, err := r.Join(Ticket{Token: state.Token, IfAway: true})
		assert.ErrorIs(t, err, ErrNoSeat)
		require.NoError(t, ann.do(Command{Do: "start"}))
		ann.line.Close()
		time.Sleep(countdown + time.Second)
		assert.Equal(t, "Ann host away 0, Bob 0", bob.roll(), "her stand-in outlives Bob, but wins her nothing")

		again := join(t, r, Ticket{Token: state.Token})
		assert.Equal(t, "Ann host 0, Bob 0", again.roll())
		assert.ErrorIs(t, ann.do(Command{Do: "start"}), ErrNoSeat, "the old line is dead")
		require.NoError(t, again.do(Command{Do: "start"}))
		time.Sleep(countdown + time.Second)
		assert.Equal(t, "Ann host 0, Bob 1", bob.roll(), "she steers again, into the wall")
	})
}

func TestTheRoomGoesOnWithoutItsHost(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann, bob, cy, di := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob"}), join(t, r, Ticket{Name: "Cy"}), join(t, r, Ticket{Name: "Di"})
		ann.freeze()
		time.Sleep(silence + 2*time.Second)
		assert.Equal(t, "Ann host away 0, Bob 0, Cy 0, Di 0", cy.roll())
		time.Sleep(hostWait)
		assert.Equal(t, "Ann away 0, Bob host 0, Cy 0, Di 0", cy.roll())

		state, _ := di.sees()
		require.NoError(t, bob.do(Command{Do: "remove", Who: 4}))
		require.NoError(t, bob.do(Command{Do: "leave"}))
		assert.Equal(t, "Ann away 0, Cy host 0", cy.roll())
		assert.ErrorContains(t, di.ended, "removed")
		_, err := r.Join(Ticket{Token: state.Token})
		assert.ErrorContains(t, err, "removed")

		time.Sleep(seatWait)
		_, v := cy.sees()
		assert.Equal(t, []string{"Cy", "Easy bot"}, []string{v.Players[0].Name, v.Players[1].Name})
	})
}

func TestLimits(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		var guests []*guest
		for i := range setup.MaxInRoom + maxWatchers {
			guests = append(guests, join(t, r, Ticket{Name: fmt.Sprint("G", i)}))
		}
		_, err := r.Join(Ticket{Name: "late"})
		assert.ErrorIs(t, err, ErrFull)
		host, watcher := guests[0], guests[setup.MaxInRoom]
		state, v := watcher.sees()
		assert.Equal(t, []any{true, match.Nobody, setup.MaxInRoom}, []any{state.People[8].Watching, state.People[8].Seat, len(v.Players)})

		require.NoError(t, guests[1].do(Command{Do: "leave"}))
		_, v = watcher.sees()
		assert.Equal(t, 7, v.You, "the first watcher takes the free seat")
		for name, cause := range map[string]string{"": "1 to 16", "seventeen letters": "1 to 16", "a\x1b": "printable", "g0": "already", "You": "another name"} {
			_, err := r.Join(Ticket{Name: name})
			assert.ErrorContains(t, err, cause)
		}
		for cause, s := range map[string]Settings{
			"speed": {Speed: "1ms"}, "bots": {Bots: []string{"you"}}, "each": {Bots: []string{"x=http://127.0.0.1:1"}}, "cannot play": {Level: "tiny"}, "ruleset": {Ruleset: "x"},
		} {
			assert.ErrorContains(t, host.do(Command{Do: "set", Settings: s}), cause)
		}
		require.NoError(t, host.do(Command{Do: "set", Settings: Settings{Level: "wide", Speed: "70ms", Bots: []string{"easy"}}}))
		_, v = watcher.sees()
		assert.Equal(t, []any{70 * time.Millisecond, "Easy bot"}, []any{v.Interval, v.Players[8].Name})

		taken := 0
		for watcher.do(Command{Do: "ping"}) == nil {
			taken++
		}
		assert.InDelta(t, burst, taken, 2)
		assert.NoError(t, host.do(Command{Do: "ping"}), "each has a budget of their own")
	})
}

func TestAHostCanStopARoundThatCannotBeLaidOutAgain(t *testing.T) {
	inRoom(t, "narrow", func(t *testing.T, r *Room) {
		ann := join(t, r, Ticket{Name: "Ann"})
		require.NoError(t, ann.do(Command{Do: "start"}))
		var late []*guest
		for i := range 7 {
			late = append(late, join(t, r, Ticket{Name: fmt.Sprint("G", i)}))
		}
		require.NoError(t, ann.do(Command{Do: "stop"}))
		state, _ := ann.sees()
		assert.False(t, state.Playing)
		assert.Contains(t, state.Trouble, "8 snakes cannot play")

		for _, g := range late {
			require.NoError(t, g.do(Command{Do: "leave"}))
		}
		state, v := ann.sees()
		assert.Equal(t, []any{"", play.Ready}, []any{state.Trouble, v.Phase})
	})
}

func TestARoundThatIsOverBeforeItStartsDoesNotHoldTheRoom(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann := join(t, r, Ticket{Name: "Ann"})
		require.NoError(t, ann.do(Command{Do: "set", Settings: Settings{Level: "wide", Ruleset: "walkover"}}))
		synctest.Wait()
		require.NoError(t, ann.do(Command{Do: "start"}))
		assert.Equal(t, "Ann host 1", ann.roll())
		assert.NoError(t, ann.do(Command{Do: "set"}))
	})
}

func TestAWatcherLeavesTheBoardAsItIs(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		var last *guest
		for i := range setup.MaxInRoom {
			last = join(t, r, Ticket{Name: fmt.Sprint("G", i)})
		}
		_, before := last.sees()
		require.NoError(t, join(t, r, Ticket{Name: "Watcher"}).do(Command{Do: "leave"}))
		_, after := last.sees()
		assert.True(t, before.GameID == after.GameID)
	})
}

func TestJoiningDoesNotWaitForABot(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann := join(t, r, Ticket{Name: "Ann"})
		synctest.Wait()
		require.NoError(t, ann.do(Command{Do: "set", Settings: Settings{Level: "wide", Bots: []string{"sleepy"}}}))
		asked := time.Now()
		join(t, r, Ticket{Name: "Bob"})
		assert.Zero(t, time.Since(asked))
	})
}

func TestAHostWhoWentDuringAStallIsReplaced(t *testing.T) {
	inRoom(t, "wide", func(t *testing.T, r *Room) {
		ann, bob := join(t, r, Ticket{Name: "Ann"}), join(t, r, Ticket{Name: "Bob"})
		ann.freeze()
		synctest.Wait()
		r.mu.Lock()
		r.host.heardAt = time.Now().Add(-hostWait)
		r.mu.Unlock()
		time.Sleep(2 * time.Second)
		assert.Equal(t, "Ann away 0, Bob host 0", bob.roll())
	})
}

func TestTheFirstLevelHasTheServersKeysHoweverItIsNamed(t *testing.T) {
	first, err := setup.Stock().Check(setup.Choice{Level: "classic,rooms", Keys: map[string]string{"speed": "70ms"}})
	require.NoError(t, err)
	for _, level := range []string{"", "classic", "classic,rooms"} {
		r := newRoom(first, Settings{Level: level})
		choice, err := r.check(r.settings, 1)
		require.NoError(t, err)
		assert.Equal(t, 70*time.Millisecond, choice.Sample.Interval(), level)
	}
}

// This test is on the real clock, since a made-up one stands still while anyone waits for a lock.
func TestARoomWhoseRuleHangsCloses(t *testing.T) {
	hung := make(chan struct{})
	report := sync.OnceFunc(func() { close(hung) })
	hang := func(g arena.Game, _ []snake.Direction, _ arena.StepFunc) (arena.Game, []snake.Event) {
		report()
		<-t.Context().Done()
		return g, nil
	}
	rules := arena.WithRules(arena.Rule{Name: "hang", Step: hang})
	checked, err := setup.NewApp(ui.App{Rulesets: []ui.Ruleset{{Name: "hang", Options: []arena.Option{rules}}}})
	require.NoError(t, err)
	first, err := checked.Check(setup.Choice{Seed: "1"})
	require.NoError(t, err)
	var hall Hall
	id, err := hall.Open(first, Settings{Ruleset: "hang"})
	require.NoError(t, err)
	r, err := hall.Find(id)
	require.NoError(t, err)
	line, err := r.Join(Ticket{Name: "Ann"})
	require.NoError(t, err)
	require.NoError(t, r.Do(Command{Key: line.Key, Do: "start"}))

	<-hung
	r.mu.Lock()
	r.heardAt = time.Now().Add(-emptyWait)
	r.mu.Unlock()
	require.Eventually(t, func() bool {
		_, err := hall.Find(id)
		return err == errIdle
	}, time.Minute, 10*time.Millisecond)
	_, err = line.Next(t.Context())
	assert.ErrorIs(t, err, ErrGone)
}
