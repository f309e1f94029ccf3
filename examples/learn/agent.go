package main

import (
	"bytes"
	"math/rand/v2"

	"example.com/snake"
)

// A view is what the agent sees of a game.
type view struct {
	lit  []int   // where the observation is 1, which is in few places
	safe [4]bool // by move: up, right, down, left
}

// read copies an observation and a mask, which the next step will overwrite.
func (v *view) read(observation []uint8, mask []bool) {
	v.lit, v.safe = v.lit[:0], [4]bool(mask)
	for from := 0; ; {
		skipped := bytes.IndexByte(observation[from:], 1)
		if skipped < 0 {
			return
		}
		v.lit = append(v.lit, from+skipped)
		from += skipped + 1
	}
}

// An agent guesses the value of each move: the rewards that will follow it, with
// later ones counting for less. The guess is a plain sum. Each cell of each plane
// has a weight for each move, and adds it if the cell is lit.
type agent struct{ weights [][4]float32 }

func (a *agent) values(v view) (sums [4]float32) {
	for _, cell := range v.lit {
		for move, weight := range &a.weights[cell] {
			sums[move] += weight
		}
	}
	return sums
}

// best returns the safe move of the highest value. A trapped snake goes up.
func (a *agent) best(v view) (move int, value float32) {
	values := a.values(v)
	for m, safe := range v.safe {
		if safe && (!v.safe[move] || values[m] > values[move]) {
			move = m
		}
	}
	return move, values[move]
}

// choose returns the best move. But with the given chance it tries another safe
// one, since an agent learns nothing about a move that it never makes.
func (a *agent) choose(v view, chance float32, r *rand.Rand) int {
	if move := r.IntN(4); r.Float32() < chance && v.safe[move] {
		return move
	}
	move, _ := a.best(v)
	return move
}

// learn moves the guess for one move part of the way toward a better one.
func (a *agent) learn(v view, move int, target, rate float32) {
	share := rate * (target - a.values(v)[move]) / float32(len(v.lit))
	for _, cell := range v.lit {
		a.weights[cell][move] += share
	}
}

func direction(move int) snake.Direction { return snake.Up + snake.Direction(move) }
