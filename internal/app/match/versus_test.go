package match

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/session"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inRows lays out snakes that head right, each in its own row, with so many free
// cells ahead.
func inRows(t *testing.T, ahead ...int) arena.Game {
	var position arena.Position
	for i, cells := range ahead {
		position.Snakes = append(position.Snakes, arena.Placement{Body: []snake.Point{{X: 9 - cells, Y: 2 * i}, {X: 8 - cells, Y: 2 * i}}})
	}
	g, err := arena.New(len(ahead), arena.WithSize(10, 10), arena.WithFood(0, 0), arena.WithPosition(position))
	require.NoError(t, err)
	return g
}

// seated returns a match on g in which b plays for every bot.
func seated(t *testing.T, g arena.Game, b arena.Bot, players ...string) (*Match, error) {
	choice := choiceFor(t, ui.App{Players: []ui.Player{{Name: "own", New: func() arena.Bot { return b }}}}, "-players "+strings.Join(players, ","))
	m := newMatch(choice.App, newRecords(t))
	return m, m.begin(func(View) (*round, error) { return file{}.position(t.Context(), choice, g) })
}

func winsOf(v View) (list []int) {
	for _, p := range v.Players {
		list = append(list, p.Wins)
	}
	return list
}

const countdown = int(countdownBeats * session.Beat / tick)

func TestTwoPeopleKeepATally(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 3, 3), nil, "you", "you")
		require.NoError(t, err)
		m.Do(OnWASD + Left) // a reversal
		runFor(t, m, countdown+9)
		v := m.View().AtKeyboard()
		assert.Equal(t, "It is a draw. Player 1 hit a wall. Player 2 hit a wall.", v.Ending)
		assert.Equal(t, []any{"arrows", "WASD", 1, 1, 4}, []any{v.Players[0].Keys, v.Players[1].Keys, v.Round, v.Draws, v.Moves})

		m.Do(Restart)
		m.Do(OnWASD + Up)
		m.Do(OnWASD + Up)
		m.Do(Down)
		runFor(t, m, countdown+1)
		assert.Equal(t, "It is a draw. Player 1 met Player 2 head-on. Player 2 met Player 1 head-on.", m.View().AtKeyboard().Ending)

		m.Do(Rewind)
		assert.Equal(t, 2, m.View().AtKeyboard().Draws, "that round counts until it ends again")
		m.Do(Up)
		runFor(t, m, countdown+1)
		assert.Equal(t, "Player 2 won.", m.View().AtKeyboard().Verdict)

		m.Do(Restart)
		m.Do(Restart) // a round that is given up counts for no one
		v = m.View()
		assert.Equal(t, []any{[]int{0, 1}, 1, 3, play.Ready, false}, []any{winsOf(v), v.Draws, v.Round, v.Phase, v.Scored})
	})
}

// A spy is a bot that uses all its time, goes straight on, and logs its calls.
type spy struct {
	calls   chan string
	refuses int // the seat whose Start fails
}

func (s spy) Move(ctx context.Context, _ arena.Game, _ int) snake.Direction {
	began := time.Now()
	if <-ctx.Done(); time.Since(began) > tick/2 {
		s.calls <- "slow"
	}
	return snake.Straight
}

func (s spy) Start(_ context.Context, _ arena.Game, me int) error {
	if me == s.refuses {
		return errors.New("not today")
	}
	s.calls <- fmt.Sprint("start ", me)
	return nil
}

func (s spy) End(_ context.Context, g arena.Game, me int) {
	s.calls <- fmt.Sprint("end ", me, " ", g.Steps())
}

func (s spy) heard() (calls []string) {
	for len(s.calls) > 0 {
		calls = append(calls, <-s.calls)
	}
	return calls
}

func TestAPersonAgainstBots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := spy{make(chan string, 99), -1}
		m, err := seated(t, inRows(t, 1, 8, 3), b, "own", "you", "own")
		require.NoError(t, err)
		assert.Equal(t, []string{"start 0", "start 2"}, b.heard())
		assert.Equal(t, play.Ready, m.View().AtKeyboard().Phase)

		assert.Equal(t, "Own bot 1 hit a wall.", goRight(t, m, 2).News)
		assert.Equal(t, "You won! Own bot 1 hit a wall. Own bot 2 hit a wall.", goRight(t, m, 5).Ending)
		m.Do(Rewind)
		assert.Equal(t, []int{0, 1, 0}, winsOf(goRight(t, m, 5)))
		assert.Error(t, m.Do(Bot))

		m.Do(Restart)
		m.Close()
		m.Close()
		assert.ElementsMatch(t, []string{"end 0 4", "end 2 4", "start 0", "start 2", "end 0 0", "end 2 0"}, b.heard())
	})
}

func TestABotThatWillNotStartCallsTheGameOff(t *testing.T) {
	b := spy{make(chan string, 99), 1}
	_, err := seated(t, inRows(t, 1, 1), b, "own", "own")
	assert.EqualError(t, err, "Own bot 2 cannot play: not today")
	assert.Equal(t, []string{"start 0", "end 0 0"}, b.heard())
}

func TestBotsPlayByThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-players easy,easy -ruleset constrictor -size 7x7 -seed 5")
		m.Do(Up)
		runFor(t, m, 50)
		v := m.View().AtKeyboard()
		assert.Equal(t, []any{play.Over, true, uint64(5)}, []any{v.Phase, v.Auto, v.Seed})
		m.Do(Restart)
		assert.Equal(t, []any{play.Running, 2, uint64(6)}, []any{m.View().AtKeyboard().Phase, m.View().AtKeyboard().Round, m.View().AtKeyboard().Seed})
	})
}

func TestLeavingWhileOutCreditsNobody(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		require.NoError(t, os.WriteFile("save", []byte(written(t, inRows(t, 0, 8, 8, 8).Save)), 0o666))
		before, _ := os.ReadFile("save")
		files := Files{Load: "save", Save: "save"}
		app := ui.App{Players: []ui.Player{{Name: "own", New: func() arena.Bot { return spy{make(chan string, 99), -1} }}}}
		m, err := files.Start(t.Context(), flagsFor(t, app, "-players you,own,own,own"), newRecords(t))
		require.NoError(t, err)
		v := goRight(t, m, 1)
		assert.Equal(t, []any{true, true, play.Running, "You hit a wall."}, []any{v.Out, v.CanHurry, v.Phase, v.News})

		require.NoError(t, files.Write(m))
		after, _ := os.ReadFile("save")
		assert.Equal(t, before, after, "a dead snake is not worth a save")
		require.NoError(t, m.Do(Restart))
		assert.Equal(t, []int{0, 0, 0, 0}, winsOf(m.View()))
	})
}

func TestATallyOutlivesAChangeOfSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-players easy,easy -ruleset constrictor -size 7x7")
		runFor(t, m, 50)
		choice := *m.View().Choice
		choice.Keys = map[string]string{"speed": "1s"}
		require.NoError(t, m.Choose(choice))
		assert.Equal(t, 2, m.View().Round)
		choice.Ruleset = "royale"
		require.NoError(t, m.Choose(choice))
		assert.Equal(t, 1, m.View().Round)
	})
}

func TestBotsShareTheirThinkingTime(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	synctest.Test(t, func(t *testing.T) {
		times := make(chan time.Duration, 99)
		m, err := seated(t, inRows(t, 8, 8, 8), arena.BotFunc(func(ctx context.Context, _ arena.Game, _ int) snake.Direction {
			began := time.Now()
			<-ctx.Done()
			times <- time.Since(began)
			return snake.Straight
		}), "you", "own", "own")
		require.NoError(t, err)
		assert.Equal(t, 1, goRight(t, m, 1).Moves)
		assert.Equal(t, []time.Duration{tick / 4, tick / 4}, []time.Duration{<-times, <-times})
		m.Close()
	})
}

func TestABotThatHangsHoldsUpNoOneForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		m, err := seated(t, inRows(t, 8, 8), arena.BotFunc(func(context.Context, arena.Game, int) snake.Direction {
			<-release
			return snake.Up
		}), "you", "own")
		require.NoError(t, err)
		assert.Equal(t, 2, goRight(t, m, 7).Moves)
		m.Close()
	})
}

func TestAnArenasReplayKeepsWhoPlayedAndHowFast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 8, 1, 3), spy{make(chan string, 99), -1}, "you", "own", "own")
		require.NoError(t, err)
		played := goRight(t, m, 5)

		m, err = open(t, choiceFor(t, ui.App{}, "-speed 1s"), written(t, m.WriteReplay))
		require.NoError(t, err)
		assert.Equal(t, []Death{{1, 2, 2, "Own bot 1 hit a wall."}, {2, 4, 4, "Own bot 2 hit a wall."}}, m.View().Deaths)
		m.Jump(2)
		dead := m.View().Picture.Snakes[1]
		assert.True(t, dead.Dead && len(dead.Segments) == 2, "it is shown where it died")
		assert.False(t, m.View().Picture.Snakes[0].Glides)
		m.Jump(99)
		v := m.View().AtKeyboard()
		assert.Equal(t, []any{played.Ending, tick}, []any{v.Ending, v.Interval})
	})
}

func TestAnAppsRuleset(t *testing.T) {
	shrink := arena.Rule{Name: "shrink", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		if moves[0] == snake.Action {
			g = g.SetVar("shots", g.Var("shots")+1)
		}
		if g.Steps() == 3 {
			panic("oops")
		}
		return next(g, moves)
	}}
	app := ui.App{Rulesets: []ui.Ruleset{{
		Name: "Shoot Out", Help: "shoot", Action: "Fire", Options: []arena.Option{arena.WithRules(shrink), arena.WithWrap(true)},
		Status: func(g arena.Game, seat int) string { return fmt.Sprint(seat, ":", g.Var("shots")) },
	}}}
	synctest.Test(t, func(t *testing.T) {
		m := start(t, app, "-players you,easy -seed 1")
		require.NoError(t, m.Choose(setup.Choice{Players: "you,easy", Ruleset: "shoot out", Seed: "1"}))
		m.Do(Action)
		runFor(t, m, 2)
		for _, file := range []string{written(t, m.Save), written(t, m.WriteReplay)} {
			opened, err := open(t, choiceFor(t, app, ""), file)
			require.NoError(t, err)
			opened.Jump(2)
			v := opened.View()
			assert.Equal(t, []string{"Fire", "Shoot.", "1:1"}, []string{v.Action, v.Brief.Goal, v.Players[1].Status})
			_, err = open(t, choiceFor(t, ui.App{}, ""), file)
			assert.ErrorContains(t, err, `"shrink", which Snake does not have`)
		}
		runFor(t, m, 5)
		assert.EqualError(t, m.View().Failure, "a rule panicked: oops")
		assert.Contains(t, written(t, m.WriteReplay), `"You"`)
	})
}

func TestATurnGoesOutAsADiagramAndComesBack(t *testing.T) {
	m, err := open(t, choiceFor(t, ui.App{}, ""), officialGame)
	require.NoError(t, err)
	diagram, err := m.View().Diagram()
	require.NoError(t, err)
	request, err := m.View().Request(1)
	require.NoError(t, err)
	assert.Regexp(t, `"you":\s*\{[^}]*"health":\s*1,`, string(request))

	for _, text := range spellings(diagram) {
		opened, err := open(t, choiceFor(t, ui.App{}, ""), text)
		require.NoError(t, err)
		again, _ := opened.View().Diagram()
		assert.Equal(t, diagram, again)
	}
	_, err = open(t, choiceFor(t, ui.App{}, ""), ". A . <\n. . . .")
	assert.ErrorContains(t, err, "diagram")
	m.Jump(1)
	_, err = m.View().Request(1)
	assert.ErrorContains(t, err, "alive")
}

func TestLongNamesStayApart(t *testing.T) {
	const start, end = "the most splendid snake of all, ", " (from the main branch)"
	assert.Equal(t, []string{"the most spl…of all, new", "the most spl…of all, old"}, namesOf(recordedPlayers(2, []string{start + "new", start + "old"})))
	assert.Equal(t, []string{"the most spl…all, new (f", "the most spl…all, old (f"}, namesOf(recordedPlayers(2, []string{start + "new" + end, start + "old" + end})))
}

func TestGoingBackToBotsKeepsTheirPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-players easy,easy")
		m.Do(Faster)
		require.NoError(t, m.Do(Restart))
		runFor(t, m, 1)
		require.NoError(t, m.Do(Restart))
		require.NoError(t, m.Do(Back))
		assert.Equal(t, 2, m.View().Rate)
	})
}

func TestARuleThatMiscountsTheSnakes(t *testing.T) {
	appOf := func(rule arena.Rule) ui.App {
		rule.Name = "odd"
		return ui.App{Rulesets: []ui.Ruleset{{Name: "odd", Options: []arena.Option{arena.WithRules(rule)}}}}
	}
	const args = "-players you,easy -ruleset odd"
	_, err := flagsFor(t, appOf(arena.Rule{Start: func(arena.Game) arena.Game { return arena.Game{} }}), args).Check()
	assert.ErrorContains(t, err, "returned the zero Game")

	synctest.Test(t, func(t *testing.T) {
		m := start(t, appOf(arena.Rule{Step: func(arena.Game, []snake.Direction, arena.StepFunc) (arena.Game, []snake.Event) {
			return inRows(t, 0, 0, 8), nil
		}}), args)
		assert.ErrorContains(t, goRight(t, m, 2).Failure, "a game of 3 snakes, and not 2")

		m = start(t, appOf(arena.Rule{Step: func(g arena.Game, _ []snake.Direction, _ arena.StepFunc) (arena.Game, []snake.Event) {
			return g, []snake.Event{arena.Died{Snake: 7, Cause: arena.Starved}}
		}}), args)
		assert.Equal(t, "A snake starved.", goRight(t, m, 2).News)
	})
}

func TestAFateIsWordedForEachScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, err := seated(t, inRows(t, 3, 3), nil, "you", "you")
		require.NoError(t, err)
		m.Do(OnWASD + Up)
		m.Do(Down)
		runFor(t, m, countdown+1)
		v := m.View()
		assert.Equal(t, "met you head-on", v.SeenBy(1).Players[0].Fate)
		assert.Equal(t, "met Player 2 head-on", v.Players[0].Fate, "the list that screens share is as it was")
	})
}

func TestARuleThatPanicsAtAKeyInPlayEndsTheRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, at(2, func() snake.Event { panic("oops") }), "-apples 0")
		m.Do(Right)
		ctx, stop := context.WithCancel(t.Context())
		m.Run(ctx, func(v View) error {
			if v.Moves == 1 {
				time.Sleep(tick) // the key finds the step due
				m.Do(Up)
				stop()
				assert.EqualError(t, m.View().Failure, "a rule panicked: oops")
			}
			return nil
		})
	})
}
