package workshop

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
)

const (
	maxPositions = 500_000
	maxSearch    = time.Minute // for rules that are slow
)

// searches bounds the searches that run at once, since any visitor of a server may ask for one.
var searches = make(chan struct{}, 2)

// A Verdict is what the solver says of a draft.
type Verdict struct {
	Words  string        `json:"words"`
	Lost   bool          `json:"lost,omitempty"`
	Replay string        `json:"replay,omitempty"` // the file of a shortest win
	Spare  []snake.Point `json:"spare,omitempty"`  // the pieces that the puzzle does not need
}

// Solve searches a draft for its shortest win. With spare set, it also tries it without each piece.
func Solve(ctx context.Context, app *setup.App, text string, spare bool) (Verdict, error) {
	select {
	case searches <- struct{}{}:
		defer func() { <-searches }()
	case <-ctx.Done():
		return Verdict{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, maxSearch)
	defer cancel()
	choice, err := app.CheckDraft(text)
	if err != nil {
		return Verdict{}, err
	}
	chance := ""
	if g := choice.Sample; g.AppleCount() > 0 && !g.WinOnClear() {
		chance = ", as the apples fall with seed " + setup.DraftSeed
	}
	win, err := search(ctx, choice.Sample)
	switch {
	case errors.Is(err, bot.ErrNoWin):
		return Verdict{Words: "Cannot be won" + chance, Lost: true}, nil
	case errors.Is(err, context.DeadlineExceeded):
		return Verdict{Words: "Not known after a minute"}, nil
	case errors.Is(err, context.Canceled) || errors.Is(err, snake.ErrInvalid) || guard.IsPanic(err):
		return Verdict{}, err
	case err != nil:
		return Verdict{Words: fmt.Sprintf("Not known after %d,000 positions", maxPositions/1000)}, nil
	}
	var file strings.Builder
	if err := win.Save(&file); err != nil {
		return Verdict{}, err
	}
	v := Verdict{Words: "Won in " + words.Counted(len(win.Moves), "move") + chance, Replay: file.String()}
	if spare {
		v.Spare, err = sparePieces(ctx, app, text, len(win.Moves))
		v.Words += ", with " + words.Counted(len(v.Spare), "piece") + " to spare"
	}
	if errors.Is(err, context.DeadlineExceeded) {
		v.Words += " among those tried in a minute"
		return v, nil
	}
	return v, err
}

// sparePieces returns the cells of the pieces that can each go, and leave the shortest win as long.
func sparePieces(ctx context.Context, app *setup.App, text string, moves int) (spare []snake.Point, err error) {
	d, err := Open(app, text)
	if err != nil {
		return nil, err
	}
	for _, cells := range piecesOf(Picture(d)) {
		without, _ := Stroke{Text: text, Tool: "floor", Cells: cells}.Apply(app) // the draft opens, and has those cells
		choice, err := app.CheckDraft(without)
		if err != nil {
			continue // the level does not start without it
		}
		win, err := search(ctx, choice.Sample)
		if ctx.Err() != nil {
			return spare, ctx.Err()
		} else if err == nil && len(win.Moves) == moves {
			spare = append(spare, cells...)
		}
	}
	return spare, nil
}

// piecesOf returns the cells of each piece. A portal is one piece, and the snake is none.
// Nor is the wall round a board, unless that wraps.
func piecesOf(p picture.Picture) (pieces [][]snake.Point) {
	for _, portal := range p.Portals {
		pieces = append(pieces, []snake.Point{portal.A, portal.B})
	}
	for _, thing := range slices.Concat(p.Marks, p.Food) {
		pieces = append(pieces, []snake.Point{thing.At})
	}
	for at := range p.Board.Walls() {
		if p.Board.Wraps() || min(at.X, at.Y) > 0 && at.X < p.Board.Width()-1 && at.Y < p.Board.Height()-1 {
			pieces = append(pieces, []snake.Point{at})
		}
	}
	return pieces
}

func search(ctx context.Context, g snake.Game) (snake.Replay, error) {
	return guard.Within(ctx, guard.Forever, "a rule", func() (snake.Replay, error) {
		if runtime.GOOS == "js" {
			return bot.Solve(&breathing{Context: ctx}, g, maxPositions)
		}
		return bot.Solve(ctx, g, maxPositions)
	})
}

// A breathing context sleeps now and then, as it is asked for its error. In a browser, Go
// hears of the next stroke only while all its goroutines wait.
type breathing struct {
	context.Context
	asked int
	due   time.Time
}

func (b *breathing) Err() error {
	b.asked++
	if b.asked%32 == 0 && time.Now().After(b.due) {
		time.Sleep(time.Millisecond)
		b.due = time.Now().Add(15 * time.Millisecond)
	}
	return b.Context.Err()
}
