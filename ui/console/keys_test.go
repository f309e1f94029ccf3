package console

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A keyboard plays a game on a made-up clock, with no terminal.
type keyboard struct {
	*testing.T
	*console
}

// atKeyboard runs a test on the game that the flags ask for.
func atKeyboard(t *testing.T, app ui.App, args string, test func(keyboard)) {
	synctest.Test(t, func(t *testing.T) {
		checked, err := setup.NewApp(app)
		require.NoError(t, err)
		flags := setup.NewFlags("test", checked)
		flags.AddArena()
		require.NoError(t, flags.Parse(strings.Fields("-seed 1 "+args)))
		dir := t.TempDir()
		records := match.Records{Scores: scores.In(scores.File(dir + "/scores.json")), Progress: scores.ProgressIn(scores.File(dir + "/progress.json"))}
		t.Cleanup(synctest.Wait) // a score may still be on its way into dir, which is removed next
		m, err := match.Files{}.Start(t.Context(), flags, records)
		require.NoError(t, err)
		go m.Run(t.Context(), func(match.View) error { return nil })
		k := keyboard{t, &console{match: m, screen: term.NewScreen(80, 24), view: newView(modern, checked, new(term.Printed))}}
		k.wait(0)
		test(k)
	})
}

func (k keyboard) wait(d time.Duration) *view {
	time.Sleep(d)
	synctest.Wait()
	k.view.set(k.match.View())
	return k.view
}

// hit presses keys, and returns what is then on screen.
func (k keyboard) hit(keys ...term.Key) *view {
	for _, key := range keys {
		require.NoError(k, k.pressInGame(key))
		k.wait(0)
	}
	return k.view
}

// step waits for so many steps of a game at -speed 1s.
func (k keyboard) step(n int) *view { return k.wait(time.Duration(n) * time.Second) }

// pageAfter returns the text of the page that a key opens, or "" if it opens none.
func (k keyboard) pageAfter(key term.Key) string {
	defer k.view.closePage()
	return when(k.hit(key).page != nil, k.view.text(80, 24))
}

func TestEachSteeringKey(t *testing.T) {
	for dir, keys := range map[snake.Direction][3]term.Key{
		snake.Up: {term.Up, 'k', 'w'}, snake.Right: {term.Right, 'l', 'd'},
		snake.Down: {term.Down, 'j', 's'}, snake.Left: {term.Left, 'h', 'a'},
	} {
		for i, key := range keys {
			atKeyboard(t, ui.App{}, "-players 2 -speed 1s", func(k keyboard) {
				require.NoError(t, k.match.Open(k.Context(), "", strings.NewReader(
					". . . . . . .\n. A . . . B .\n. . . . . . .\n")))
				k.hit(key)
				diagram, err := k.step(4).Diagram()
				require.NoError(t, err)
				g, err := arena.Parse(diagram)
				require.NoError(t, err)
				seat := i / 2 // the third key is the second person's
				want, _ := g.Board().Next(snake.Point{X: 1 + 4*seat, Y: 1}, dir)
				assert.Equal(t, want, g.Snake(seat).Head(), key)
				assert.Equal(t, snake.Point{X: 5 - 4*seat}, g.Snake(1-seat).Head(), key)
			})
		}
	}
}

func TestPauseRewindAndRestartKeys(t *testing.T) {
	atKeyboard(t, ui.App{}, "-speed 1s -wrap", func(k keyboard) {
		k.hit('d')
		assert.Equal(t, 6, k.step(6).Moves)
		assert.Equal(t, 6, k.hit('r', ' ', 'e', 'b', '0', '.', 'n').Moves, "none of these works in a running game")
		assert.Equal(t, play.Running, k.view.Phase)
		assert.Equal(t, play.Paused, k.hit('p').Phase)
		assert.Equal(t, play.Running, k.hit('p').Phase)
		assert.Equal(t, 2, k.hit('u', 'z', term.Backspace, term.CtrlH).Moves)
		assert.Equal(t, play.Ready, k.hit('r').Phase)
	})
	atKeyboard(t, ui.App{}, "-speed turn-based", func(k keyboard) {
		assert.Equal(t, play.Running, k.hit('d', 'p').Phase, "there is nothing to pause")
		assert.Equal(t, 0, k.hit('u').Moves)
		assert.Equal(t, 0, k.hit('d', 'r').Moves)
	})
	for _, key := range []term.Key{'r', ' ', term.Enter} {
		atKeyboard(t, ui.App{}, "-speed 1s", func(k keyboard) {
			k.hit('d')
			assert.Equal(t, play.Over, k.step(20).Phase)
			assert.Equal(t, play.Ready, k.hit(key).Phase)
		})
	}
	atKeyboard(t, ui.App{}, "-players you,easy,easy -speed 1s", func(k keyboard) {
		require.NoError(t, k.match.Open(k.Context(), "", strings.NewReader(". . . > A\n> B . . .\n. . . . .\n> C . . .\n")))
		k.hit('d')
		assert.True(t, k.step(1).Out)
		v := k.hit('r')
		assert.Equal(t, []any{play.Ready, 1}, []any{v.Phase, v.Round})
	})
}

func TestSpaceRestartsAtOnceWhereItIsNoAction(t *testing.T) {
	atKeyboard(t, ui.App{}, "-speed 10ms", func(k keyboard) {
		k.hit('d', ' ')
		assert.True(t, k.wait(afterAction/2).Dead)
		assert.Equal(t, play.Ready, k.hit(' ').Phase)
	})
}

func TestKeysForABot(t *testing.T) {
	atKeyboard(t, ui.App{}, "-bot greedy", func(k keyboard) {
		assert.Equal(t, 4, k.hit('+', '=').Rate)
		assert.Equal(t, 1, k.hit('-', '_').Rate)
		assert.False(t, k.hit('b').Auto)
		assert.True(t, k.hit('b').Auto)
	})
}

func TestActionKeys(t *testing.T) {
	kill := arena.Rule{Name: "quit", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		for seat, move := range moves {
			if move == snake.Action {
				return g.Win(1 - seat), nil
			}
		}
		return next(g, moves)
	}}
	app := ui.App{Action: "Resign", Rulesets: []ui.Ruleset{{Name: "quit", Options: []arena.Option{arena.WithRules(kill)}}}}
	for key, winner := range map[term.Key]int{term.Enter: 1, ' ': 0, 'e': 0} {
		atKeyboard(t, app, "-players 2 -ruleset quit -size 9x9 -speed 100ms", func(k keyboard) {
			k.hit('p')
			k.wait(2150 * time.Millisecond) // the countdown is over
			k.hit(key)
			assert.Equal(t, 1, k.wait(100 * time.Millisecond).Players[winner].Wins, key)
			assert.Equal(t, play.Over, k.hit(' ').Phase, "the key may still be being hammered")
			k.wait(afterAction)
			assert.Equal(t, play.Ready, k.hit('e', ' ').Phase)
		})
	}
}

func TestSpaceEnlargesAPreview(t *testing.T) {
	atKeyboard(t, ui.App{Action: "Dash"}, "-size 36x20 -mode bonus,lives", func(k keyboard) {
		require.True(t, k.view.layOut(80, 24).preview)
		assert.Equal(t, play.Ready, k.hit(' ').Phase)
		assert.False(t, k.view.layOut(80, 24).preview)
		assert.Equal(t, play.Running, k.hit(' ').Phase, "now it is the action")
	})
}

func TestKeysThatOpenAPage(t *testing.T) {
	atKeyboard(t, ui.App{}, "", func(k keyboard) {
		const info, none = `(?s)Eat apples.*Esc back`, `^$`
		for key, want := range map[term.Key]string{'i': info, '?': info, 'o': none, 't': none, term.Tab: none} {
			assert.Regexp(t, want, k.pageAfter(key), key)
		}
		fmt.Fprint(k.view.printed, strings.Repeat("earlier\n", 99), "latest\n")
		assert.Regexp(t, `(?s)Printed so far.*latest`, k.pageAfter('o'))
	})
	atKeyboard(t, ui.App{}, "-players 2", func(k keyboard) { assert.Contains(t, k.pageAfter('t'), "Save turn 0") })
	atKeyboard(t, quest, "", func(k keyboard) { assert.Contains(t, k.pageAfter(term.Tab), "0 of 2 levels won") })
}

func TestKeysThatCloseAPage(t *testing.T) {
	atKeyboard(t, ui.App{}, "-players 2", func(k keyboard) {
		fmt.Fprintln(k.view.printed, "hello")
		for opener, closers := range map[term.Key]string{'i': "i \r\t\x1b", 'o': "o \r\t\x1b", 't': "t\t\x1b"} {
			for _, closer := range []term.Key(closers) {
				k.hit(opener).pressOnPage('x', k.screen)
				require.NotNil(t, k.view.page)
				k.view.pressOnPage(closer, k.screen)
				require.Nil(t, k.view.page, "%q after %q", closer, opener)
			}
		}
	})
}

func TestGoingOnFromTheLastLevel(t *testing.T) {
	app := ui.App{Keys: campaign.Keys, Levels: fstest.MapFS{"only.txt": {Data: []byte(">*..\n....\n")}}}
	atKeyboard(t, app, "", func(k keyboard) {
		assert.True(t, k.hit('d').Won)
		assert.Equal(t, play.Ready, k.hit(' ').Phase)
	})
}

func TestGoingOnInACampaign(t *testing.T) {
	atKeyboard(t, campaign, "", func(k keyboard) {
		assert.True(t, k.hit('w').Dead)
		assert.Equal(t, play.Ready, k.hit(' ').Phase)
	})
	atKeyboard(t, campaign, "-unlock -level 2", func(k keyboard) {
		assert.True(t, k.hit(' ').Won)
		assert.Equal(t, "Fetch", k.hit(' ').Name, "an earlier level is still to be won")
	})
	atKeyboard(t, campaign, "", func(k keyboard) {
		assert.Equal(t, "Yell", k.hit('d', 'd', ' ').Name)
		assert.True(t, k.hit(' ').TheEnd)
		assert.Contains(t, k.pageAfter(' '), "The end")

		k.watchReplay()
		assert.True(t, k.hit('.').Won)
		assert.Equal(t, 0, k.hit(' ').Moves, "a replay starts again")
	})
}

func (k keyboard) watchReplay() {
	var replay strings.Builder
	require.NoError(k, k.match.WriteReplay(&replay))
	require.NoError(k, k.match.Open(k.Context(), "", strings.NewReader(replay.String())))
	k.wait(0)
}

func TestKeysInAReplay(t *testing.T) {
	atKeyboard(t, ui.App{}, "-speed 1s -wrap -apples 0", func(k keyboard) {
		k.hit('d')
		k.step(20)
		k.watchReplay()
		for _, c := range []struct {
			key  term.Key
			move int
		}{{'9', 18}, {'5', 10}, {'.', 11}, {'n', 11}, {'/', 11}, {':', 11}, {'0', 0}} {
			assert.Equal(t, c.move, k.hit(c.key).Moves, c.key)
		}
	})
	atKeyboard(t, ui.App{}, "", func(k keyboard) {
		g, err := arena.Parse(". . . > A .\n. > B . . .\n> C . . . .\n")
		require.NoError(t, err)
		var replay strings.Builder
		require.NoError(t, arena.Replay{Start: g, Moves: make([][]snake.Direction, 4)}.Save(&replay))
		require.NoError(t, k.match.Open(k.Context(), "", strings.NewReader(replay.String())))
		k.wait(0)
		assert.Equal(t, 0, k.hit('x').Moves)
		for _, death := range []int{2, 4, 2} {
			assert.Equal(t, death, k.hit('n').Moves)
		}
	})
}
