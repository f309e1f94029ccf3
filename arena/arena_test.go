package arena_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
)

func health(i, points int) func(*arena.Position) {
	return func(p *arena.Position) { p.Snakes[i].Health = points }
}

func stackTail(i int) func(*arena.Position) {
	return func(p *arena.Position) {
		body := p.Snakes[i].Body
		p.Snakes[i].Body = append(body, body[len(body)-1])
	}
}

func TestOneTurn(t *testing.T) {
	for _, c := range []struct {
		name, before string
		edit         func(*arena.Position)
		option       arena.Option
		moves, after string
		events       []string
	}{
		{name: "a missing move goes straight", before: "aA.. ..Bb", moves: "", after: ".aA. .Bb."},
		{name: "a snake on one cell heads up", before: "... A.B", moves: "SS", after: "A.B ..."},
		{name: "a meal", before: "aA*. ..Bb", moves: "RL", after: ".aA. .Bb.", events: []string{"snake 0 ate apple at (2,0)"}},
		{name: "a reversal", before: "aaA. ..Bb", moves: "LL", after: ".... .Bb.",
			events: []string{"snake 0 died at (1,0): self", "snake 1 won"}},
		{name: "the edge", before: "aA.. ..Bb", moves: "UL", after: ".... .Bb.",
			events: []string{"snake 0 died at (1,-1): wall", "snake 1 won"}},
		{name: "a wall", before: "aA#. ..Bb", moves: "RL", after: "..#. .Bb.",
			events: []string{"snake 0 died at (2,0): wall", "snake 1 won"}},
		{name: "wrapping", before: "aA.. .... ..bB", option: arena.WithWrap(true), moves: "UR", after: ".a.. .... BA.b"},
		{name: "a tail that leaves", before: "aAb. ..B.", moves: "RR", after: ".aA. ..bB"},
		{name: "the tail of a snake that is eating", before: "aAb. ..B*", moves: "RR", after: ".aA. ..bB",
			events: []string{"snake 1 ate apple at (3,1)"}},
		{name: "a stacked tail", before: "aAb. ..B.", edit: stackTail(1), moves: "RR", after: "..b. ..bB",
			events: []string{"snake 0 died at (2,0): snake, by snake 1", "snake 1 won"}},
		{name: "equal heads", before: "aA.Bb .....", moves: "RL", after: "..... .....",
			events: []string{"snake 0 died at (2,0): head-on, by snake 1", "snake 1 died at (2,0): head-on, by snake 0"}},
		{name: "the longer head, over food", before: "aA*Bb ....b", moves: "RL", after: "..Bbb .....",
			events: []string{"snake 0 ate apple at (2,0)", "snake 1 ate apple at (2,0)", "snake 0 died at (2,0): head-on, by snake 1", "snake 1 won"}},
		{name: "heads that swap", before: "aABb ...b", moves: "RL", after: ".... ....",
			events: []string{"snake 0 died at (2,0): snake, by snake 1", "snake 1 died at (1,0): snake, by snake 0"}},
		{name: "a starved snake blocks nobody", before: "aAb. ..bB", edit: health(1, 1), moves: "RU", after: ".aA. ....",
			events: []string{"snake 1 died at (3,0): hunger", "snake 0 won"}},
		{name: "hunger comes before the wall", before: "aA.. ..Bb", edit: health(0, 1), moves: "UL", after: ".... .Bb.",
			events: []string{"snake 0 died at (1,-1): hunger", "snake 1 won"}},
		{name: "food at the last moment", before: "aA*. ..Bb", edit: health(0, 1), moves: "RL", after: ".aA. .Bb.",
			events: []string{"snake 0 ate apple at (2,0)"}},
		{name: "no hunger", before: "aA.. ..Bb", edit: health(0, 1), option: arena.WithHunger(false), moves: "RL", after: ".aA. .Bb."},
		{name: "a hazard survived", before: "aA~. ..Bb", edit: health(0, 16), moves: "RL", after: ".aA. .Bb."},
		{name: "a fatal hazard", before: "aA~. ..Bb", edit: health(0, 15), moves: "RL", after: "..~. .Bb.",
			events: []string{"snake 0 died at (2,0): hazard", "snake 1 won"}},
		{name: "a hazard of any strength", before: "aA~. ..Bb", option: arena.WithHazardDamage(math.MaxInt), moves: "RL", after: "..~. .Bb.",
			events: []string{"snake 0 died at (2,0): hazard", "snake 1 won"}},
		{name: "solo has no winner", before: "aA.. ..Bb", option: arena.WithSolo(true), moves: "UL", after: ".... .Bb.",
			events: []string{"snake 0 died at (1,-1): wall"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, events := draw(t, c.before, c.edit, c.option).Step(gametest.Moves(c.moves)...)
			assert.Equal(t, gametest.Rows(c.after), g.String())
			assert.Equal(t, c.events, texts(events))
		})
	}
}

func TestADeadSnakeStaysAsItLastLived(t *testing.T) {
	g, _ := draw(t, "aA... ..Bb. ..Cc.", nil).Step(snake.Up, snake.Left, snake.Left)
	g, _ = g.Step(snake.Down, snake.Up, snake.Left)
	dead := g.Snake(0)
	assert.Equal(t, []snake.Point{pt(1, 0), pt(0, 0)}, slices.Collect(dead.Body()))
	assert.Equal(t, snake.Up, dead.Heading())
	assert.Equal(t, snake.HitWall, dead.Cause())
	assert.Zero(t, dead.Health())
	assert.False(t, dead.Alive() || g.Safe(0, snake.Right) || g.Over())
	assert.Equal(t, pt(1, 0), g.Snake(1).Head(), "it blocks nobody")
}

func TestAGameThatIsOverStays(t *testing.T) {
	g, _ := draw(t, "aA.. ..Bb", nil).Step(snake.Up, snake.Left)
	winner, won := g.Winner()
	assert.True(t, g.Over() && won && winner == 1)
	assert.False(t, g.Safe(1, snake.Left))
	next, events := g.Step(snake.Left, snake.Left)
	assert.True(t, next.Equal(g))
	assert.Nil(t, events)
}

func TestConstrictor(t *testing.T) {
	g := newGame(t, 1, arena.WithConstrictor(true), arena.WithWrap(true))
	var lengths []int
	for range 5 {
		lengths = append(lengths, g.Snake(0).Len())
		assert.Equal(t, arena.MaxHealth, g.Snake(0).Health())
		assert.Empty(t, g.Position().Food)
		g, _ = g.Step()
	}
	assert.Equal(t, []int{3, 3, 4, 5, 6}, lengths)
}

func TestShrinking(t *testing.T) {
	// The hazards are not those of this seed, as in a position from elsewhere.
	start := draw(t, "~~~~~ ~aA.. ~.... ~....", nil, arena.WithShrink(2), arena.WithHazardDamage(0), arena.WithWrap(true))
	want := map[snake.Direction]string{
		snake.Up:    "~~~~~ ~~~aA ~.... ~....",
		snake.Right: "~~~~~ ~..aA ~...~ ~...~",
		snake.Down:  "~~~~~ ~..aA ~.... ~~~~~",
		snake.Left:  "~~~~~ ~~.aA ~~... ~~...",
	}
	sides := make(map[snake.Direction]int)
	for seed := range uint64(400) {
		g, events := start.Reseed(seed).Step()
		require.Nil(t, events)
		g, events = g.Step()
		side := events[0].(arena.Shrank).Side
		require.Equal(t, gametest.Rows(want[side]), g.String())
		sides[side]++
	}
	for side := range want {
		assert.InDelta(t, 100, sides[side], 30, side)
	}

	end := arena.Replay{Start: start, Moves: make([][]snake.Direction, 30)}.End()
	assert.Len(t, end.Position().Hazards, 20, "the safe area vanishes, and no hazard is stacked")
}

func TestFoodFollowsTheOdds(t *testing.T) {
	const turns = 20_000
	for chance, want := range map[int]float64{0: 0, 1: 0, 15: 0.14, 100: 0.99} {
		start := draw(t, ".aA# .... ~*..", nil, arena.WithFood(1, chance))
		total, cells := 0, make(map[snake.Point]int)
		for seed := range uint64(turns) {
			if _, events := start.Reseed(seed).Step(snake.Down); events != nil {
				cells[events[0].(snake.Spawned).Food.At]++
				total++
			}
		}
		assert.InDelta(t, want, float64(total)/turns, want/20)
		if want > 0 {
			assert.Len(t, cells, 5, "no wall, body, food or neighbour of a head")
		}
		for at, n := range cells {
			assert.InEpsilon(t, total/5, n, 0.15, at)
		}
	}
}

func TestTheOddsHoldFromTurnToTurn(t *testing.T) {
	start, spawns, runs := draw(t, "aA.. .... ...*", nil, arena.WithFood(1, 51)), 0, 0
	p, last := start.Position(), false
	for p.Steps = range 4000 {
		g, err := start.With(arena.WithPosition(p))
		require.NoError(t, err)
		_, events := g.Step()
		if events != nil {
			spawns++
		}
		if (events != nil) != last {
			runs, last = runs+1, !last
		}
	}
	assert.InDelta(t, 2000, spawns, 120)
	assert.InDelta(t, 2000, runs, 120)
}

func TestTheMinimumOfFood(t *testing.T) {
	g, events := draw(t, "aA.. *... ....", nil, arena.WithFood(3, 100)).Step()
	assert.Len(t, events, 2, "the shortfall, and none by chance")
	assert.Len(t, g.Position().Food, 3)

	g, _ = draw(t, "aA.. .... ....", nil, arena.WithFood(1000, 0)).Step()
	assert.Equal(t, gametest.Rows("*aA. **.* ****"), g.String())
}

func TestHashAndEqual(t *testing.T) {
	const picture = "aA.* ~... ..Bb"
	g := draw(t, picture, nil)
	with := func(opt arena.Option) arena.Game { return draw(t, picture, func(*arena.Position) {}, opt) }
	for name, other := range map[string]arena.Game{
		"health":  draw(t, picture, health(1, 99)),
		"coil":    draw(t, picture, stackTail(0)),
		"food":    draw(t, "aA*. ~... ..Bb", nil),
		"hazard":  draw(t, "aA.* .~.. ..Bb", nil),
		"stack":   draw(t, picture, func(p *arena.Position) { p.Hazards = append(p.Hazards, p.Hazards...) }),
		"wall":    draw(t, "aA.* ~.#. ..Bb", nil),
		"heading": draw(t, ".A.* ~a.. ..Bb", nil),
		"order":   draw(t, "bB.* ~... ..Aa", nil),
		"death":   draw(t, picture, func(p *arena.Position) { p.Snakes[0].Cause = arena.Starved }),
		"wrap":    with(arena.WithWrap(true)),
		"size":    with(arena.WithSize(4, 4)),
	} {
		assert.False(t, g.Equal(other) || other.Equal(g) || g.Hash() == other.Hash(), name)
	}
	for name, other := range map[string]arena.Game{
		"seed":     g.Reseed(2),
		"steps":    draw(t, picture, func(p *arena.Position) { p.Steps = 1 }),
		"settings": with(arena.WithHazardDamage(1)),
	} {
		assert.True(t, !g.Equal(other) && g.Hash() == other.Hash(), name)
	}

	dead := func(edit func(*arena.Placement)) arena.Game {
		return draw(t, picture, func(p *arena.Position) {
			p.Snakes[0].Cause, p.Snakes[0].KilledBy = arena.HeadOn, 1
			edit(&p.Snakes[0])
		})
	}
	g = dead(func(*arena.Placement) {})
	assert.True(t, g.Equal(dead(func(*arena.Placement) {})))
	for name, other := range map[string]arena.Game{
		"cause":   dead(func(s *arena.Placement) { s.Cause = arena.HitSnake }),
		"killer":  dead(func(s *arena.Placement) { s.KilledBy = -1 }),
		"heading": dead(func(s *arena.Placement) { s.Heading = snake.Down }),
		"body":    dead(func(s *arena.Placement) { s.Body, s.Heading = nil, snake.Right }),
	} {
		assert.True(t, !g.Equal(other) && g.Hash() == other.Hash(), name)
		assert.True(t, other.Equal(reload(t, other)), name)
	}
}

func TestZeroValuesAndWrongIndexes(t *testing.T) {
	var zero arena.Game
	next, events := zero.Reseed(1).Step(snake.Up)
	assert.True(t, zero.Over() && next.Equal(zero) && events == nil && next.Hash() == zero.Hash())
	assert.Zero(t, zero.Position())
	assert.Zero(t, zero.Settings())
	assert.Zero(t, zero.Board())
	assert.Empty(t, zero.String())
	assert.False(t, zero.Equal(newGame(t, 1)) || newGame(t, 1).Equal(zero))
	_, err := zero.With()
	assert.ErrorIs(t, err, snake.ErrInvalid)

	for _, g := range []arena.Game{zero, newGame(t, 2), newGame(t, arena.MaxSnakes)} {
		for _, i := range []int{-1, g.Snakes(), 16, 64, 256, math.MaxInt, math.MinInt} {
			s := g.Snake(i)
			_, killed := s.KilledBy()
			assert.False(t, s.Alive() || killed || g.Safe(i, snake.Up))
			assert.True(t, s.Len() == 0 && s.Health() == 0 && s.Cause() == "" && s.Heading() == snake.Straight)
			assert.True(t, s.Head() == pt(0, 0) && s.Tail() == pt(0, 0))
			assert.True(t, slices.Collect(s.Body()) == nil && slices.Collect(s.Segments()) == nil)
		}
		for _, p := range []snake.Point{pt(-1, 0), pt(11, 0), pt(0, 11), pt(0, 1<<16), pt(math.MaxInt, math.MinInt)} {
			_, covered := g.SnakeAt(p)
			assert.True(t, g.At(p) == snake.CellWall && g.Hazard(p) == 0 && !covered)
		}
	}
}

func TestEventNames(t *testing.T) {
	var names []string
	for _, e := range []snake.Event{arena.Ate{}, arena.Died{}, arena.Shrank{}, arena.Won{}} {
		names = append(names, e.EventName())
	}
	assert.Equal(t, []string{"ate", "died", "shrank", "won"}, names)
	assert.Equal(t, []string{"shrank at the top", "shrank at the bottom", "shrank on the left"},
		texts([]snake.Event{arena.Shrank{Side: snake.Up}, arena.Shrank{Side: snake.Down}, arena.Shrank{Side: snake.Left}}))
}

func TestDifferentFuturesHashDifferently(t *testing.T) {
	hash := func(notes string, opts ...arena.Option) uint64 {
		return parse(t, "> A .\nB . .\n"+notes, opts...).Hash()
	}
	royale, own, snail := arena.WithShrink(25), arena.WithRules(passing("own")), arena.WithRules(arena.Snail())

	assert.NotEqual(t, hash("turn: 17", royale), hash("turn: 24", royale))
	assert.NotEqual(t, hash("", royale), hash("", arena.WithShrink(5)))
	assert.Equal(t, hash("turn: 17", royale), hash("turn: 42", royale))
	assert.NotEqual(t, hash(""), hash("B: heading up"), "only a turned snake keeps to the way it last went")
	assert.NotEqual(t, hash("turn: 1", own), hash("turn: 2", own))
	assert.NotEqual(t, hash("C: dead of wall", own), hash("C: dead of hunger", own))
	assert.NotEqual(t, hash("C: dead, head (0,0)", own), hash("C: dead, head (1,0)", own))
	assert.Equal(t, hash("C: dead of wall\nturn: 1", snail), hash("C: dead of hunger\nturn: 2", snail))
}

func TestTheKillerIsTheLongestAndThenTheFirst(t *testing.T) {
	const meeting = `
		. . v . .
		. . B . .
		> A . C <
		. . D . .
		. . ^ . .
	`
	for notes, want := range map[string][]int{
		"":                         {1, 0, 0, 0},
		"C: length 3\nD: length 3": {2, 2, 3, 2},
		"B: length 3\nD: length 4": {3, 3, 3, -1},
	} {
		g, _ := parse(t, meeting+notes).Step(snake.Right, snake.Down, snake.Left, snake.Up)
		var killers []int
		for i := range g.Snakes() {
			by, _ := g.Snake(i).KilledBy()
			killers = append(killers, by)
		}
		assert.Equal(t, want, killers, notes)
	}
}
