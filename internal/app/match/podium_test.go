package match

import (
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// racetrack has four starts in rows of their own. If no snake turns, the first wins.
var racetrack = ui.App{Levels: fstest.MapFS{"track": {Data: []byte(
	"apples: 0\n..>.....\n........\n.....>..\n........\n.....>..\n........\n.....>..\n........")}}}

// playRound plays the round on screen with no turns, and returns its end.
func playRound(t *testing.T, m *Match) View {
	require.NoError(t, m.Do(Resume))
	runFor(t, m, countdown+9)
	require.Equal(t, play.Over, m.View().Phase)
	return m.View()
}

func TestAMatchEndsOnAPodiumWithARematch(t *testing.T) {
	for flag, firstTo := range map[string]int{"": 3, "-wins 1": 1, "-wins 3": 3, "-wins 5": 5} {
		synctest.Test(t, func(t *testing.T) {
			m := start(t, racetrack, "-players 2 -seed 10 "+flag)
			for range firstTo - 1 {
				v := playRound(t, m)
				assert.Equal(t, []any{false, 0, "Next round"}, []any{v.MatchOver, v.Players[0].Place, v.Controls[Proceed].Label})
				require.NoError(t, m.Do(Proceed))
			}
			v := playRound(t, m)
			assert.Equal(t, []any{true, firstTo, []int{0, 1}}, []any{v.MatchOver, v.FirstTo, v.Podium()})
			assert.Equal(t, []string{"Player 1 won the match.", "Rematch"}, []string{v.Verdict, v.Controls[Proceed].Label})
			assert.Equal(t, "You won the match!", v.SeenBy(0).Verdict)

			require.NoError(t, m.Do(Proceed))
			v = m.View()
			assert.Equal(t, []any{false, []int{0, 0}, 1, uint64(10 + firstTo)}, []any{v.MatchOver, winsOf(v), v.Round, v.Seed})
		})
	}
}

func TestHowLongAMatchIs(t *testing.T) {
	for args, want := range map[string]int{
		"-players you,easy": 3, "-players easy,easy": 0, "-players easy,easy -wins 5": 5, "-players 2 -ruleset solo": 0,
	} {
		assert.Equal(t, want, choiceFor(t, ui.App{}, args).FirstTo, args)
	}
	for args, want := range map[string]string{"-players 2 -wins 2": `-wins "2": want 1, 3 or 5`, "-wins 3": "needs -players"} {
		_, err := flagsFor(t, ui.App{}, args).Check()
		assert.ErrorContains(t, err, want)
	}
}

func TestEqualWinsShareAPlace(t *testing.T) {
	v := View{Players: []Player{{Wins: 1}, {Wins: 0}, {Wins: 3}, {Wins: 1}}}
	rank(v.Players)
	assert.Equal(t, []int{2, 0, 3, 1}, v.Podium())
	assert.Equal(t, []int{2, 4, 2}, []int{v.Players[0].Place, v.Players[1].Place, v.Players[3].Place})
}

func TestNoDecidedRoundIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, racetrack, "-players 2")
		playRound(t, m)
		require.NoError(t, m.Do(Rewind))
		require.NoError(t, m.Do(Restart))
		assert.Equal(t, []int{1, 0}, winsOf(m.View()), "after a rewind and a restart")

		choice := *m.View().Choice
		choice.Tally = playRound(t, m).Tally
		m = start(t, racetrack, "")
		require.NoError(t, m.Choose(choice))
		assert.Equal(t, []any{[]int{2, 0}, 3}, []any{winsOf(m.View()), m.View().Round}, "after a reload")
		assert.Nil(t, m.View().Choice.Tally)

		assert.True(t, playRound(t, m).MatchOver)
		require.NoError(t, m.Do(Restart))
		playRound(t, m)
		require.NoError(t, m.Do(Back))
		require.NoError(t, m.Do(Restart))
		assert.Equal(t, []int{1, 0}, winsOf(m.View()), "after a look at the last match")

		for _, wrong := range [][]int{{}, {1}, {-1, 0, 0}, {1 << 30, 0, 0}} {
			choice.Tally = wrong
			require.NoError(t, m.Choose(choice))
			assert.Equal(t, []int{0, 0, 0}, m.View().Tally)
		}
	})
}

// roomFor returns the choice of a room on the racetrack.
func roomFor(t *testing.T, players string) setup.Choice {
	choice, err := choiceFor(t, racetrack, "").Change(setup.Choice{Players: players, Seed: "1", InRoom: true})
	require.NoError(t, err)
	return choice
}

func TestNobodyWinsThroughAStandIn(t *testing.T) {
	for name, awayFor := range map[string]int{"away at the end": 9, "back just in time": 2} {
		synctest.Test(t, func(t *testing.T) {
			m, err := NewShared(roomFor(t, "you,you"), []string{"Ann", "Bob"})
			require.NoError(t, err)
			require.NoError(t, m.Do(Resume))
			m.StandIn(0, true)
			runFor(t, m, countdown+awayFor)
			m.StandIn(0, false)
			runFor(t, m, 9)
			v := m.View()
			assert.Equal(t, []any{[]int{0, 0, 1}, "It is a draw. A bot steered for Ann."}, []any{v.Tally, v.Ending}, name)
		})
	}
}

func TestPlayersKeepTheirWinsAndColours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := NewShared(roomFor(t, "you,you,you,easy"), []string{"Ann", "Bob", "Cy"})
		require.NoError(t, err)
		coloursNow := func() (list []int) {
			for _, p := range m.View().Players {
				list = append(list, p.Colour)
			}
			return list
		}
		require.NoError(t, m.Do(Resume))
		runFor(t, m, countdown+9)
		require.NoError(t, m.Seat(roomFor(t, "you,you,easy"), []string{"Bob", "Cy"}))
		assert.Equal(t, []int{1, 2, 3}, coloursNow())
		require.NoError(t, m.Seat(roomFor(t, "you,you,easy,easy"), []string{"Bob", "Cy"}))
		assert.Equal(t, []any{[]int{1, 2, 3, 0}, []int{0, 0, 1, 0}}, []any{coloursNow(), winsOf(m.View())})
		require.NoError(t, m.Do(Resume))
		assert.Equal(t, "You are snake C.", m.View().SeenBy(1).Prompt.Detail)
	})
}

func TestARoundHurriesOnceOnlyBotsAreLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-players you,easy,easy,easy,easy -ruleset peaceful -seed 1 -size 40x40 -speed "+tick.String())
		require.NoError(t, m.Do(Resume))
		for !m.View().Out {
			require.Equal(t, 1, m.View().Rate)
			runFor(t, m, 1)
		}
		runFor(t, m, hurryEvery)
		assert.Equal(t, mostHurry, m.View().Rate)
		require.NoError(t, m.Do(Restart))
		assert.Equal(t, 1, m.View().Rate)
	})
}

func TestDeathsAreInPlainWords(t *testing.T) {
	c := commentary{names: []string{"Ann", "Bob Jr."}}
	assert.Equal(t, "Ann ran into Bob Jr.", c.tell(deathOf(arena.Died{Cause: arena.HitSnake, By: 1}), Nobody))
	assert.Equal(t, "Ann bit their own tail.", c.tell(deathOf(arena.Died{Cause: snake.HitSelf, By: Nobody}), Nobody))
}

func TestAWinByARuleIsNotPutDownToADeath(t *testing.T) {
	race := arena.Rule{Name: "race", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, events := next(g, moves)
		if g.Steps() == 4 {
			g = g.Win(0)
		}
		return g, events
	}}
	app := racetrack
	app.Rulesets = []ui.Ruleset{{
		Name: "race", Options: []arena.Option{arena.WithRules(race), arena.WithSolo(true)},
		Status: func(g arena.Game, _ int) string { return strings.Repeat("far ", g.Steps()/2) + "ahead" },
	}}
	synctest.Test(t, func(t *testing.T) {
		assert.Equal(t, "Player 1 won. Far far ahead.", playRound(t, start(t, app, "-players 2 -ruleset race")).Ending)
	})
}
