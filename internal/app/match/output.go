package match

import (
	"context"
	"io"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/paint"
)

// A recording is a game so far, of either kind.
type recording struct {
	moves int
	save  func(io.Writer) error // nil for a record that has only positions
	film  paint.Film
}

// recording returns this round's, or an earlier one's until this has a move. So
// a restart by mistake loses no replay.
func (m *Match) recording() recording {
	if r := m.round.game.recording(); r.moves > 0 || m.earlier.moves == 0 {
		return r
	}
	return m.earlier
}

// Save writes the game as it stands.
func (m *Match) Save(w io.Writer) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.round.look()
	return m.round.game.save(w)
}

// WriteReplay writes the replay of the last game that had any moves.
func (m *Match) WriteReplay(w io.Writer) error {
	m.mu.Lock()
	r := m.recording()
	m.mu.Unlock()
	if r.save == nil {
		return errNoMoves
	}
	return setup.Guard("a rule", func() error { return r.save(w) })
}

// WriteGIF draws the game that [Match.WriteReplay] writes. It stops when ctx ends.
func (m *Match) WriteGIF(ctx context.Context, w io.Writer, dark bool) error {
	style := paint.Light()
	if dark {
		style = paint.Dark()
	}
	m.mu.Lock()
	r := m.recording()
	style.Looks = m.round.setup.Catalog.Looks
	m.mu.Unlock()
	return setup.Guard("a rule", func() error { return paint.GIF(ctx, w, r.film, style) })
}
