package snake

import (
	"fmt"
	"math"
	"reflect"
	"time"
)

// A SpeedCurve sets the pace of a game. The engine only reports it, through
// [Game.Interval]; package play keeps the time.
//
// A curve must give the same answer for the same score. If it also has a method
// Stage(score int) int, [Game.Stage] reports that.
type SpeedCurve interface {
	// Interval returns the time between steps at the given score.
	Interval(score int) time.Duration
}

// SpeedFunc lets a function serve as a [SpeedCurve].
type SpeedFunc func(score int) time.Duration

// Interval returns f(score), or 0 if f is nil.
func (f SpeedFunc) Interval(score int) time.Duration {
	if f == nil {
		return 0
	}
	return f(score)
}

// Constant is a [SpeedCurve] that never changes.
type Constant time.Duration

// Interval returns c.
func (c Constant) Interval(score int) time.Duration { return time.Duration(c) }

// TurnBased is a [SpeedCurve] for puzzles: a player's snake waits, and moves once
// for each key. The duration paces bots, replays and the slide on screen.
type TurnBased time.Duration

// Interval returns c.
func (c TurnBased) Interval(score int) time.Duration { return time.Duration(c) }

// Stepped is a [SpeedCurve] that begins at Start, and takes Step off after each
// Every points, down to Floor.
type Stepped struct {
	Start, Step, Floor time.Duration
	Every              int
}

// Interval returns Start - Step*(score/Every), or Floor if that is longer.
func (c Stepped) Interval(score int) time.Duration {
	return descend(c.Start, c.Step, c.Floor, c.drops(score))
}

// Stage counts the speeds reached at the given score. It starts at 1, and stops
// when the curve reaches its floor.
func (c Stepped) Stage(score int) int {
	return 1 + int(min(c.drops(score), dropsToFloor(c.Start, c.Step, c.Floor), math.MaxInt32-1))
}

func (c Stepped) drops(score int) int64 { return int64(max(score, 0) / max(c.Every, 1)) }

// Accelerating is a [SpeedCurve] that begins at Start, and takes n*Step off for
// the nth point, down to Floor.
type Accelerating struct{ Start, Step, Floor time.Duration }

// Interval returns Start - Step*(1+2+...+score), or Floor if that is longer.
func (c Accelerating) Interval(score int) time.Duration {
	n := min(uint64(max(score, 0)), math.MaxUint32) // Past that, the sum would overflow.
	return descend(c.Start, c.Step, c.Floor, int64(n*(n+1)/2))
}

// descend takes step off start the given number of times, but stops at floor.
// It leaves out the drops past that, whose sum could overflow.
func descend(start, step, floor time.Duration, drops int64) time.Duration {
	return max(start-step*time.Duration(min(drops, dropsToFloor(start, step, floor))), floor)
}

func dropsToFloor(start, step, floor time.Duration) int64 {
	if step <= 0 || start <= floor {
		return 0
	}
	return int64((start-floor-1)/step) + 1
}

// checkCurve returns c, or a copy if it points to a stock curve that its owner
// could change later.
func checkCurve(c SpeedCurve) (SpeedCurve, error) {
	v := reflect.ValueOf(c)
	if c == nil || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil() {
		return nil, fmt.Errorf("WithSpeed(%v): the curve is nil", c)
	}
	switch stock := c.(type) {
	case *Constant, *TurnBased, *Stepped, *Accelerating:
		return checkCurve(v.Elem().Interface().(SpeedCurve))
	case Constant, TurnBased:
		if stock.Interval(0) <= 0 {
			return nil, fmt.Errorf("WithSpeed(%v): the interval must be more than 0", stock.Interval(0))
		}
	case Stepped:
		if stock.Every < 1 {
			return nil, fmt.Errorf("WithSpeed(%+v): the points per stage (Every) must be at least 1", c)
		}
		return c, checkDescent(c, stock.Start, stock.Step, stock.Floor)
	case Accelerating:
		return c, checkDescent(c, stock.Start, stock.Step, stock.Floor)
	}
	return c, nil
}

func checkDescent(c SpeedCurve, start, step, floor time.Duration) error {
	switch {
	case floor <= 0 || floor > start:
		return fmt.Errorf("WithSpeed(%+v): the floor must be more than 0 and at most the start", c)
	case step < 0:
		return fmt.Errorf("WithSpeed(%+v): the step must not be negative", c)
	}
	return nil
}
