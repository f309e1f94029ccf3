package battlesnake_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/versus/snakewire"
)

// sample returns testdata/move.json, with each old text replaced by the new.
func sample(t testing.TB, oldNew ...string) string { return edited(t, "testdata/move.json", oldNew) }

func edited(t testing.TB, path string, oldNew []string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	text := string(data)
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(t, text, oldNew[i])
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return text
}

// request returns what an engine would send to snake you.
func request(t testing.TB, gameID string, g arena.Game, you int) string {
	t.Helper()
	data, err := json.Marshal(snakewire.Labels{GameID: gameID}.Request(g, you))
	require.NoError(t, err)
	return string(data)
}

func newGame(t testing.TB, snakes int, opts ...arena.Option) arena.Game {
	t.Helper()
	g, err := arena.New(snakes, append([]arena.Option{arena.WithSeed(1)}, opts...)...)
	require.NoError(t, err)
	return g
}

// cells makes points of x, y, x, y and so on.
func cells(xy ...int) (points []snake.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, snake.Point{X: xy[i], Y: xy[i+1]})
	}
	return points
}

// laidOut returns a game of the given bodies on 7 by 7 cells, without food.
func laidOut(t testing.TB, bodies ...[]snake.Point) arena.Game {
	t.Helper()
	var p arena.Position
	for _, body := range bodies {
		p.Snakes = append(p.Snakes, arena.Placement{Body: body})
	}
	return newGame(t, len(bodies), arena.WithSize(7, 7), arena.WithFood(0, 0), arena.WithPosition(p))
}

func walledGame(t testing.TB) arena.Game {
	t.Helper()
	level, err := snake.New(snake.WithWalls(snake.Point{X: 2, Y: 2}))
	require.NoError(t, err)
	return newGame(t, 2, arena.WithBoard(level.Board()))
}

var rulesets = map[string][]arena.Option{
	"standard":            nil,
	"solo":                {arena.WithSolo(true)},
	"wrapped":             {arena.WithWrap(true)},
	"constrictor":         {arena.WithConstrictor(true)},
	"wrapped_constrictor": {arena.WithWrap(true), arena.WithConstrictor(true)},
	"royale":              {arena.WithShrink(4), arena.WithHazardDamage(30)},
}

// wander is a bot whose move depends only on the position. It takes a safe move,
// or one that does not turn back.
func wander(_ context.Context, g arena.Game, me int) snake.Direction {
	s := g.Snake(me)
	order := rand.New(rand.NewPCG(uint64(g.Steps()), uint64(s.Head().X*100+s.Head().Y))).Perm(4)
	move := s.Heading()
	for _, n := range order {
		dir := snake.Up + snake.Direction(n)
		if g.Safe(me, dir) {
			return dir
		}
		if dir != s.Heading().Opposite() {
			move = dir
		}
	}
	return move
}

// wanderings returns every position of a game between wanderers.
func wanderings(g arena.Game) []arena.Game {
	turns := []arena.Game{g}
	for !g.Over() {
		moves := make([]snake.Direction, g.Snakes())
		for i := range moves {
			moves[i] = wander(context.Background(), g, i)
		}
		g, _ = g.Step(moves...)
		turns = append(turns, g)
	}
	return turns
}

// visible returns what a request tells of g: all but the seed and the dead.
func visible(g arena.Game) any {
	p := g.Position()
	for i, s := range p.Snakes {
		if s.Cause != "" {
			p.Snakes[i] = arena.Placement{}
		}
	}
	return []any{p, g.Settings(), g.Rules(), g.Board().Width(), g.Board().Height(), g.Board().Wraps()}
}

// A spy is a Watcher that notes its calls.
type spy struct {
	move     arena.BotFunc
	startErr error

	mu    sync.Mutex
	calls []call
}

type call struct {
	method string
	game   arena.Game
	me     int
	left   time.Duration // until the deadline
}

func (s *spy) note(ctx context.Context, method string, g arena.Game, me int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	deadline, _ := ctx.Deadline()
	s.calls = append(s.calls, call{method, g, me, time.Until(deadline)})
}

func (s *spy) Start(ctx context.Context, g arena.Game, me int) error {
	s.note(ctx, "start", g, me)
	return s.startErr
}

func (s *spy) Move(ctx context.Context, g arena.Game, me int) snake.Direction {
	s.note(ctx, "move", g, me)
	return s.move.Move(ctx, g, me)
}

func (s *spy) End(ctx context.Context, g arena.Game, me int) { s.note(ctx, "end", g, me) }

func (s *spy) seen() []call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]call(nil), s.calls...)
}

func (s *spy) methods() string {
	var names []string
	for _, c := range s.seen() {
		names = append(names, c.method)
	}
	return strings.Join(names, " ")
}
