// Package yardstick is what the benchmarks measure against: the plain mutable
// engine that one would write for a single snake, with no history, events or
// rules. It plays the very games that package snake does with the same size,
// length and seed.
package yardstick

import (
	"math/rand/v2"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

// An Engine is a game on a square board. It is reused from game to game.
type Engine struct {
	side           int
	covered        []bool
	body           []int // a ring of cells, from the tail to the head
	tail, head     int   // where they are in the ring
	x, y, apple    int
	cells, length  int
	heading, score int
	random         random.Source
	plannedApples  []int // only for [Games.Retrying]
}

// New returns an engine that needs a [Engine.Reset].
func New(side int) *Engine {
	return &Engine{side: side, covered: make([]bool, side*side), body: make([]int, side*side+1)}
}

// Reset starts a game with the snake coiled in the middle.
func (e *Engine) Reset(seed uint64, length int) {
	clear(e.covered)
	e.x, e.y, e.heading = e.side/2, e.side/2, int(snake.Right)
	e.tail, e.head, e.cells, e.length, e.score = 0, 0, 1, length, 0
	e.body[0] = e.y*e.side + e.x
	e.covered[e.body[0]] = true
	e.random = random.New(seed)
	e.dropApple()
}

var dx, dy = [...]int{0, 0, 1, 0, -1}, [...]int{0, -1, 0, 1, 0}

// Step moves the snake, and reports whether the game goes on.
func (e *Engine) Step(dir snake.Direction) bool {
	if d := int(dir); d != 0 && (e.cells == 1 || (d-1)^2 != e.heading-1) {
		e.heading = d
	}
	e.x, e.y = e.x+dx[e.heading], e.y+dy[e.heading]
	if e.x < 0 || e.y < 0 || e.x >= e.side || e.y >= e.side {
		return false
	}
	to := e.y*e.side + e.x
	if to == e.apple {
		e.score++
		e.length++
	}
	if e.cells < e.length {
		e.cells++
	} else {
		e.covered[e.body[e.tail]] = false
		e.tail = e.after(e.tail)
	}
	if e.covered[to] {
		return false
	}
	e.head = e.after(e.head)
	e.covered[to], e.body[e.head] = true, to
	if e.cells == len(e.covered) {
		return false
	}
	if to == e.apple {
		e.dropApple()
	}
	return true
}

func (e *Engine) after(i int) int {
	if i+1 == len(e.body) {
		return 0
	}
	return i + 1
}

// dropApple scans for the free cell that package snake would draw.
func (e *Engine) dropApple() {
	if e.plannedApples != nil {
		// This is the work of drawing until a cell is free. The apple then falls
		// where the recorded moves expect it.
		for e.covered[e.random.IntN(len(e.covered))] {
		}
		e.apple, e.plannedApples = e.plannedApples[0], e.plannedApples[1:]
		return
	}
	n := e.random.IntN(len(e.covered) - e.cells)
	for cell, covered := range e.covered {
		if !covered {
			n--
		}
		if n < 0 {
			e.apple = cell
			return
		}
	}
}

// A Game is the record of one game.
type Game struct {
	Seed  uint64
	Moves []snake.Direction
}

// Games are records that share a board and a starting length.
type Games struct {
	Side, Length int
	List         []Game
}

// Steps returns the number of moves in all the games.
func (gs Games) Steps() (n int) {
	for _, g := range gs.List {
		n += len(g.Moves)
	}
	return n
}

// Play plays all the games, and returns the sum of their scores.
func (gs Games) Play() (score int) { return gs.playOn(New(gs.Side)) }

// Retrying returns a faster [Games.Play], whose engine finds a free cell by
// trying again, and not by a scan.
func (gs Games) Retrying() func() (score int) {
	e := New(gs.Side)
	var apples []int
	for _, g := range gs.List {
		e.Reset(g.Seed, gs.Length)
		apples = append(apples, e.apple)
		for _, dir := range g.Moves {
			e.Step(dir)
			if e.apple != apples[len(apples)-1] {
				apples = append(apples, e.apple)
			}
		}
	}
	return func() int {
		e.plannedApples = apples
		return gs.playOn(e)
	}
}

func (gs Games) playOn(e *Engine) (score int) {
	for _, g := range gs.List {
		e.Reset(g.Seed, gs.Length)
		for _, dir := range g.Moves {
			e.Step(dir)
		}
		score += e.score
	}
	return score
}

// RandomGames returns games of random moves on 12 by 12, each to its end.
var RandomGames = sync.OnceValue(func() Games {
	games, r := Games{Side: 12, Length: 3}, rand.New(rand.NewPCG(1, 1))
	e := New(games.Side)
	for seed := range uint64(2000) {
		g := Game{Seed: seed}
		e.Reset(seed, games.Length)
		for goesOn := true; goesOn; {
			dir := snake.Up + snake.Direction(r.IntN(4))
			g.Moves, goesOn = append(g.Moves, dir), e.Step(dir)
		}
		games.List = append(games.List, g)
	}
	return games
})

// StepNanos plays [RandomGames] for a tenth of a second, and returns the
// nanoseconds that a step took. Other packages state their speed in this unit.
func StepNanos() float64 {
	games, rounds := RandomGames(), 0
	start := time.Now()
	for ; time.Since(start) < 100*time.Millisecond; rounds++ {
		games.Play()
	}
	return float64(time.Since(start)) / float64(rounds*games.Steps())
}
