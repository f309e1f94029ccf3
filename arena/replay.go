package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
)

var replayHeader = savefile.Header{Format: "snake-arena-replay", Version: 3}

const maxMoves = 1 << 24 // of all the snakes together

// A Replay is a game as its start and its moves. Everything else follows.
type Replay struct {
	_     struct{}
	Start Game
	Moves [][]snake.Direction // by turn, and then by snake, as for [Game.Step]

	// The rest is for a viewer, and may be left out.

	Names     []string        // who played, by snake
	Intervals []time.Duration // the wait before each turn; the last holds for any later turns
}

// All yields the result of each turn, until the moves run out or the game is
// over. It does not yield Start.
func (r Replay) All() iter.Seq2[Game, []snake.Event] {
	return func(yield func(Game, []snake.Event) bool) {
		g := r.Start
		for _, moves := range r.Moves {
			if g.Over() {
				return
			}
			var events []snake.Event
			g, events = g.Step(moves...)
			if !yield(g, events) {
				return
			}
		}
	}
}

// End returns the game after the last turn.
func (r Replay) End() Game {
	end := r.Start
	for g := range r.All() {
		end = g
	}
	return end
}

type replayFile struct {
	savefile.Header
	Names     []savefile.Name `json:"names,omitempty" limit:"16"`
	Intervals []intervalJSON  `json:"intervals,omitempty"`
	Start     gameJSON        `json:"start"`
	Moves     []string        `json:"moves" limit:"16"` // a string for each snake, with a letter for each turn
	Outcome   positionJSON    `json:"outcome"`
}

// An intervalJSON holds from one turn, counted from 0, until the next entry's.
type intervalJSON struct {
	From int               `json:"from"`
	Wait savefile.Duration `json:"wait"`
}

// Save writes the replay and its outcome as JSON, for [LoadReplay]. It refuses
// what that would: a zero Start, turns after the end of the game, more than 2^24
// moves of all the snakes together, names for another number of snakes, and an interval
// that is not positive.
func (r Replay) Save(w io.Writer) error {
	end, err := r.check(context.Background())
	if err != nil {
		return named(savefile.CannotSave(err))
	}
	f := replayFile{
		Header: replayHeader, Names: savefile.Names(r.Names), Start: encodeGame(r.Start), Outcome: encodePosition(end),
	}
	for i := range r.Start.Snakes() {
		own := make([]snake.Direction, len(r.Moves))
		for turn, moves := range r.Moves {
			if i < len(moves) {
				own[turn] = moves[i]
			}
		}
		f.Moves = append(f.Moves, savefile.MoveLetters(own))
	}
	for turn, wait := range r.Intervals {
		if turn == 0 || wait != r.Intervals[turn-1] {
			f.Intervals = append(f.Intervals, intervalJSON{turn, savefile.Duration(wait)})
		}
	}
	return named(savefile.Write(w, f))
}

// check returns the last game, or why no file can hold r.
func (r Replay) check(ctx context.Context) (Game, error) {
	g, turns := r.Start, len(r.Moves)
	switch snakes := g.Snakes(); {
	case g.IsZero():
		return g, errZeroGame
	case turns > maxMoves/snakes:
		return g, errTooManyTurns(turns, snakes)
	case len(r.Names) > 0 && len(r.Names) != snakes:
		return g, fmt.Errorf("the game has %d snakes, but the replay has %d names", snakes, len(r.Names))
	case len(r.Intervals) > r.maxIntervals():
		return g, fmt.Errorf("the replay has %d intervals for %d turns", len(r.Intervals), turns)
	case len(r.Intervals) > 0 && slices.Min(r.Intervals) <= 0:
		return g, fmt.Errorf("an interval is %v, and must be positive", slices.Min(r.Intervals))
	}
	for played, moves := range r.Moves {
		if err := ctx.Err(); err != nil {
			return g, err
		}
		if g.Over() {
			return g, fmt.Errorf("the game is over after %d turns, but the replay has %d", played, turns)
		}
		g, _ = g.Step(moves...)
		if g.IsZero() {
			return g, errZeroStep
		}
	}
	return g, nil
}

// maxIntervals keeps a short file from claiming a long list of them.
func (r Replay) maxIntervals() int { return max(len(r.Moves), 1<<18) }

func decodeIntervals(changes []intervalJSON, limit int) (waits []time.Duration, err error) {
	for _, change := range changes {
		if change.From < len(waits) || change.From >= limit || len(waits) == 0 && change.From != 0 {
			return nil, fmt.Errorf(`"from" is %d, and must rise from 0 and stay below %d`, change.From, limit)
		}
		for len(waits) < change.From {
			waits = append(waits, waits[len(waits)-1])
		}
		waits = append(waits, time.Duration(change.Wait))
	}
	return waits, nil
}

func errTooManyTurns(turns, snakes int) error {
	return fmt.Errorf("the replay has %d turns, and with %d snakes the limit is %d", turns, snakes, maxMoves/snakes)
}

// LoadReplay reads a replay that [Replay.Save] wrote, and plays it through. Its
// errors are those of [Load]. An outcome other than the recorded one, or turns
// after the end of the game, are [snake.ErrInvalid] too.
func LoadReplay(r io.Reader) (Replay, error) { return LoadReplayWith(r) }

// LoadReplayWith is [LoadReplay] for a game with rules, which it finds in opts as
// [LoadWith] does.
func LoadReplayWith(r io.Reader, opts ...Option) (Replay, error) {
	return LoadReplayContext(context.Background(), r, opts...)
}

// LoadReplayContext is [LoadReplayWith] for a caller who may give up. A replay takes as
// long to load as to play. If ctx ends, that stops within a turn, and the error is ctx's.
func LoadReplayContext(ctx context.Context, r io.Reader, opts ...Option) (Replay, error) {
	replay, err := savefile.Read(r, replayHeader, func(f *replayFile) (Replay, error) { return f.decode(ctx, opts) })
	if err != nil {
		return Replay{}, cmp.Or(ctx.Err(), named(err))
	}
	return replay, nil
}

func (f *replayFile) decode(ctx context.Context, opts []Option) (r Replay, err error) {
	if r.Start, err = f.Start.decode(opts); err != nil {
		return r, err
	}
	if r.Moves, err = decodeMoves(f.Moves, r.Start.Snakes()); err != nil {
		return r, err
	}
	if r.Intervals, err = decodeIntervals(f.Intervals, r.maxIntervals()); err != nil {
		return r, err
	}
	for _, name := range f.Names {
		r.Names = append(r.Names, string(name))
	}
	end, err := r.check(ctx)
	if err != nil {
		return r, err
	}
	const edited = "the moves do not lead to the recorded outcome: the file was edited"
	// The outcome lies on the last board, since rules may have changed the walls.
	recorded, err := f.Outcome.decode(setupOf(end))
	switch {
	case err != nil:
		return r, fmt.Errorf(`"outcome": %w`, err)
	case end.Equal(recorded):
		return r, nil
	case len(end.state.rules) > 0:
		return r, errors.New(edited + ", or a rule has changed")
	}
	return r, errors.New(edited)
}

func decodeMoves(bySnake []string, snakes int) ([][]snake.Direction, error) {
	if len(bySnake) != snakes {
		return nil, fmt.Errorf(`the game has %d snakes, but "moves" has %d`, snakes, len(bySnake))
	}
	turns := len(bySnake[0])
	if turns > maxMoves/snakes {
		return nil, errTooManyTurns(turns, snakes)
	}
	all := make([]snake.Direction, snakes*turns)
	for i, letters := range bySnake {
		moves, err := savefile.ParseMoves[snake.Direction]("moves", letters)
		if err != nil {
			return nil, fmt.Errorf("snake %d: %w", i, err)
		}
		if len(moves) != turns {
			return nil, fmt.Errorf(`"moves" of snake %d: it has %d turns, but the first has %d`, i, len(moves), turns)
		}
		for turn, dir := range moves {
			all[turn*snakes+i] = dir
		}
	}
	return slices.AppendSeq(slices.Grow([][]snake.Direction(nil), turns), slices.Chunk(all, snakes)), nil
}
