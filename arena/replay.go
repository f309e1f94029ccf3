package arena

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
)

const maxTurns = 1 << 18

// A Replay is a game as its start and its moves. Everything else follows. To
// store one, use [Replay.Save]: package json sees no fields in its Start.
type Replay struct {
	_     struct{}
	Start Game
	Moves [][]snake.Direction // by turn, and then by snake, as for [Game.Step]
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
			if g, events = g.Step(moves...); !yield(g, events) {
				return
			}
		}
	}
}

// End returns the game after the last turn.
func (r Replay) End() Game {
	end, _ := r.play()
	return end
}

// play returns the last game, and an error if turns were left over.
func (r Replay) play() (Game, error) {
	end, played := r.Start, 0
	for end = range r.All() {
		played++
	}
	if played < len(r.Moves) {
		return end, fmt.Errorf("the game is over after %d turns, but the replay has %d", played, len(r.Moves))
	}
	return end, nil
}

var replayHeader = savefile.Header{Format: "snake-arena-replay", Version: 1}

type replayFile struct {
	savefile.Header
	Start   gameJSON        `json:"start"`
	Moves   json.RawMessage `json:"moves"` // a string for each snake, with a letter for each turn
	Outcome positionJSON    `json:"outcome"`
}

// Save writes the replay and its outcome as JSON, for [LoadReplay]. It refuses
// what that would: a zero Start, turns after the end of the game, and more than
// 2^18 turns.
func (r Replay) Save(w io.Writer) error {
	f, err := r.encode()
	if err != nil {
		return named(savefile.CannotSave(err))
	}
	return named(savefile.Write(w, f))
}

func (r Replay) encode() (f replayFile, err error) {
	if r.Start.world == nil {
		return f, errZeroGame
	}
	if err := checkTurnCount(len(r.Moves)); err != nil {
		return f, err
	}
	end, err := r.play()
	if err != nil {
		return f, err
	}
	var moves []string
	for i := range r.Start.Snakes() {
		letters := make([]byte, len(r.Moves))
		for turn, dirs := range r.Moves {
			letters[turn] = savefile.Letters[snake.Straight]
			if i < len(dirs) && isCompass(dirs[i]) {
				letters[turn] = savefile.Letters[dirs[i]]
			}
		}
		moves = append(moves, string(letters))
	}
	return replayFile{replayHeader, encodeGame(r.Start), savefile.List(moves), encodePosition(end)}, nil
}

func checkTurnCount(n int) error {
	if n > maxTurns {
		return fmt.Errorf("the replay has %d turns, and the limit is %d", n, maxTurns)
	}
	return nil
}

// LoadReplay reads a replay that [Replay.Save] wrote, and plays it through. Its
// errors are those of [Load]. An outcome other than the recorded one, or turns
// after the end of the game, are [snake.ErrInvalid] too.
func LoadReplay(r io.Reader) (Replay, error) {
	f, err := savefile.Read[replayFile](r, replayHeader)
	if err != nil {
		return Replay{}, named(err)
	}
	replay, err := f.decode()
	if err != nil {
		return Replay{}, named(savefile.CannotLoad(err))
	}
	return replay, nil
}

func (f *replayFile) decode() (r Replay, err error) {
	if r.Start, err = f.Start.decode(); err != nil {
		return r, err
	}
	if r.Moves, err = decodeMoves(f.Moves, r.Start.Snakes()); err != nil {
		return r, err
	}
	world := *r.Start.world
	recorded, err := f.Outcome.decode(&world)
	if err != nil {
		return r, fmt.Errorf(`"outcome": %w`, err)
	}
	end, err := r.play()
	if err == nil && !end.Equal(recorded) {
		err = errors.New("the moves do not lead to the recorded outcome: the file was edited")
	}
	return r, err
}

// decodeMoves turns a string for each snake into a list for each turn.
func decodeMoves(list json.RawMessage, snakes int) ([][]snake.Direction, error) {
	var bySnake [][]snake.Direction
	err := strictjson.DecodeList(list, "moves", MaxSnakes, func(data json.RawMessage) error {
		letters, err := strictjson.DecodeString(data)
		if err := cmp.Or(err, checkTurnCount(len(letters))); err != nil {
			return err
		}
		moves, err := savefile.ParseLetters[snake.Direction]("moves", letters)
		if bySnake = append(bySnake, moves); err == nil && len(moves) != len(bySnake[0]) {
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
	return slices.Collect(slices.Chunk(all, snakes)), nil
}
