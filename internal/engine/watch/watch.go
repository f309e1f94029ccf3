// Package watch lets a search ask package snake which games have the same
// future. It is a package of its own so that this is no part of the public API.
package watch

// A Watcher notes whether the rules of some games depend on the step count. G is
// snake.Game, which this package cannot import. It serves one goroutine.
type Watcher[G any] interface {
	// Watch returns g under watch. So are the games that follow from it, unless
	// a rule brings in one from elsewhere.
	Watch(g G) G

	// StepsMatter reports whether a watched game has let its step count be known,
	// or was given food that expires at a certain step.
	StepsMatter() bool

	// Key sums up all that a rule can learn of a game, but its step count only once that
	// matters. So games with one key have the same future, unless StepsMatter has changed
	// since. The game must not be the zero Game.
	Key(g G) uint64
}

// New returns a Watcher[snake.Game]. Package snake sets it.
var New func() any
