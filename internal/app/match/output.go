package match

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/versus/snakewire"
)

// A recording is a game so far, of either kind.
type recording struct {
	save func(io.Writer) error // nil for a record that has only positions
	film paint.Film
}

var (
	errNoMoves  = errors.New("a Battlesnake game file holds positions and no moves, so it makes no replay")
	errOneSnake = errors.New("only a game of several snakes makes a diagram or a request")
)

// recording returns this round's or, until that has a move, the one's before it.
// So a restart by mistake loses no replay.
func (s *Series) recording() recording {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.round; r.settled.Moves == 0 && r.source != Replay {
		for _, before := range slices.Backward(s.earlier) {
			if before.settled.Moves > 0 && (r.source == Fresh || before.source == r.source) {
				return before.game.recording()
			}
		}
	}
	return s.round.game.recording()
}

// Save writes the game as it stands.
func (s *Series) Save(w io.Writer) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.round.game.save(w)
}

// WriteReplay writes the replay of the last game that had any moves.
func (s *Series) WriteReplay(w io.Writer) error {
	r := s.recording()
	if r.save == nil {
		return errNoMoves
	}
	limit := guard.Forever
	if isStuck(s.View().Failure) {
		limit = guard.Patience // saving plays the game through, so the rule may hang again
	}
	return writeGuarded(w, limit, r.save)
}

// WriteGIF draws the game that [Series.WriteReplay] writes. It stops when ctx ends.
func (s *Series) WriteGIF(ctx context.Context, w io.Writer, dark bool) error {
	r, c := s.recording(), s.current().plan.Catalog
	style := paint.AppStyle(c.Theme, c.Looks, dark)
	return writeGuarded(w, guard.Forever, func(w io.Writer) error { return paint.GIF(ctx, w, r.film, style) })
}

// writeGuarded writes what fill makes with the help of the app's rules.
func writeGuarded(w io.Writer, limit time.Duration, fill func(io.Writer) error) error {
	file, err := guard.Within(context.Background(), limit, "a rule", func() (*bytes.Buffer, error) {
		file := new(bytes.Buffer)
		return file, fill(file)
	})
	if err == nil {
		_, err = file.WriteTo(w)
	}
	return err
}

// Diagram returns the turn that v shows, as arena.Parse reads it.
func (v View) Diagram() (string, error) {
	if v.commentary == nil {
		return "", errOneSnake
	}
	return v.commentary.game.Diagram(), nil
}

// Request returns the turn that v shows, as Battlesnake would ask a snake for its move.
func (v View) Request(seat int) ([]byte, error) {
	if v.commentary == nil {
		return nil, errOneSnake
	}
	if seat < 0 || seat >= len(v.Players) || v.Players[seat].Dead {
		return nil, errors.New("only a snake that is alive in this turn gets a request")
	}
	return snakewire.Labels{Names: v.commentary.names}.JSON(v.commentary.game, seat)
}
