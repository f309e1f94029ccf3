package internal_test

import (
	"encoding"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"reflect"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/env"
	"example.com/snake/level"
	"example.com/snake/mode"
	"example.com/snake/play"
	"example.com/snake/render"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// publicStructs has a value of each exported struct type, since reflect cannot list them.
var publicStructs = []any{
	snake.Accelerating{}, snake.Ate{}, snake.Board{}, snake.Died{}, snake.Expired{}, snake.Food{}, snake.Game{},
	snake.Mark{}, snake.Point{}, snake.Portal{}, snake.Replay{}, snake.Rule{}, snake.Segment{}, snake.Spawned{},
	snake.SpedUp{}, snake.Stepped{}, snake.Won{},
	arena.Ate{}, arena.Died{}, arena.Easy{}, arena.Game{}, arena.Match{}, arena.Placement{}, arena.Position{},
	arena.Replay{}, arena.Rule{}, arena.Settings{}, arena.Shrank{}, arena.Snake{}, arena.Strong{}, arena.Turn{},
	arena.Won{},
	battlesnake.Info{}, battlesnake.Record{},
	env.ArenaBatch{}, env.ArenaConfig{}, env.Batch{}, env.Config{},
	level.Draft{}, level.Error{}, level.Level{}, level.Pieces{}, level.Start{},
	mode.LostLife{},
	play.Frame{}, play.Piece{}, play.Session{}, play.Via{},
	render.Glyphs{}, render.Oriented{}, render.Theme{},
	ui.App{}, ui.Bot{}, ui.Look{}, ui.Mode{}, ui.Player{}, ui.Ruleset{},
}

func TestEveryPublicStructIsListed(t *testing.T) {
	var listed, declared []string
	for _, value := range publicStructs {
		listed = append(listed, reflect.TypeOf(value).String())
	}
	module := os.DirFS("..")
	require.NoError(t, fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		name := path.Base(file)
		if name == "internal" || name == "examples" || name[0] == '.' && file != "." && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(module, file)
		require.NoError(t, err)
		parsed, err := parser.ParseFile(token.NewFileSet(), file, text, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(parsed) {
			if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() {
				if _, ok := spec.Type.(*ast.StructType); ok {
					declared = append(declared, parsed.Name.Name+"."+spec.Name.Name)
				}
			}
		}
		return nil
	}))
	assert.ElementsMatch(t, declared, listed)
}

// Package json passes over unexported fields without a word, and does not write the
// type of a value in an interface. A struct with either must do the work, or fail.
func TestNoPublicStructLosesItsContentsInJSON(t *testing.T) {
	for _, value := range publicStructs {
		typ := reflect.TypeOf(value)
		hidden, untyped := fieldsAtRisk(typ)
		switch value.(type) { // A method on the pointer would not serve for a map's value.
		case json.Marshaler, encoding.TextMarshaler:
		default:
			if _, err := json.Marshal(value); err == nil {
				assert.Empty(t, append(hidden, untyped...), "writing %v loses fields", typ)
			}
		}
		switch pointer := reflect.New(typ).Interface(); pointer.(type) {
		case json.Unmarshaler, encoding.TextUnmarshaler:
			assert.Error(t, json.Unmarshal([]byte(`"?"`), pointer), "%v reads nonsense", typ)
		default:
			assert.Empty(t, hidden, "reading %v loses fields", typ)
		}
	}
}

func fieldsAtRisk(typ reflect.Type) (hidden, untyped []string) {
	for i := range typ.NumField() {
		field := typ.Field(i)
		held := field.Type
		if held.Kind() == reflect.Slice || held.Kind() == reflect.Map {
			held = held.Elem()
		}
		switch {
		case field.Type.Size() == 0:
		case typ == reflect.TypeFor[level.Error]() && field.Name == "Err": // It is written as its text.
		case typ == reflect.TypeFor[arena.Strong]() && !field.IsExported(): // It hides only a cache.
		case !field.IsExported():
			hidden = append(hidden, field.Name)
		case held.Kind() == reflect.Interface:
			untyped = append(untyped, field.Name)
		}
	}
	return hidden, untyped
}
