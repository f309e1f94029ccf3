package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/filekind"
	"example.com/snake/play"
)

// Files are the paths given to the flags of the same names. Any may be "".
type Files struct{ Load, Replay, Save, Record string }

// Start returns the match that the flags ask for. It first makes sure that
// [Files.Write] can write, and will replace no file of another kind.
func (f Files) Start(ctx context.Context, flags *setup.Flags, records Records) (*Match, error) {
	switch {
	case f.Replay != "" && (flags.SetsGame() || flags.Players != "" || flags.Bot != "" || f.Load != ""):
		return nil, errors.New("-replay has its own game and moves, so it cannot go with -load, -bot or the game flags")
	case f.Load != "" && flags.SetsGame():
		return nil, errors.New("-load has its own set-up, so it cannot go with the game flags")
	}
	levelFiles := slices.DeleteFunc(append(words.Split(flags.Level), flags.Level), func(item string) bool {
		return words.Find(flags.App.Names(), item) >= 0
	})
	m, err := f.begin(ctx, flags, records)
	if err != nil {
		return nil, err
	}
	err = cmp.Or(checkOutput(f.Save, filekind.Save, levelFiles),
		checkOutput(f.Record, filekind.Replay, append(levelFiles, f.Save)))
	if err == nil && f.Record != "" && m.WriteReplay(io.Discard) == errNoMoves {
		err = fmt.Errorf("-record: %w", errNoMoves)
	}
	if err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

func (f Files) begin(ctx context.Context, flags *setup.Flags, records Records) (*Match, error) {
	path := cmp.Or(f.Load, f.Replay)
	flags.ForFile = path != ""
	choice, err := flags.Check()
	if err != nil {
		return nil, err
	} else if path == "" {
		return New(choice, records)
	}
	m := newMatch(choice.App, records)
	read := func(r io.Reader) (*round, error) { return f.open(ctx, filepath.Base(path), r, choice) }
	return m, m.begin(func(View) (*round, error) { return setup.ReadFile(path, read) })
}

func (f Files) open(ctx context.Context, name string, r io.Reader, choice setup.Choice) (*round, error) {
	file, err := readFile(name, r)
	if err != nil {
		return nil, err
	}
	if file.kind == levelFile && file.isDiagram() {
		file.kind = diagramFile
	} else if file.kind == levelFile || openers[file.kind] == nil {
		file.kind = either(f.Load != "", "snake-save", "snake-replay") // its reader says what is wrong
	}
	opened, err := file.open(ctx, choice)
	if err != nil {
		return nil, err
	}
	switch v, named := &opened.view, len(choice.Seats); {
	case f.Replay != "" && v.Source != Replay:
		return nil, errors.New("it is a saved game and not a replay, so it goes with -load")
	case f.Load != "" && v.Source == Replay:
		return nil, errors.New("it is a replay and not a saved game, so it goes with -replay")
	case v.Players != nil && choice.HasBot():
		return nil, errors.New("it has several snakes, so it takes -players and not -bot")
	case v.Players == nil && named > 0:
		return nil, errors.New("it has one snake, so it cannot go with -players")
	case named > len(v.Players):
		return nil, fmt.Errorf("it has %d snakes, and -players names %d", len(v.Players), named)
	}
	return opened, nil
}

func checkOutput(path string, kind filekind.Kind, others []string) error {
	if path == "" {
		return nil
	}
	if i := slices.IndexFunc(others, func(other string) bool { return atomicfile.Same(path, other) }); i >= 0 {
		return fmt.Errorf("%s and %s are one file, given to two flags that need different files", others[i], path)
	}
	return filekind.Check(path, kind)
}

// Write writes the save and the replay that the flags ask for.
func (f Files) Write(m *Match) error {
	var saveErr, recordErr error
	// Dying must not cost the player the save that they went on from.
	v := m.View()
	lost := v.Phase == play.Over && v.Failure == nil || v.Dead || v.peopleDead
	if f.Save != "" && !(lost && atomicfile.Same(f.Save, f.Load)) {
		saveErr = filekind.Write(f.Save, filekind.Save, m.Save)
	}
	if f.Record != "" {
		recordErr = filekind.Write(f.Record, filekind.Replay, m.WriteReplay)
	}
	return errors.Join(saveErr, recordErr)
}
