package console

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	modern    = term.Abilities{Colours: 256, Unicode: true}
	plainest  = term.Abilities{}
	terminals = []term.Abilities{modern, plainest, {Unicode: true}, {Colours: 256}, {Colours: 8, Unicode: true}}
)

func viewOf(g snake.Game, a term.Abilities) *view {
	v := newView(a, setup.Stock(), new(term.Printed))
	v.set(match.View{Picture: picture.Of(g), Length: g.Len(), Stage: 1, Speed: "6.7/s", Scored: true})
	return v
}

// viewFor returns the first view of the game that the flags ask for.
func viewFor(t *testing.T, app ui.App, a term.Abilities, args ...string) *view {
	checked, err := setup.NewApp(app)
	require.NoError(t, err)
	flags := setup.NewFlags("test", checked)
	flags.AddArena()
	require.NoError(t, flags.Parse(append([]string{"-seed", "1"}, args...)))
	m, err := match.Files{}.Start(t.Context(), flags, match.Records{Scores: scores.In(scores.File(t.TempDir() + "/scores.json"))})
	require.NoError(t, err)
	t.Cleanup(m.Close)
	v := newView(a, checked, new(term.Printed))
	v.set(m.View())
	return v
}

func (v *view) text(columns, rows int) string {
	s, _ := v.draw(columns, rows)
	return s.String()
}

func TestBoardsFit80x24(t *testing.T) {
	for size, want := range map[[2]int]bool{{20, 20}: true, {30, 30}: true, {78, 21}: true, {78, 40}: true, {79, 21}: false, {30, 41}: false} {
		for _, a := range terminals {
			s, fits := viewOf(gametest.New(t, snake.WithSize(size[0], size[1])), a).draw(80, 24)
			require.Equal(t, want, fits, size)
			if fits {
				assert.Regexp(t, `(?s)Score 0 +Best 0 +Length 3 +Stage 1 +Speed 6.7/s.*to start.*Q quit`, s.String())
			}
		}
	}
	assert.Contains(t, viewOf(gametest.New(t, snake.WithSize(100, 60)), modern).text(80, 24), "need 102x34")
}

func TestEverySizeOfWindowIsDrawn(t *testing.T) {
	for _, args := range [][]string{{"-size", "4x2"}, {"-players", "2", "-size", "7x7"}, {"-players", strings.Repeat("easy,", 15) + "you", "-size", "19x19"}} {
		v := viewFor(t, ui.App{}, modern, args...)
		v.Phase, v.briefed, v.Prompt.Detail = play.Over, true, strings.Repeat("A long ending. ", 50)
		v.Prompt.Hints = []match.Hint{{Command: match.Proceed, Aim: "restart"}}
		for _, columns := range []int{1, 39, 40, 80} {
			for _, rows := range []int{1, 4, 5, 6, 8, 14, 20, 24} {
				if s, fits := v.draw(columns, rows); fits {
					assert.Regexp(t, `(?s)restart\..*Q quit`, s.String())
				}
			}
		}
	}
}

func TestPlainLooks(t *testing.T) {
	g, _ := gametest.Draw(t, "10*# ....").PlaceFood(snake.Food{At: snake.Point{Y: 1}, Kind: "poison"})
	v := viewOf(g.SetMark(snake.Point{X: 2, Y: 1}, "mine"), plainest)
	v.Name, v.Lives = "a\x1b[2J\u009bé\u202eb", 3
	s, _ := v.draw(80, 24)
	assert.Regexp(t, `(?s)Lives 3.*a\?\[2J\?é\?b.*\|\[\]:>\(\)##\|.*\|><  M   \|`, s.String())
	assert.NotRegexp(t, `[^\x00-\x7f]|[34]8;5`, string(s.ChangesFrom(nil, plainest)))
}

func TestOnlyChangesAreWritten(t *testing.T) {
	g, _ := gametest.Play(gametest.New(t), "RRR")
	before, _ := viewOf(g, modern).draw(80, 24)
	g, _ = g.Step(snake.Right)
	after, _ := viewOf(g, modern).draw(80, 24)
	assert.Less(t, len(after.ChangesFrom(before, modern)), 150)
}

// Taking away a snake or food must change the character that it shares, whatever
// is in the other half. Only a head may stand for the body beside it.
func TestHalvesHideNoSnakeAndNoFood(t *testing.T) {
	others := []picture.Cell{{}, {Part: picture.PartWall}, {Part: picture.PartPortal}, {Mark: "ice"}, {Hazard: true}}
	vital := []picture.Cell{{Part: picture.PartHead}, {Part: picture.PartBody}, {Part: picture.PartFood}, {Part: picture.PartFood, Kind: "bonus"}}
	for _, a := range terminals {
		for _, arena := range []bool{false, true} {
			l := newTileSet(a, paint.Theme{}, nil)
			show := func(upper, lower picture.Cell) string {
				upper.Arena, lower.Arena = arena, arena
				got := l.stacked(l.tile(upper), l.tile(lower))
				got.style.Ink, got.style.Paper = a.Nearest(got.style.Ink), a.Nearest(got.style.Paper)
				require.Equal(t, 1, chars.Width(got.text))
				if a == modern {
					return fmt.Sprint(got)
				}
				return got.text
			}
			for _, c := range vital {
				for _, other := range append(others, vital...) {
					if c.Part == picture.PartBody && other.Part == picture.PartHead {
						continue
					}
					assert.NotEqual(t, show(picture.Cell{}, other), show(c, other), "%+v: %+v over %+v", a, c, other)
					assert.NotEqual(t, show(other, picture.Cell{}), show(other, c), "%+v: %+v under %+v", a, c, other)
				}
			}
		}
	}
}

func TestKindsDifferByMoreThanColour(t *testing.T) {
	looks := picture.Looks{
		"ruby": {Glyph: "●", Color: color.RGBA{R: 255}}, "jade": {Glyph: "●", Color: color.RGBA{G: 255}},
		"gem": {Glyph: "💎"}, "king": {Glyph: "K"}, "star": {Glyph: "*"}, "blank": {Glyph: " "}, "long": {Glyph: "e\u0301蛇abc"},
	}
	kinds := []string{"", "bonus", "poison", "key", "kiwi", "box", "pear", "ключ", "\x1b", "ruby", "jade", "gem", "king", "star", "blank", "long"}
	for _, a := range terminals {
		l, seen := newTileSet(a, paint.Theme{}, looks), map[string]string{}
		floor, head := l.tile(picture.Cell{}), l.tile(picture.Cell{Part: picture.PartHead})
		for _, kind := range kinds {
			food := l.tile(picture.Cell{Part: picture.PartFood, Kind: kind})
			narrow := l.stacked(food, floor).text
			assert.Equal(t, 1, chars.Width(narrow), kind)
			assert.Equal(t, 2, chars.Width(food.text), kind)
			for _, text := range []string{"wide " + food.text, "narrow " + narrow} {
				assert.NotContains(t, seen, text, "%+v: %q", a, kind)
				assert.True(t, a.Unicode || !strings.ContainsFunc(text, notASCII), text)
				seen[text] = kind
			}
			if lower := l.stacked(floor, food).text; a != modern {
				lowerHead := l.stacked(floor, head).text
				assert.NotEqual(t, lowerHead, lower, kind)
			}
		}
		assert.Equal(t, "king", seen["wide K "], "the app's own glyph comes first")
	}
}

func TestGlyphsInASCII(t *testing.T) {
	g := newGlyphs(plainest, picture.Looks{"lock": {Glyph: "[]"}, "up": {Glyph: "↑"}, "gem": {Glyph: "💎"}})
	for kind, want := range map[string]string{"lock": "L", "up": "^", "gem": "G"} {
		assert.Equal(t, want, g.of(kind).wide)
	}
}

func TestAnAppMayTakeTheGlyphOfAStockFruit(t *testing.T) {
	g := newGlyphs(modern, picture.Looks{"coin": {Glyph: "$$"}, "fish": {Glyph: "><"}, "ring": {Glyph: "()"}})
	for kind, want := range map[string]string{"coin": "$$", "fish": "><", "": "()", "ring": "R"} {
		assert.Equal(t, want, g.of(kind).wide)
	}
	assert.NotEqual(t, "$$", g.of("bonus").wide)
	assert.NotEqual(t, "><", g.of("poison").wide)
}

func TestTheTitleAndTheGoal(t *testing.T) {
	app := ui.App{Title: "A long way from home"}
	assert.Regexp(t, `Goal 0/30 .*Switchback.*\n.*┄ A long way from home ┄`, viewFor(t, app, modern, "-level", "switchback").text(80, 24))
	assert.Contains(t, viewFor(t, app, modern, "-size", "6x6").text(80, 24), "A long way from home: Classic")
}

func TestWideGlyphsKeepTheGridInLine(t *testing.T) {
	for _, glyph := range []string{"💎", "蛇蛇", "♦", "e\u0301", "❤\ufe0f", "a蛇", "\x1b[2J", "👩\u200d🚀", "\u0301"} {
		app := quest
		app.Looks = map[string]ui.Look{"gem": {Glyph: glyph}}
		v := viewFor(t, app, modern)
		s, _ := v.draw(80, 24)
		l := v.layOut(80, 24)
		// The apple beside the gem is placed by its column, or follows plain text.
		out := string(s.ChangesFrom(term.NewScreen(80, 24), term.Abilities{Unicode: true}))
		assert.Regexp(t, fmt.Sprintf(`\x1b\[%d;%dH\(\)|│ :[ -~]{2}\(\)`, l.board.top+1, l.board.left+5), out, "%q", glyph)
		assert.NotContains(t, out, "\x1b[2J")
	}
}

func TestPortalsAreNumbered(t *testing.T) {
	g := gametest.New(t, snake.WithSize(12, 6), snake.WithPortals(
		snake.Portal{A: snake.Point{X: 1}, B: snake.Point{X: 9}}, snake.Portal{A: snake.Point{X: 1, Y: 5}, B: snake.Point{X: 9, Y: 5}}))
	for _, a := range terminals {
		assert.Regexp(t, `(?s)@1.*@1.*@2.*@2`, viewOf(g, a).text(80, 24))
		assert.Regexp(t, `(?s)[│|].1.{7}1.*[│|].2.{7}2`, viewOf(g, a).text(80, 8))
	}
}

func TestAnArenaShowsWhoIsWhoAndTheirHealth(t *testing.T) {
	for _, a := range terminals {
		v := viewFor(t, ui.App{}, a, "-players", "you,easy", "-size", "11x11")
		v.Players[0].Health, v.Players[1].Wins = 37, 2
		v.Picture.Hazards = []picture.Hazard{{Depth: 1}}
		v.set(v.View)
		text := v.text(80, 24)
		for _, want := range []string{`A[>^v]|<A`, `B[>^v]|<B`, `[│|]~~`, `A  You.*won 0`, `(████░{6}|####-{6}) +37`, `B  Easy bot +won 2`, "You are snake A"} {
			assert.Regexp(t, want, text)
		}
		assert.Regexp(t, `A +37% won 0 +B 100% won 2`, v.text(40, 24), "with no room for the panel")
	}
}

func TestMessages(t *testing.T) {
	boom := snake.Rule{Name: "boom", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if g.Over() {
			events = append(events, shine{})
		}
		return g, events
	}}
	atKeyboard(t, ui.App{Modes: []ui.Mode{{Rule: boom, On: true}}}, "-speed 1s -apples 0", func(k keyboard) {
		k.hit('d')
		k.step(2)
		k.hit('u', 'd')
		assert.Regexp(t, `(?s)not scored.*hit a wall.[\s│]+Shiny.*! Score 0.[\s│]+Press Space to restart.`, k.step(20).text(80, 24))
	})

	v := viewOf(gametest.New(t), modern)
	v.Phase, v.Prompt, v.News = play.Running, match.Prompt{}, strings.Repeat("Long news. ", 20)
	assert.Equal(t, 2*20, strings.Count(v.text(80, 24), "│"), "every row of the board shows")

	atKeyboard(t, ui.App{}, "-players you,easy,easy -speed 1s", func(k keyboard) {
		require.NoError(t, k.match.Open(k.Context(), "", strings.NewReader(". . . > A\n> B . . .\n. . . . .\n> C . . .\n")))
		k.hit('d')
		v := k.step(1)
		assert.Regexp(t, `(?s)AX You.*hit a wall.*R to restart.*\+/- speed`, v.text(80, 24))
		assert.Equal(t, "+/- speed   P pause   U/Backspace rewind   Q quit", v.hints(layout{}, 80))
	})
}

func TestEveryBuiltInLevelIsExplainedOn80x24(t *testing.T) {
	for _, name := range setup.Stock().Names() {
		v := viewFor(t, ui.App{}, modern, "-level", name)
		l := v.layOut(80, 24)
		assert.Equal(t, []bool{true, false, false}, []bool{l.fits, l.clipped, l.preview}, name)
		assert.Contains(t, v.text(80, 24), "apple:", name)

		v.Phase = play.Running
		v.set(v.View)
		playing := v.layOut(80, 24)
		assert.Equal(t, l.board, playing.board, "the board of %s stays put", name)
	}
}

func TestABoardThatLeavesNoRoomIsPreviewed(t *testing.T) {
	v := viewFor(t, ui.App{}, modern, "-size", "38x20", "-mode", "zen")
	assert.Regexp(t, `(?s)zen: no death.*apple: eat.*Space enlarges`, v.text(80, 24))
	v.briefed = true
	assert.Regexp(t, `(?s)─{76}.*I info`, v.text(80, 24))
	v.open(v.infoPage, 0)
	assert.Contains(t, v.text(80, 24), "zen: no death")
}

func TestEveryPageIsDrawnInEveryWindow(t *testing.T) {
	v := viewFor(t, campaign, modern)
	arena := viewFor(t, ui.App{}, modern, "-players", "you,easy")
	fmt.Fprint(v.printed, strings.Repeat("蛇 a long line", 40)+"\n")
	c := &console{view: v}
	for i, p := range []page{arena.turnPage, c.levelsPage, c.endingPage, v.infoPage, v.printedPage} {
		v := v
		if i == 0 {
			v = arena
		}
		for _, size := range [][2]int{{1, 1}, {7, 3}, {40, 6}, {80, 24}} {
			for _, cursor := range []int{0, math.MaxInt} {
				v.open(p, cursor)
				if text := v.text(size[0], size[1]); size[0] >= minColumns {
					assert.Contains(t, text, "Q quit", "page %d", i)
				}
			}
		}
	}
}

func TestHintsNameOnlyKeysThatWork(t *testing.T) {
	atKeyboard(t, ui.App{Action: "Dash"}, "-speed 1s", func(k keyboard) {
		assert.Equal(t, "Arrows/WASD/hjkl steer   Space Dash   Q quit", k.view.hints(layout{}, 80))
		k.hit('d')
		assert.Equal(t, "U/Backspace rewind   Q quit", k.step(20).hints(layout{}, 80))
	})
	atKeyboard(t, ui.App{Action: "Dash"}, "-speed turn-based", func(k keyboard) {
		assert.Equal(t, "Arrows/WASD/hjkl steer   Space Dash   U/Z undo   R restart   Q quit", k.hit('d').hints(layout{}, 80))
	})
	duel := ui.App{Rulesets: []ui.Ruleset{{Name: "duel", Action: "Fire"}}}
	atKeyboard(t, duel, "-players easy,you,you -ruleset duel", func(k keyboard) {
		k.hit('p')
		assert.Regexp(t, `(?s)Get ready: 2. B has the arrows.[\s│]+C has WASD.*Fire: Enter for B, Space for C`, k.step(1).text(80, 24))
	})
}

func TestTextIsReadableInAnyTheme(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func() color.RGBA { return picture.RGB(random.Uint32()) }
	cells := []picture.Cell{
		{Mark: "ice"}, {Part: picture.PartFood}, {Part: picture.PartHead}, {Part: picture.PartHead, Dead: true}, {Part: picture.PartBody, Mark: "bat"},
	}
	for i := range 200 {
		theme := paint.Theme{Ground: pick(), Body: pick(), Head: pick(), Dead: pick(), Apple: pick()}
		a := term.Abilities{Colours: 256, Unicode: true, Exact: i%2 == 0}
		s := newTileSet(a, theme, picture.Looks{"ice": {Color: theme.Ground}, "bat": {Color: theme.Body, OnTop: true}})
		require.Equal(t, theme.Ground, s.tile(picture.Cell{}).style.Paper)
		for _, c := range cells {
			st := s.tile(c).style
			require.GreaterOrEqual(t, picture.Contrast(a.Nearest(st.Ink), a.Nearest(st.Paper)), 3.0, "%+v in %+v", c, theme)
		}
	}
}

func TestAMarkOnTopShowsOverTheSnake(t *testing.T) {
	for _, a := range terminals {
		s := newTileSet(a, paint.Theme{}, picture.Looks{"bat": {Glyph: "B", OnTop: true}, "ice": {Glyph: "I"}})
		assert.Equal(t, "B ", s.tile(picture.Cell{Part: picture.PartBody, Mark: "bat"}).text)
		assert.NotEqual(t, "I ", s.tile(picture.Cell{Part: picture.PartBody, Mark: "ice"}).text)
	}
}

func BenchmarkFrame(b *testing.B) {
	g, _ := snake.New(snake.WithSize(38, 20), snake.WithSeed(1))
	v := viewOf(g, modern)
	v.Phase = play.Running
	v.set(v.View)
	old, _ := v.draw(80, 24)
	for b.Loop() {
		v.set(v.View)
		s, _ := v.draw(80, 24)
		s.ChangesFrom(old, modern)
	}
}

func TestALongStatusIsShortened(t *testing.T) {
	v := viewOf(gametest.New(t), modern)
	v.Name, v.Status = "A level with a rather long name", "Hunger 12 of 40, and the key is still missing"
	assert.Contains(t, v.text(80, 24), "Score 0  Best 0  Hunger 12 of 40, and the key...  Length 3  Stage 1  Speed 6.7/s")
	assert.Contains(t, v.text(140, 24), v.Status)
}
