package snake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"example.com/snake/internal/file/savefile"
)

const maxMoves = 1 << 24

var replayHeader = savefile.Header{Format: "snake-replay", Version: saveHeader.Version}

var errOutcome = errors.New("the moves do not lead to the recorded outcome: the file was edited, or a rule has changed")

// A Replay is a game as its start and its moves. Everything else follows.
//
// To store one, use [Replay.Save], or put it in a struct for package json.
type Replay struct {
	Start Game
	Moves []Direction
}

// All yields the result of each move, until the moves run out or the game is
// over. It does not yield Start.
func (r Replay) All() iter.Seq2[Game, []Event] {
	return func(yield func(Game, []Event) bool) {
		g := r.Start
		for _, dir := range r.Moves {
			if g.Over() {
				return
			}
			var events []Event
			g, events = g.Step(dir)
			if !yield(g, events) {
				return
			}
		}
	}
}

// End returns the game after the last move.
func (r Replay) End() Game {
	g := r.Start
	for _, dir := range r.Moves {
		g, _ = g.Step(dir) // A game that is over stays as it is.
	}
	return g
}

// outcome plays the replay through, unless it is one that no file may hold.
func (r Replay) outcome(ctx context.Context) (none savefile.Outcome, err error) {
	if len(r.Moves) > maxMoves {
		return none, fmt.Errorf("the replay has %d moves, and the limit is %d", len(r.Moves), maxMoves)
	}
	g := r.Start
	for i, dir := range r.Moves {
		if err := ctx.Err(); err != nil {
			return none, err
		}
		if g.Over() {
			return none, fmt.Errorf("the game is over after %d moves, but the replay has %d", i, len(r.Moves))
		}
		g, _ = g.Step(dir)
	}
	if g.IsZero() {
		return none, errors.New("a rule returned the zero Game")
	}
	return g.outcome(), nil
}

type replayFile struct {
	savefile.Header
	Start   record           `json:"start"`
	Moves   string           `json:"moves"`
	Outcome savefile.Outcome `json:"outcome"`
}

// Save writes the replay and its outcome as JSON, for [LoadReplay]. It refuses
// the zero Game as a start or an end, moves after the end of the game, more than
// 2^24 moves, and a file larger than 64 MiB.
func (r Replay) Save(w io.Writer) error {
	start, startErr := r.Start.record()
	outcome, outcomeErr := r.outcome(context.Background())
	if err := cmp.Or(startErr, outcomeErr); err != nil {
		return named(savefile.CannotSave(err))
	}
	return named(savefile.Write(w, replayFile{replayHeader, start, savefile.MoveLetters(r.Moves), outcome}))
}

// LoadReplay reads a replay that [Replay.Save] wrote, and plays it through. Its
// options and errors are those of [Load]. An outcome other than the recorded
// one, or moves after the end of the game, are [ErrInvalid] too.
//
// That proves a file consistent, not honest: its start may be any game at all.
// For a stranger's file, use [VerifyReplay].
func LoadReplay(r io.Reader, opts ...Option) (Replay, error) {
	return LoadReplayContext(context.Background(), r, opts...)
}

// LoadReplayContext is [LoadReplay] for a caller who may give up. A replay takes as
// long to load as to play. If ctx ends, that stops within a move, and the error is ctx's.
func LoadReplayContext(ctx context.Context, r io.Reader, opts ...Option) (Replay, error) {
	return loadReplay(ctx, r, opts, nil)
}

// VerifyReplay reads a replay that must begin at start, as an entry for a leaderboard
// must. The score of its [Replay.End] was then earned by the rules.
//
// A file whose start is not [Game.Equal] to start is [ErrInvalid], and none of its
// moves is played. In all else VerifyReplay is [LoadReplayContext], with the rules and
// the speed curve of start.
func VerifyReplay(ctx context.Context, r io.Reader, start Game) (Replay, error) {
	return loadReplay(ctx, r, []Option{start.code}, &start)
}

// loadReplay reads a replay, which may have any start if want is nil.
func loadReplay(ctx context.Context, r io.Reader, opts []Option, want *Game) (Replay, error) {
	replay, err := savefile.Read(r, replayHeader, func(f *replayFile) (Replay, error) {
		moves, movesErr := savefile.ParseMoves[Direction]("moves", f.Moves)
		start, startErr := restore(&f.Start, opts)
		if err := cmp.Or(movesErr, startErr); err != nil {
			return Replay{}, err
		}
		if want != nil && !start.Equal(*want) {
			return Replay{}, errors.New("the replay has another start than the one that is asked for")
		}
		outcome, err := Replay{start, moves}.outcome(ctx)
		if err == nil && outcome != f.Outcome {
			err = errOutcome
		}
		return Replay{start, moves}, err
	})
	if ctx.Err() != nil {
		return Replay{}, ctx.Err()
	}
	return replay, named(err)
}
