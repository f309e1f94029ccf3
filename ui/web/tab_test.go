//go:build !js

package web

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ring is a game that goes on for ever, with one point at its first move.
const ring = "wrap: true\napples: 0\ngrowth: 0\ngoal: 9\nspeed: 5ms\n>*...\n....*\n"

// playRing returns the frame of a game that is paused after its first point.
func (c *client) playRing() frame {
	c.post("open", ring)
	c.post("command", "right")
	c.until(func(m seen) bool { return m.Frame.Score == 1 })
	c.post("command", "pause")
	return c.until(inPhase("paused")).Frame
}

func sizeOf(f frame) string { return fmt.Sprint(f.Board.Width, "x", f.Board.Height) }

func (c *client) savedMoves() int {
	_, text := fetch(c, "GET", c.url+"replay.json", "")
	r, err := snake.LoadReplay(strings.NewReader(text))
	require.NoError(c, err)
	return len(r.Moves)
}

func TestAGameThatIsLeftCanBeSavedAndTakenUpAgain(t *testing.T) {
	for _, slip := range [][2]string{{"setup", `{"level": "rooms"}`}, {"command", "restart"}, {"open", lane}} {
		c := connect(t, listen(t))
		assert.False(t, c.first.Frame.CanGoBack)
		left := c.playRing()
		c.post(slip[0], slip[1])
		fresh := c.until(newMatch).Frame
		assert.Equal(t, []any{0, true}, []any{fresh.Moves, fresh.CanGoBack}, slip)
		assert.Equal(t, left.Moves, c.savedMoves(), slip)

		c.post("command", "back")
		back := c.until(newMatch).Frame
		assert.Equal(t, []any{"paused", left.Moves, false, ""}, []any{back.Phase, back.Moves, back.CanGoBack, back.Unscored}, slip)
		c.post("command", "restart")
		assert.Len(t, c.until(newMatch).Frame.Top, 1, "one game, one score")
	}
}

func TestBotsGamesDoNotCrowdOutAPersons(t *testing.T) {
	c := connect(t, listen(t))
	const maxAside = 3
	left := c.playRing()
	for range 2 * maxAside {
		c.post("setup", `{"level": "classic", "keys": {"speed": "5ms"}, "bot": "perfect"}`)
		c.until(newMatch)
		c.until(func(m seen) bool { return m.Frame.Moves > 0 })
	}
	var visited []frame
	for range maxAside {
		c.post("command", "back")
		visited = append(visited, c.until(newMatch).Frame)
	}
	last := visited[maxAside-1]
	assert.Equal(t, []any{false, left.Moves}, []any{last.Auto, last.Moves})
}

func TestAReplayDescribesItselfAndLeadsBack(t *testing.T) {
	c := connect(t, listen(t))
	c.playRing()
	_, replay := fetch(t, "GET", c.url+"replay.json", "")
	c.post("setup", `{"level": "classic", "seed": "7", "keys": {"modes": "twin"}}`)
	c.until(newMatch)

	c.post("open?name=best.json", replay)
	shown := c.until(newMatch)
	m, frame := shown.Match, shown.Frame
	assert.Equal(t, []any{match.Replay, "best.json", "5x2", true, 0, "5ms"}, []any{frame.Source, frame.Name, sizeOf(frame), frame.Board.Wrap, m.Growth, m.Speed})
	assert.Empty(t, m.Modes)

	c.post("command", "back")
	back := c.until(newMatch)
	assert.Equal(t, []any{match.Fresh, "20x20", "7"}, []any{back.Frame.Source, sizeOf(back.Frame), back.Frame.Seed})
}

func TestAnOpenedLevelKeepsThePlayersChoices(t *testing.T) {
	c := connect(t, listen(t, "-seed", "7", "-bot", "greedy", "-growth", "2"))
	c.post("open", ring)
	order := c.until(newMatch).Match.Choice
	assert.Equal(t, []string{"", "7", "greedy", "2"}, []string{order.Level, order.Seed, order.Bot, order.Keys["growth"]})
}

func TestScoresAreNeverStale(t *testing.T) {
	url := listen(t)
	first, second := connect(t, url), connect(t, url)
	second.post("open", ring)
	second.until(newMatch)

	first.playRing()
	first.post("setup", `{"level": "", "seed": "3"}`)
	assert.Equal(t, 1, first.until(newMatch).Frame.Best)
	assert.Equal(t, 1, second.until(func(m seen) bool { return len(m.Frame.Top) > 0 }).Frame.Best)
}

func TestARewoundGameSaysThatItIsNotScored(t *testing.T) {
	c := connect(t, listen(t))
	assert.Empty(t, c.playRing().Unscored)
	c.post("command", "rewind")
	assert.Regexp(t, "(?i)rewound", c.until(func(m seen) bool { return m.Frame.Assisted }).Frame.Unscored)
}

func TestTheWarningLastsAsLongAsTheTrouble(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scores.json")
	require.NoError(t, os.WriteFile(path, []byte("{"), 0o666))
	url := host(t, serverOf(t, ui.App{}, scores.In(scores.File(path))))
	assert.Contains(t, connect(t, url).first.Frame.Notice, "damaged")
	reloaded := connect(t, url)
	assert.Contains(t, reloaded.first.Frame.Notice, "damaged")

	require.NoError(t, os.Remove(path))
	reloaded.until(func(m seen) bool { return m.Frame.Notice == "" })
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	level := func(name string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("name: " + name + "\nspeed: 5ms\n>*..\n....\n")}
	}
	app := ui.App{Levels: fstest.MapFS{"1.txt": level("One"), "2.txt": level("Two")}}
	c := connect(t, host(t, serverOf(t, app, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json"))))))
	status, _ := fetch(t, "POST", c.url+"command", "next")
	assert.Equal(t, 400, status)

	c.post("command", "right")
	assert.Equal(t, "Two", c.until(inPhase("over")).Frame.Next)
	c.post("command", "next")
	assert.Equal(t, "2", c.until(newMatch).Match.Choice.Level)
	assert.Equal(t, 1, c.savedMoves())
}

func TestABotsWinIsNotYours(t *testing.T) {
	c := connect(t, listen(t, "-bot", "perfect", "-size", "4x4", "-speed", "1ms"))
	news := c.until(inPhase("over")).Frame.Ending
	assert.Contains(t, news, "won")
	assert.NotContains(t, news, "You")
}

func TestTwoPeopleHaveAKeySetEach(t *testing.T) {
	c := connect(t, listen(t, "-players", "you,you", "-wrap", "-speed", "100ms", "-size", "30x30", "-seed", "1"))
	players, skins := c.first.Frame.Players, c.first.Match.Skins
	require.Len(t, players, 2)
	assert.Equal(t, []string{"arrows", "A", "WASD", "B"}, []string{players[0].Keys, skins[0].Glyph, players[1].Keys, skins[1].Glyph})

	c.post("command", "left")
	c.post("command", "wasd-right")
	c.until(func(m seen) bool {
		snakes := m.Frame.Drawing.Snakes
		return snakes[0].Facing == point{-1, 0} && snakes[1].Facing == point{1, 0}
	})
}

func TestABrowsersProgressComesAndGoesWithItsTab(t *testing.T) {
	level := &fstest.MapFile{Data: []byte("speed: turn-based\n>*..\n....\n")}
	app := ui.App{Title: "Two", Campaign: true, Levels: fstest.MapFS{"1.txt": level, "2.txt": level}}
	url := host(t, serverOf(t, app, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json")))))
	c := connect(t, url)
	c.post("command", "right")
	won := c.until(inPhase("over"))
	assert.Equal(t, []string{"ate", "won"}, won.Frame.EventNames)
	require.NotEmpty(t, won.ProgressOffer.Text, "the win and its record come together")

	stranger := connect(t, url)
	assert.True(t, stranger.first.Frame.Levels.List[1].Locked)
	stranger.post("progress", won.ProgressOffer.Text)
	stranger.until(func(m seen) bool { return !m.Frame.Levels.List[1].Locked })

	assert.ErrorContains(t, exportApp(t, t.TempDir(), app, prebuilt("a"), "-unlock"), "-unlock")
}

func TestATurnIsHandedOver(t *testing.T) {
	c := connect(t, listen(t))
	status, _ := fetch(t, "GET", c.url+"diagram.txt", "")
	assert.Equal(t, 400, status)

	c.post("open", ". > > A . *\n. ^ . . . .\n. . . B < <\nB: health 12\n")
	_, diagram := fetch(t, "GET", c.url+"diagram.txt", "")
	assert.Regexp(t, `(?s)> > A.*B < <.*health 12`, diagram)
	_, text := fetch(t, "GET", c.url+"request.json?snake=1", "")
	var request struct{ You struct{ Health int } }
	require.NoError(t, json.Unmarshal([]byte(text), &request))
	assert.Equal(t, 12, request.You.Health)
	for _, wrong := range []string{"2", "-1", "x"} {
		status, _ := fetch(t, "GET", c.url+"request.json?snake="+wrong, "")
		assert.Equal(t, 400, status, wrong)
	}
}

func TestAGameWaitsAWhileForItsPage(t *testing.T) {
	s := testServer(t)
	url := host(t, s)
	c := connect(t, url)
	resume := url + "/games?resume=" + c.first.Hello.ID
	c.post("open", ring)
	c.post("command", "right")
	c.until(func(m seen) bool { return m.Frame.Score == 1 })
	c.body.Close()
	s.endGames(resumeWait)

	back := follow(t, resume, "")
	assert.Equal(t, []any{c.url, "paused", 1}, []any{back.url, back.first.Frame.Phase, back.first.Frame.Score})

	again := follow(t, resume, "") // the server has not noticed this cut
	assert.Equal(t, back.first.Frame.Moves, again.first.Frame.Moves)
	for back.events.Scan() {
	}
	assert.NoError(t, back.events.Err())
	again.post("command", "restart")
	assert.Len(t, again.until(newMatch).Frame.Top, 1, "one game, one score")

	again.body.Close()
	require.Eventually(t, func() bool {
		s.endGames(0)
		status, _ := fetch(t, "POST", c.url+"command", "pause")
		return status == 404
	}, time.Minute, time.Millisecond)
	assert.NotEqual(t, c.url, follow(t, resume, "").url, "a page that comes too late gets a new game")
}

func TestTurnsAreTakenOnceEachInTheirOrder(t *testing.T) {
	c := connect(t, listen(t, "-speed", "turn-based", "-apples", "0"))
	c.post("turns", `{"from": 7, "turns": ["up", "left"]}`)
	c.post("turns", `{"from": 7, "turns": ["up"]}`) // it was overtaken
	c.post("turns", `{"from": 8, "turns": ["left", "down"]}`)
	_, replay := fetch(t, "GET", c.url+"replay.json", "")
	assert.Contains(t, replay, `"ULD"`)
}
