package internal_test

import (
	"reflect"
	"testing"

	"example.com/snake"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/bot"
	"example.com/snake/play"
	"github.com/stretchr/testify/assert"
)

// .ci/api guards the declarations that go doc shows. These tests pin what a caller
// may rely on, and a declaration does not tell.

func TestTheSameStructsSupportEquals(t *testing.T) {
	var got []string
	for _, value := range publicStructs {
		if typ := reflect.TypeOf(value); typ.Comparable() {
			got = append(got, typ.String())
		}
	}
	assert.ElementsMatch(t, []string{
		"snake.Accelerating", "snake.Ate", "snake.Board", "snake.Died", "snake.Expired", "snake.Food", "snake.Mark",
		"snake.Point", "snake.Portal", "snake.Segment", "snake.Spawned", "snake.SpedUp", "snake.Stepped", "snake.Won",
		"arena.Ate", "arena.Died", "arena.Easy", "arena.Settings", "arena.Shrank", "arena.Won", "battlesnake.Info",
		"level.Error", "level.Start", "mode.LostLife", "play.Piece", "render.Oriented", "ui.Look",
	}, got)
}

func TestNamesDefinedInInternalPackagesKeepTheirValuesAndTypes(t *testing.T) {
	assert.Equal(t, []play.Phase{0, 1, 2, 3}, []play.Phase{play.Ready, play.Running, play.Paused, play.Over})
	assert.Equal(t, []snake.Cause{"trapped", "unknown"}, []snake.Cause{battlesnake.Trapped, battlesnake.Unknown})
	for _, variable := range []any{&snake.ErrInvalid, &snake.ErrOccupied, &snake.ErrVersion, &bot.ErrNoWin} {
		assert.IsType(t, new(error), variable)
	}
}
