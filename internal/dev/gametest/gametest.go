// Package gametest holds what the tests of several packages share.
package gametest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/snake"
)

// New is snake.New with seed 1, unless opts set another. It ends the test on an
// error.
func New(t testing.TB, opts ...snake.Option) snake.Game {
	t.Helper()
	g, err := snake.New(append([]snake.Option{snake.WithSeed(1)}, opts...)...)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Rows turns rows that are set apart by any white space into the form of
// Game.String.
func Rows(picture string) string { return strings.Join(strings.Fields(picture), "\n") + "\n" }

// Draw returns the game in a picture: '#' wall, '*' apple, '.' empty, and the
// snake as the digits from 0, its head. No apple spawns unless opts say so.
func Draw(t testing.TB, picture string, opts ...snake.Option) snake.Game {
	t.Helper()
	rows := strings.Fields(picture)
	cells := make(map[rune][]snake.Point)
	for y, row := range rows {
		for x, glyph := range row {
			cells[glyph] = append(cells[glyph], snake.Point{X: x, Y: y})
		}
	}
	var body []snake.Point
	for digit := '0'; digit <= '9'; digit++ {
		body = append(body, cells[digit]...)
	}
	return New(t, append([]snake.Option{
		snake.WithSize(len(rows[0]), len(rows)), snake.WithWalls(cells['#']...),
		snake.WithApplesAt(cells['*']...), snake.WithAppleCount(0), snake.WithBody(body...),
	}, opts...)...)
}

// Directions are all that a rule may receive.
var Directions = []snake.Direction{snake.Straight, snake.Up, snake.Right, snake.Down, snake.Left, snake.Action}

// Moves reads directions from the letters S, U, R, D, L and A. Any other is an
// unknown direction.
func Moves(letters string) []snake.Direction {
	var dirs []snake.Direction
	for _, letter := range letters {
		dir := snake.Direction(255)
		if i := strings.IndexRune("SURDLA", letter); i >= 0 {
			dir = Directions[i]
		}
		dirs = append(dirs, dir)
	}
	return dirs
}

// Play steps g by [Moves], and returns the last game and every event.
func Play(g snake.Game, letters string) (snake.Game, []snake.Event) {
	var all []snake.Event
	for _, dir := range Moves(letters) {
		var events []snake.Event
		g, events = g.Step(dir)
		all = append(all, events...)
	}
	return g, all
}

// Wander picks a safe move if there is one, most often toward food.
func Wander(g snake.Game, r *rand.Rand) snake.Direction {
	var target snake.Point
	for f := range g.Food() {
		target = f.At
		break
	}
	best, least := snake.Straight, 1<<30
	for dir := snake.Up; dir <= snake.Left; dir++ {
		p, _ := g.Board().Next(g.Head(), dir)
		cost := max(p.X-target.X, target.X-p.X) + max(p.Y-target.Y, target.Y-p.Y) + r.IntN(5)
		if g.Safe(dir) && cost < least {
			best, least = dir, cost
		}
	}
	return best
}

// Valid reports the first way in which g's readers contradict each other or the
// rules of Snake.
func Valid(g snake.Game) error {
	board, want := g.Board(), make(map[snake.Point]snake.Cell)
	var err error
	claim := func(p snake.Point, cell snake.Cell) {
		if _, taken := want[p]; taken || p.X < 0 || p.Y < 0 || p.X >= board.Width() || p.Y >= board.Height() {
			err = fmt.Errorf("%v is used twice, or is off the board", p)
		}
		want[p] = cell
	}
	for p := range board.Walls() {
		claim(p, snake.CellWall)
	}
	open := board.Width()*board.Height() - len(want)
	for f := range g.Food() {
		claim(f.At, snake.CellFood)
	}
	var body []snake.Point
	next := g.Head()
	for s := range g.Segments() {
		if s.At != next || s.Front == s.Back {
			return fmt.Errorf("the body breaks at %+v", s)
		}
		claim(s.At, snake.CellSnake)
		body = append(body, s.At)
		next, _ = board.Next(s.At, s.Back)
	}
	body = append(body, slices.Repeat([]snake.Point{g.Tail()}, g.Coiled())...)
	for i := range board.Width() * board.Height() {
		if p := (snake.Point{X: i % board.Width(), Y: i / board.Width()}); g.At(p) != want[p] {
			return fmt.Errorf("At(%v) is %d, want %d", p, g.At(p), want[p])
		}
	}
	switch {
	case open != board.OpenCells() || g.Len() < 1 || g.Len() > open:
		return fmt.Errorf("length %d, %d open cells, OpenCells %d", g.Len(), open, board.OpenCells())
	case len(body) != g.Len() || next != g.Tail() || !slices.Equal(body, slices.Collect(g.Body())):
		return errors.New("the readers of the body disagree")
	case g.Won() && g.Cause() != "" || g.Over() != (g.Won() || g.Cause() != ""):
		return errors.New("the readers of the outcome disagree")
	}
	return err
}

// Reload returns g after a save and a load, and ends the test if it differs.
func Reload(t testing.TB, g snake.Game, opts ...snake.Option) snake.Game {
	t.Helper()
	var file bytes.Buffer
	if err := g.Save(&file); err != nil {
		t.Fatal(err)
	}
	loaded, err := snake.Load(&file, opts...)
	if err != nil || !loaded.Equal(g) || loaded.Hash() != g.Hash() || loaded.String() != g.String() {
		t.Fatalf("saved\n%vloaded\n%verror: %v", g, loaded, err)
	}
	return loaded
}

// Exercise plays up to the given number of random steps, and checks each game,
// saves along the way and the replay. It returns the last game.
func Exercise(t testing.TB, start snake.Game, steps int, opts ...snake.Option) snake.Game {
	t.Helper()
	r := rand.New(rand.NewPCG(start.Seed(), 1))
	g, replay := start, snake.Replay{Start: start}
	for i := 0; i < steps && !g.Over(); i++ {
		dir := Wander(g, r)
		if r.IntN(40) == 0 {
			dir = Directions[r.IntN(len(Directions))]
		}
		before := g
		if i%25 == 0 {
			before = Reload(t, g, opts...)
		}
		again, _ := before.Step(dir)
		g, _ = g.Step(dir)
		replay.Moves = append(replay.Moves, dir)
		if err := Valid(g); err != nil || !again.Equal(g) {
			t.Fatalf("step %d gave\n%vand then\n%verror: %v", i, again, g, err)
		}
	}
	var file bytes.Buffer
	if err := replay.Save(&file); err != nil {
		t.Fatal(err)
	}
	loaded, err := snake.LoadReplay(&file, opts...)
	if err != nil || !loaded.End().Equal(Reload(t, g, opts...)) {
		t.Fatalf("the replay ends in\n%vwant\n%verror: %v", loaded.End(), g, err)
	}
	return g
}
