package setup

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func arenaOf(t *testing.T, args string) (Choice, arena.Game) {
	s, err := read(args)
	require.NoError(t, err, args)
	g, err := s.NewArena(0)
	require.NoError(t, err)
	return s, g
}

func TestEveryLevelIsAnArena(t *testing.T) {
	for _, name := range Stock().Names() {
		solo := gameOf(t, Stock(), Choice{Level: name})
		s, g := arenaOf(t, "-players You,easy,STRONG,you -level "+name)
		assert.Equal(t, "you,easy,strong,you", s.Players)
		assert.Equal(t, solo.Board().OpenCells(), g.Board().OpenCells(), name)
		assert.Equal(t, solo.Board().Wraps(), g.Board().Wraps(), name)
		assert.Equal(t, solo.Interval(), s.ArenaPace(g), name)
	}
}

func TestRulesets(t *testing.T) {
	traits := map[string][]bool{}
	for _, r := range Stock().Rulesets {
		_, g := arenaOf(t, "-players 2 -ruleset "+r.Name)
		traits[r.Name] = []bool{!g.Settings().Hunger, g.Board().Wraps(), g.Settings().Constrictor, g.Settings().ShrinkEvery > 0}
	}
	const yes, no = true, false
	assert.Equal(t, map[string][]bool{
		"standard": {no, no, no, no}, "peaceful": {yes, no, no, no}, "wrapped": {no, yes, no, no},
		"constrictor": {no, no, yes, no}, "royale": {no, no, no, yes},
		"wrapped_constrictor": {no, yes, yes, no}, "snail": {no, no, no, no}, "solo": {no, no, no, no},
	}, traits)
}

func TestAnArenaSpeedsUpWithItsLongestSnake(t *testing.T) {
	s, g := arenaOf(t, "-players 2")
	position := g.Position()
	position.Snakes[1].Body = append(position.Snakes[1].Body, make([]snake.Point, 5)...)
	for i := range position.Snakes[1].Body {
		position.Snakes[1].Body[i] = g.Snake(1).Head()
	}
	g, err := g.With(arena.WithPosition(position))
	require.NoError(t, err)
	assert.Equal(t, 140*time.Millisecond, s.ArenaPace(g))
}

func TestWrongArenaFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-players you": "-players: want 2 to 16", "-players you,you,you": "two people",
		"-ruleset royale": "needs -players", "-players 2 -ruleset x": `-ruleset: unknown ruleset "x"`,
		"-players 2 -bot greedy": "-bot is for a game of one snake", "-players 2 -mode zen": "-mode is for", "-players 2 -size 300x9": "cannot play on this board",
	} {
		_, err := read(args)
		assert.ErrorContains(t, err, want)
	}
}

func TestAFlagThatARulesetWouldOverrideIsRefused(t *testing.T) {
	_, err := read("-players 2 -ruleset wrapped -wrap=false")
	assert.EqualError(t, err, "-wrap cannot be changed: the ruleset wrapped decides it")
	_, g := arenaOf(t, "-players 2 -apples 0")
	assert.Empty(t, slices.Collect(g.Food()))
	assert.Zero(t, g.Settings().FoodChance)
}

func TestTwoPeopleStartFacingOpenSpace(t *testing.T) {
	for seed := range 20 {
		_, g := arenaOf(t, fmt.Sprint("-players 2 -seed ", seed))
		for range 5 {
			g, _ = g.Step()
		}
		assert.False(t, g.Over(), seed)
	}
}
