package arena_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
)

func pt(x, y int) snake.Point { return snake.Point{X: x, Y: y} }

func newGame(t testing.TB, snakes int, opts ...arena.Option) arena.Game {
	t.Helper()
	g, err := arena.New(snakes, append([]arena.Option{arena.WithSeed(1)}, opts...)...)
	require.NoError(t, err)
	return g
}

// parse returns the game in a diagram, with no food to come.
func parse(t testing.TB, diagram string, opts ...arena.Option) arena.Game {
	t.Helper()
	g, err := arena.Parse(diagram, append([]arena.Option{arena.WithFood(0, 0)}, opts...)...)
	require.NoError(t, err)
	return g
}

func must(g arena.Game, err error) arena.Game {
	if err != nil {
		panic(err)
	}
	return g
}

// newBoard returns a board whose top left cell is open.
func newBoard(t testing.TB, width, height int, opts ...snake.Option) snake.Board {
	t.Helper()
	opts = append(opts, snake.WithSize(width, height), snake.WithStart(pt(0, 0), snake.Up, 1), snake.WithAppleCount(0))
	return gametest.New(t, opts...).Board()
}

// portalBoard has walls and two portals, one of which has an exit that is blocked.
func portalBoard(t testing.TB, wrap bool) snake.Board {
	return newBoard(t, 10, 9, snake.WithWrap(wrap), snake.WithWalls(pt(4, 4), pt(5, 4), pt(7, 6)),
		snake.WithPortals(snake.Portal{A: pt(2, 2), B: pt(6, 6)}, snake.Portal{A: pt(7, 1), B: pt(2, 6)}))
}

// draw lays out a picture as Game.String draws it, with no food to come. Each
// body is followed from its head by the first of up, right, down and left that
// leads on. The edit, if not nil, adds what a picture cannot show.
func draw(t testing.TB, picture string, edit func(*arena.Position), opts ...arena.Option) arena.Game {
	t.Helper()
	rows := bytes.Fields([]byte(picture))
	cells := make(map[byte][]snake.Point)
	for y, row := range rows {
		for x, glyph := range row {
			cells[glyph] = append(cells[glyph], pt(x, y))
		}
	}
	p := arena.Position{Food: cells['*'], Hazards: cells['~']}
	for i := byte(0); cells['A'+i] != nil; i++ {
		body := cells['A'+i]
		for range cells['a'+i] {
			for dir := snake.Up; dir <= snake.Left; dir++ {
				last := body[len(body)-1]
				if next := pt(last.X+dir.Delta().X, last.Y+dir.Delta().Y); slices.Contains(cells['a'+i], next) && !slices.Contains(body, next) {
					body = append(body, next)
					break
				}
			}
		}
		p.Snakes = append(p.Snakes, arena.Placement{Body: body})
	}
	if edit != nil {
		edit(&p)
	}
	ground := arena.WithSize(len(rows[0]), len(rows))
	if walls := cells['#']; walls != nil {
		ground = arena.WithBoard(newBoard(t, len(rows[0]), len(rows), snake.WithWalls(walls...)))
	}
	g := newGame(t, len(p.Snakes), append([]arena.Option{ground, arena.WithFood(0, 0), arena.WithPosition(p)}, opts...)...)
	if edit == nil {
		require.Equal(t, gametest.Rows(picture), g.String(), "the picture is ambiguous")
	}
	return g
}

// wander returns a random safe move for each snake that has one.
func wander(g arena.Game, r *rand.Rand) []snake.Direction {
	moves := make([]snake.Direction, g.Snakes())
	for i := range moves {
		for _, d := range r.Perm(4) {
			if dir := snake.Up + snake.Direction(d); g.Safe(i, dir) {
				moves[i] = dir
			}
		}
	}
	return moves
}

// record plays random safe moves for at most so many turns.
func record(start arena.Game, turns int, r *rand.Rand) arena.Replay {
	replay := arena.Replay{Start: start}
	for g := start; !g.Over() && len(replay.Moves) < turns; {
		moves := wander(g, r)
		replay.Moves = append(replay.Moves, moves)
		g, _ = g.Step(moves...)
	}
	return replay
}

func texts(events []snake.Event) (list []string) {
	for _, e := range events {
		list = append(list, fmt.Sprint(e))
	}
	return list
}

// serpents returns the largest board with 16 snakes of 2,048 cells, each folded
// in its own band of rows, with its head at the top left of the folds.
func serpents(t testing.TB) arena.Game {
	p := arena.Position{Snakes: make([]arena.Placement, arena.MaxSnakes)}
	for i := range p.Snakes {
		for n := range 8 * arena.MaxSide {
			x, row := n%arena.MaxSide, n/arena.MaxSide
			if row%2 == 1 {
				x = arena.MaxSide - 1 - x
			}
			p.Snakes[i].Body = append(p.Snakes[i].Body, pt(x, 16*i+8+row))
		}
	}
	return newGame(t, arena.MaxSnakes, arena.WithSize(arena.MaxSide, arena.MaxSide), arena.WithPosition(p))
}
