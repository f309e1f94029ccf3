package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
)

var replayHeader = savefile.Header{Format: "snake-arena-replay", Version: 3}

const maxMoves = 1 << 24 // of all the snakes together

type replayFile struct {
	savefile.Header
	Names     json.RawMessage `json:"names,omitempty"`
	Intervals json.RawMessage `json:"intervals,omitempty"`
	Start     gameJSON        `json:"start"`
	Moves     json.RawMessage `json:"moves"` // a string for each snake, with a letter for each turn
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
	f, err := r.encode()
	if err != nil {
		return named(savefile.CannotSave(err))
	}
	return named(savefile.Write(w, f))
}

func (r Replay) encode() (f replayFile, err error) {
	if r.Start.state == nil {
		return f, errZeroGame
	}
	if err := cmp.Or(checkTurnCount(len(r.Moves), r.Start.Snakes()), r.checkLabels()); err != nil {
		return f, err
	}
	end, err := r.play(context.Background())
	if err != nil {
		return f, err
	}
	f = replayFile{
		Header:    replayHeader,
		Intervals: encodeIntervals(r.Intervals),
		Start:     encodeGame(r.Start), Moves: savefile.List(r.letters()), Outcome: encodePosition(end),
	}
	if len(r.Names) > 0 {
		f.Names = encodeNames(r.Names)
	}
	return f, nil
}

func (r Replay) checkLabels() error {
	if len(r.Names) > 0 && len(r.Names) != r.Start.Snakes() {
		return fmt.Errorf("the game has %d snakes, but the replay has %d names", r.Start.Snakes(), len(r.Names))
	}
	if len(r.Intervals) > r.maxIntervals() {
		return fmt.Errorf("the replay has %d intervals for %d turns", len(r.Intervals), len(r.Moves))
	}
	if len(r.Intervals) > 0 && slices.Min(r.Intervals) <= 0 {
		return fmt.Errorf("an interval is %v, and must be positive", slices.Min(r.Intervals))
	}
	return nil
}

// maxIntervals keeps a short file from claiming a long list of them.
func (r Replay) maxIntervals() int { return max(len(r.Moves), 1<<18) }

// letters returns the moves of each snake.
func (r Replay) letters() (bySnake []string) {
	for i := range r.Start.Snakes() {
		own := make([]snake.Direction, len(r.Moves))
		for turn, moves := range r.Moves {
			if i < len(moves) {
				own[turn] = moves[i]
			}
		}
		bySnake = append(bySnake, savefile.MoveLetters(own))
	}
	return bySnake
}

func encodeIntervals(waits []time.Duration) json.RawMessage {
	var changes []intervalJSON
	for turn, wait := range waits {
		if turn == 0 || wait != waits[turn-1] {
			changes = append(changes, intervalJSON{turn, savefile.Duration(wait)})
		}
	}
	if changes == nil {
		return nil
	}
	return savefile.List(changes)
}

func decodeNames(list json.RawMessage) (names []string, err error) {
	if list == nil {
		return nil, nil
	}
	err = strictjson.DecodeList(list, "names", MaxSnakes, func(data json.RawMessage) error {
		escaped, err := strictjson.DecodeString(data)
		if err != nil {
			return err
		}
		name, err := strictjson.Unescape(escaped)
		names = append(names, name)
		return err
	})
	return names, err
}

func decodeIntervals(list json.RawMessage, limit int) (waits []time.Duration, err error) {
	err = savefile.Each(list, "intervals", limit, func(change intervalJSON) error {
		if change.From < len(waits) || change.From >= limit || len(waits) == 0 && change.From != 0 {
			return fmt.Errorf(`"from" is %d, and must rise from 0 and stay below %d`, change.From, limit)
		}
		for len(waits) < change.From {
			waits = append(waits, waits[len(waits)-1])
		}
		waits = append(waits, time.Duration(change.Wait))
		return nil
	})
	return waits, err
}

func checkTurnCount(turns, snakes int) error {
	if limit := maxMoves / snakes; turns > limit {
		return fmt.Errorf("the replay has %d turns, and with %d snakes the limit is %d", turns, snakes, limit)
	}
	return nil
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
	f, err := savefile.Read[replayFile](r, replayHeader)
	if err != nil {
		return Replay{}, named(err)
	}
	replay, err := f.decode(ctx, opts)
	if err != nil && err == ctx.Err() {
		return Replay{}, err
	} else if err != nil {
		return Replay{}, named(savefile.CannotLoad(err))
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
	r.Names, err = decodeNames(f.Names)
	if err := cmp.Or(err, r.checkLabels()); err != nil {
		return r, err
	}
	return r, f.checkOutcome(ctx, r)
}

func (f *replayFile) checkOutcome(ctx context.Context, r Replay) error {
	end, err := r.play(ctx)
	if err != nil {
		return err
	}
	// The outcome lies on the last board, since rules may have changed the walls.
	recorded, err := f.Outcome.decode(end.state.bare())
	switch {
	case err != nil:
		return fmt.Errorf(`"outcome": %w`, err)
	case end.Equal(recorded):
		return nil
	case end.state.rules != nil:
		return errors.New("the moves do not lead to the recorded outcome: the file was edited, or a rule has changed")
	}
	return errors.New("the moves do not lead to the recorded outcome: the file was edited")
}

// decodeMoves turns a string for each snake into a list for each turn.
func decodeMoves(list json.RawMessage, snakes int) ([][]snake.Direction, error) {
	var bySnake [][]snake.Direction
	err := strictjson.DecodeList(list, "moves", MaxSnakes, func(data json.RawMessage) error {
		letters, err := strictjson.DecodeString(data)
		if err := cmp.Or(err, checkTurnCount(len(letters), snakes)); err != nil {
			return err
		}
		moves, err := savefile.ParseMoves[snake.Direction]("moves", letters)
		bySnake = append(bySnake, moves)
		if err == nil && len(moves) != len(bySnake[0]) {
			err = fmt.Errorf("it has %d turns, but the first has %d", len(moves), len(bySnake[0]))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if len(bySnake) != snakes {
		return nil, fmt.Errorf(`the game has %d snakes, but "moves" has %d`, snakes, len(bySnake))
	}
	all := make([]snake.Direction, snakes*len(bySnake[0]))
	for i, moves := range bySnake {
		for turn, dir := range moves {
			all[turn*snakes+i] = dir
		}
	}
	byTurn := slices.Grow([][]snake.Direction(nil), len(bySnake[0]))
	return slices.AppendSeq(byTurn, slices.Chunk(all, snakes)), nil
}
