package match

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/textfile"
	"example.com/snake/internal/versus/snakewire"
)

// Open plays or watches a file of any kind: a level, a diagram, a save or a replay
// of either kind of game, or a Battlesnake game. A level is played with as much of
// the present choice as fits it. Open stops when ctx ends.
func (m *Match) Open(ctx context.Context, name string, r io.Reader) error {
	f, err := readFile(name, r)
	if err != nil {
		return err
	}
	choice := *m.view.Load().Choice
	choice.Keys = maps.Clone(choice.Keys)
	opened, err := f.open(ctx, choice)
	for giveUp(&choice, err) {
		opened, err = f.open(ctx, choice)
	}
	return m.begin(func(View) (*round, error) { return opened, err })
}

// giveUp reports whether it could drop a part of the choice that err refuses.
func giveUp(choice *setup.Choice, err error) bool {
	var wrong *setup.FieldError
	if !errors.As(err, &wrong) {
		return false
	}
	switch _, isKey := choice.Keys[wrong.Field]; {
	case isKey:
		delete(choice.Keys, wrong.Field)
	case wrong.Field == "bot" && choice.Bot != "":
		choice.Bot = ""
	case wrong.Field == "players" && choice.Players != "":
		choice.Players = ""
	case len(choice.Keys) > 0:
		clear(choice.Keys)
	default:
		return false
	}
	return true
}

// These kinds of file have no "format" field. Every other kind goes by that.
const (
	levelFile       = "a level"
	diagramFile     = "a diagram"
	battlesnakeFile = "a Battlesnake game"
)

// A file has been read, but not yet understood.
type file struct {
	name string
	data []byte
	text []byte // nil if data is not text
	kind string
}

func readFile(name string, r io.Reader) (file, error) {
	// Each kind's own reader refuses a file that is past its limit.
	data, err := io.ReadAll(io.LimitReader(r, savefile.MaxSize+1))
	if err != nil {
		return file{}, err
	}
	// An empty level file is the usual level, but no name like "game.jsonl" is a level's.
	if strings.HasPrefix(strings.ToLower(path.Ext(name)), ".json") && len(bytes.Trim(data, "\ufeff \t\r\n")) == 0 {
		return file{}, errors.New("the file is empty")
	}
	f := file{name: name, data: data, kind: levelFile}
	f.text, _ = textfile.Decode(data) // that reader reports this too
	if snakewire.IsGame(data) {
		f.kind = battlesnakeFile
	} else if bytes.HasPrefix(bytes.TrimSpace(f.text), []byte("{")) {
		header, _ := savefile.PeekHeader(f.text) // and this
		f.kind = header.Format
	}
	return f, nil
}

func (f file) reader() io.Reader { return bytes.NewReader(f.data) }

// isDiagram is for a file that is not a level. One with a mistake in it is a diagram
// only if it has what no level can: a line about snake A, or a row with its head
// and spaces between the cells.
func (f file) isDiagram() bool {
	for line := range strings.Lines(string(f.text)) {
		before, _, hasColon := strings.Cut(line, ":")
		isAboutA := strings.TrimSpace(before) == "A"
		for cell := range strings.FieldsSeq(before) {
			if isAboutA || !hasColon && cell == "A" {
				return true
			}
		}
	}
	_, err := arena.Parse(string(f.data))
	return err == nil || errors.As(err, new(savefile.MissingRuleError))
}

// openers has the method for each kind of file. JSON of an unknown format has none.
var openers = map[string]func(file, context.Context, setup.Choice) (*round, error){
	levelFile: file.level, diagramFile: file.diagram, battlesnakeFile: file.battlesnake,
	"snake-save": file.save, "snake-arena-save": file.arenaSave,
	"snake-replay": file.replay, "snake-arena-replay": file.arenaReplay,
}

// open makes a round of a file, under the one guard round reading.
func (f file) open(ctx context.Context, choice setup.Choice) (*round, error) {
	open, title := openers[f.kind], choice.App.Title
	if open == nil {
		open = file.replay // which says what is wrong with it
	} else if choice.App.Campaign && f.kind != "snake-save" && f.kind != "snake-replay" {
		return nil, fmt.Errorf("%s opens only its own saves and replays", title)
	}
	opened, err := guard.Within(ctx, guard.Forever, "a rule", func() (*round, error) { return open(f, ctx, choice) })

	// The library's advice on a missing rule or speed curve is for a programmer.
	var missing savefile.MissingRuleError
	if errors.As(err, &missing) {
		err = fmt.Errorf("it was played with the mode %.40q, which %s does not have", missing.Name, title)
	} else if errors.As(err, new(savefile.MissingCurveError)) {
		err = fmt.Errorf("it was played at a speed of its own, which %s does not have", title)
	}
	return opened, cmp.Or(ctx.Err(), err)
}

// round begins the game that f holds. The round keeps start, but not f's bytes.
func (f file) round(ctx context.Context, choice setup.Choice, source Source, start starter) (*round, error) {
	return newRound(ctx, View{Choice: &choice, Source: source, Name: f.name}, start, View{})
}

func (f file) level(ctx context.Context, present setup.Choice) (*round, error) {
	typed, err := present.WithFile(f.name, f.reader())
	switch head := f.text[:min(len(f.text), 4<<10)]; {
	case err == nil:
	case f.isDiagram():
		return f.diagram(ctx, present)
	case bytes.Contains(head, []byte(`"format"`)) || bytes.Contains(head, []byte(`"ruleset"`)):
		return nil, errors.New(`the file looks like a save or a replay, but has something before its first "{"`)
	default:
		return nil, err
	}
	typed.Keys = typed.LastingKeys()
	choice, err := typed.App.Check(typed)
	if err != nil {
		return nil, err
	}
	return freshRound(choice, nil, View{})
}

func (f file) save(ctx context.Context, choice setup.Choice) (*round, error) {
	app := choice.App
	g, err := snake.Load(f.reader(), snake.WithRules(app.Rules...))
	if err != nil {
		return nil, err
	}
	g, level := app.LevelOfSave(g)
	own, err := choice.On(level)
	onLevel := level != "" && err == nil && own.Seats == nil
	if onLevel {
		choice, f.name = own, own.LevelTitle()
	} else if app.Campaign {
		return nil, fmt.Errorf("it is not a saved level of %s", app.Title)
	}
	return f.round(ctx, choice, Saved, func(_ context.Context, r *round) error {
		r.onLevel = onLevel
		return r.playSolo(g)
	})
}

func (f file) replay(ctx context.Context, choice setup.Choice) (*round, error) {
	replay, err := snake.LoadReplayContext(ctx, f.reader(), snake.WithRules(choice.App.Rules...))
	if err != nil {
		return nil, err
	}
	return f.round(ctx, choice, Replay, func(ctx context.Context, r *round) error {
		return r.newSolo(replay.Start).Watch(ctx, slices.Chunk(replay.Moves, 1))
	})
}
