package match

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/versus/snakewire"
	"example.com/snake/play"
)

// A recording is a game so far, of either kind.
type recording struct {
	save func(io.Writer) error
	film paint.Film
}

var (
	// ErrNotPlayed is the error for the replay of a room in which no snake has moved.
	ErrNotPlayed = errors.New("no round has been played yet")

	errNoMoves  = errors.New("a Battlesnake game file holds positions and no moves, so it makes no replay")
	errOneSnake = errors.New("only a game of several snakes makes a diagram or a request")
)

// lastPlayed returns the round on screen or, until that has a move, the one before it.
// So a restart by mistake loses no replay. In a room, a round must also have stopped.
// The caller holds m.mu.
func (m *Match) lastPlayed() *round {
	if v := &m.round.view; v.Moves == 0 && v.Source != Replay || v.inRoom && v.Phase == play.Running {
		wasPlayed := func(before *View) bool { return before.Moves > 0 && (isFresh(v) || before.Source == v.Source) }
		return cmp.Or(m.latest(wasPlayed), m.round)
	}
	return m.round
}

// Save writes the game as it stands.
func (m *Match) Save(w io.Writer) error { return m.view.Load().save(w) }

// WriteReplay writes the replay of the last game that had any moves.
func (m *Match) WriteReplay(w io.Writer) error {
	v := m.view.Load()
	if v.inRoom && !v.Played {
		return ErrNotPlayed
	}
	// Saving plays the game through, so a rule that hung may hang again.
	limit := either(guard.IsStuck(v.Failure), guard.Patience, guard.Forever)
	return writeGuarded(w, limit, func(w io.Writer) error { return v.recording().save(w) })
}

// WriteGIF draws the game that [Match.WriteReplay] writes. It stops when ctx ends.
func (m *Match) WriteGIF(ctx context.Context, w io.Writer, dark bool) error {
	v, style := m.view.Load(), paint.AppStyle(m.app.Theme, m.app.Looks, dark)
	fill := func(w io.Writer) error { return paint.GIF(ctx, w, v.recording().film, style) }
	return writeGuarded(w, guard.Forever, fill)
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
