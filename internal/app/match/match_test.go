package match

import (
	"bytes"
	"context"
	"image/color"
	"image/gif"
	"io"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests run on the made-up clock of package synctest, at a step each tick.
const tick = 100 * time.Millisecond

// Going right, the snake wins "a" in three moves. In "b" it scores at the first,
// third and fifth, and dies at the seventh.
var levels = fstest.MapFS{
	"a.txt": {Data: []byte("name: First\nlength: 1\n>*.*\n....")},
	"b.txt": {Data: []byte("name: Second\nlength: 1\n>*.*.*.\n*......")},
}

func newRecords(t *testing.T) Records {
	return Records{scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json"))), scores.ProgressIn(scores.File(filepath.Join(t.TempDir(), "progress.json")))}
}

func flagsFor(t *testing.T, app ui.App, args string) *setup.Flags {
	app.Keys = map[string]string{"speed": tick.String()}
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	flags := setup.NewFlags("test", checked)
	flags.AddArena()
	require.NoError(t, flags.Read(strings.Fields(args), io.Discard))
	return flags
}

func choiceFor(t *testing.T, app ui.App, args string) setup.Choice {
	s, err := flagsFor(t, app, args).Check()
	require.NoError(t, err)
	return s
}

func start(t *testing.T, app ui.App, args string) *Match {
	m, err := New(choiceFor(t, app, args), newRecords(t))
	require.NoError(t, err)
	return m
}

// runFor runs m for a little over so many ticks, and returns what it drew.
func runFor(t *testing.T, m *Match, ticks int) (views []View) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Duration(ticks)*tick+time.Millisecond)
	defer cancel()
	require.ErrorIs(t, m.Run(ctx, func(v View) error {
		views = append(views, v)
		return nil
	}), context.DeadlineExceeded)
	return views
}

// goRight steers right, and returns the view so many ticks later.
func goRight(t *testing.T, m *Match, ticks int) View {
	m.Do(OnWASD + Right)
	runFor(t, m, ticks)
	return m.View().AtKeyboard()
}

func points(v View) (list []int) {
	for _, e := range v.Top {
		list = append(list, e.Score)
	}
	return list
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "")
		assert.Error(t, m.Do(Next))
		won := goRight(t, m, 5)
		assert.Equal(t, []string{"First", "You won!", "Second"}, []string{won.Name, won.Ending, won.Next})

		time.AfterFunc(tick, func() { assert.NoError(t, m.Do(Next)) })
		views := runFor(t, m, 2)
		last := views[len(views)-1]
		assert.Equal(t, []any{"Second", play.Ready, 0}, []any{last.Name, last.Phase, last.Best})
		assert.NotSame(t, won.Choice, last.Choice)

		lost := goRight(t, m, 9)
		assert.Equal(t, []string{"The snake hit a wall.", ""}, []string{lost.Ending, lost.Next})
	})
}

func TestABotsWinIsItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "-bot greedy")
		m.Do(Faster)
		runFor(t, m, 5)
		v := m.View().AtKeyboard()
		assert.Equal(t, []string{"The greedy bot won.", "A game that a bot plays is not scored."}, []string{v.Ending, v.Unscored})
		assert.Empty(t, v.Top)

		require.NoError(t, m.Do(Restart))
		assert.Equal(t, []any{true, 2, play.Running}, []any{m.View().AtKeyboard().Auto, m.View().AtKeyboard().Rate, m.View().AtKeyboard().Phase})
		m.Do(Slower)
		runFor(t, m, 1)
		assert.Equal(t, "Won, with help from the greedy bot.", goRight(t, m, 5).Ending)

		require.NoError(t, m.Do(Restart))
		v = goRight(t, m, 5)
		assert.Equal(t, []any{"You won!", "", []int{2}, true}, []any{v.Ending, v.Unscored, points(v), v.HasBot})
	})
}

func TestEachFairGameIsRecordedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "-level b")
		assert.Equal(t, []int{1}, points(goRight(t, m, 1)), "left as Run returned")
		time.AfterFunc(2*tick+tick/2, func() {
			_, old, e, _ := m.Unrecorded()
			assert.Equal(t, []int{1, 2}, []int{old.Score, e.Score})
		})
		assert.Equal(t, []int{3}, points(goRight(t, m, 9)), "the same game, played on")

		m.Do(Rewind)
		assert.Equal(t, "A rewound game is not scored.", m.View().AtKeyboard().Unscored)
		assert.Equal(t, []int{3}, points(goRight(t, m, 9)))

		m.Do(Restart)
		m.Do(Right)
		time.AfterFunc(3*tick+tick/2, func() {
			_, _, e, ok := m.Unrecorded()
			assert.Equal(t, []any{2, true}, []any{e.Score, ok})
			m.Do(Restart)
			m.Do(Right)
		})
		time.AfterFunc(6*tick, func() { m.Do(Rewind) })
		runFor(t, m, 7)
		m.Close()
		assert.Equal(t, []int{3, 2}, points(m.View().AtKeyboard()), "restarted, and then rewound before its end")
	})
}

func TestScoresFromElsewhereAreDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, s := filepath.Join(t.TempDir(), "scores.json"), choiceFor(t, ui.App{}, "")
		m, err := New(s, Records{Scores: scores.In(scores.File(path))})
		require.NoError(t, err)
		time.AfterFunc(tick, func() {
			scores.In(scores.File(path)).Add(scores.Key(s.App.Owner, s.KeyedLevel), scores.Entry{Score: 7, Date: "\x1b"})
		})
		views := runFor(t, m, 35)
		require.Len(t, views, 2)
		assert.Equal(t, []any{0, 7, "?"}, []any{views[0].Best, views[1].Best, views[1].Top[0].Date})
	})
}

type shout func() string

func (shout) EventName() string { return "shout" }
func (s shout) String() string  { return s() }

// at returns an app with a mode that runs f at one step of each game.
func at(step int, f func() snake.Event) ui.App {
	return ui.App{Modes: []ui.Mode{{On: true, Rule: snake.Rule{
		Name: "own",
		Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
			g, events := next(g, dir)
			if g.Head().X == 10+step {
				events = append(events, f())
			}
			return g, events
		},
	}}}}
}

func TestAnAppsTextStaysText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := at(2, func() snake.Event {
			return shout(func() string { return "Hi\x1b[2J\u202e" + strings.Repeat("!", 999) })
		})
		app.Status = func(g snake.Game) string { return "at\n" + strings.Repeat("x", 100*g.Steps()) }
		m := start(t, app, "-size 20x20 -wrap -apples 0")
		assert.Equal(t, []string{"", "at?"}, []string{m.View().AtKeyboard().News, m.View().AtKeyboard().Status})
		v := goRight(t, m, 2)
		assert.Equal(t, "Hi?[2J?"+strings.Repeat("!", maxNews-7), v.News)
		assert.Len(t, v.Status, 80)
		assert.NotEmpty(t, goRight(t, m, newsMoves-1).News)
		assert.Empty(t, goRight(t, m, 1).News)

		assert.NotEmpty(t, goRight(t, m, 8).News, "a lap later")
		m.Do(Rewind)
		assert.Empty(t, m.View().AtKeyboard().News)
	})
}

func TestEventsAreDrawnAgainAfterARewindPastNews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "-level b -mode lives")
		assert.Equal(t, "The snake hit a wall. Lives left: 2.", goRight(t, m, 7).News)
		m.Jump(0)
		m.Do(Resume)
		views := runFor(t, m, 1)
		assert.Len(t, views[len(views)-1].Eaten, 1)

		over := goRight(t, m, 30)
		assert.Equal(t, []string{"The snake hit a wall.", ""}, []string{over.Ending, over.News})
	})
}

func TestViewLeavesTheEventsForRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{Levels: levels}, "-level b")
		m.Do(Right)
		meals := 0
		ctx, cancel := context.WithTimeout(t.Context(), 9*tick)
		defer cancel()
		m.Run(ctx, func(v View) error {
			meals += len(v.Eaten)
			time.Sleep(tick) // a step falls due, which the next command takes
			m.Do(Resume)
			m.View().AtKeyboard()
			return nil
		})
		assert.Equal(t, 3, meals)
	})
}

func TestAPanicEndsOnlyTheRound(t *testing.T) {
	oops := func(g snake.Game) string {
		if g.Steps() == 2 {
			panic("oops\x1b")
		}
		return ""
	}
	newBot := func(snake.Game) (bot.Bot, error) {
		return bot.Func(func(g snake.Game) snake.Direction { oops(g); return snake.Right }), nil
	}
	for what, c := range map[string]struct {
		app  ui.App
		args string
	}{
		"a rule":                   {app: at(3, func() snake.Event { panic("oops\x1b") })},
		"an event's String method": {app: at(2, func() snake.Event { return shout(func() string { panic("oops\x1b") }) })},
		"App.Status":               {app: ui.App{Status: oops}},
		"the bot":                  {ui.App{Bots: []ui.Bot{{Name: "own", New: newBot}}}, "-bot own"},
	} {
		synctest.Test(t, func(t *testing.T) {
			m := start(t, c.app, c.args)
			m.Do(Resume)
			runFor(t, m, 5)
			m.Do(Rewind)
			m.Do(Up)
			v := m.View().AtKeyboard()
			assert.Equal(t, []any{play.Over, 2, "The game stopped: " + what + " panicked: oops?"}, []any{v.Phase, v.Game.Steps(), v.Ending})
			var crash *guard.Panic
			require.ErrorAs(t, m.View().Failure, &crash)
			assert.Contains(t, string(crash.Stack), "match_test.go")

			var file bytes.Buffer
			require.NoError(t, m.WriteReplay(&file), what)
			assert.Contains(t, file.String(), `"steps": 2`)

			require.NoError(t, m.Do(Restart))
			assert.NoError(t, m.View().Failure)
		})
	}
}

func TestABotIsNotBlamedForARuleThatItTries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := at(3, func() snake.Event { panic("oops") })
		app.Bots = []ui.Bot{{Name: "own", New: func(snake.Game) (bot.Bot, error) {
			return bot.Func(func(g snake.Game) snake.Direction {
				next, _ := g.Step(snake.Right)
				return next.Heading()
			}), nil
		}}}
		m := start(t, app, "-bot own")
		runFor(t, m, 5)
		assert.EqualError(t, m.View().Failure, "a rule panicked: oops")
	})
}

func TestAGIFHasTheAppsLooks(t *testing.T) {
	teal := color.RGBA{1, 130, 140, 255}
	m := start(t, ui.App{
		Levels: fstest.MapFS{"a": {Data: []byte("legend: k=food:key\n>.k\n...")}},
		Looks:  map[string]ui.Look{"key": {Color: teal}},
	}, "")
	var file bytes.Buffer
	require.NoError(t, m.WriteGIF(t.Context(), &file, true))
	img, err := gif.Decode(&file)
	require.NoError(t, err)
	assert.Equal(t, teal, img.ColorModel().Convert(teal))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.ErrorIs(t, m.WriteGIF(ctx, io.Discard, false), context.Canceled)
}

func TestOneRunAtATime(t *testing.T) {
	m := start(t, ui.App{}, "")
	assert.ErrorIs(t, m.Run(t.Context(), func(View) error {
		assert.ErrorContains(t, m.Run(t.Context(), nil), "already")
		return io.EOF
	}), io.EOF)
}

func TestATurnThatOnlyJoinsTheQueueMakesNoView(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := start(t, ui.App{}, "-apples 0")
		m.Do(Right)
		time.AfterFunc(tick/2, func() { m.Do(Up) })
		views := runFor(t, m, 1)
		assert.Equal(t, snake.Right, views[len(views)-1].Game.Heading(), "the first key is a move")
		drawn := len(views)

		time.AfterFunc(tick/2, func() { m.Do(Left) })
		views = runFor(t, m, 2)
		assert.Len(t, views, drawn+1)
		assert.Equal(t, snake.Left, views[len(views)-1].Game.Heading())
	})
}
