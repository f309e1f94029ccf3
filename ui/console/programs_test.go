package console

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// programs are what the test binary can be instead, so that the tests can run
// them in a terminal of their own.
var programs = map[string]func(){
	"stock": func() { Main(ui.App{}) },
	"own":   func() { Main(quest) },

	"campaign": func() { Main(campaign) },
	"talker":   func() { Main(talker) },
	"faulty":   func() { Main(faulty) },

	// This one is a larger program, with a game in it.
	"host": func() {
		for range 2 {
			fmt.Println("Run returned", Run(context.Background(), ui.App{}, os.Args[1:]), "and left", leftovers())
			line, err := bufio.NewReader(os.Stdin).ReadString('\n')
			fmt.Printf("read %q %v\n", line, err)
		}
		time.Sleep(time.Minute)
	},
	"impatient": func() {
		ctx, cancel := context.WithCancel(context.Background())
		app := ui.App{Status: func(g snake.Game) string {
			if g.Steps() > 0 {
				cancel()
			}
			return ""
		}}
		fmt.Println("Run returned", Run(ctx, app, os.Args[1:]) == context.Canceled, "and left", leftovers())
	},
}

func TestMain(m *testing.M) {
	if program := programs[os.Getenv("CONSOLE_TEST_PROGRAM")]; program != nil {
		program()
		return
	}
	m.Run()
}

// command runs one of the programs in dir, which is also its configuration folder.
func command(t *testing.T, dir, program string, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil || runtime.GOOS == "js" {
		t.Skip("cannot run a program")
	}
	cmd := exec.Command(self, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "CONSOLE_TEST_PROGRAM="+program, "XDG_CONFIG_HOME="+dir, "AppData="+dir, "HOME="+dir,
		"TERM=xterm", "LC_ALL=C.UTF-8", "COLORTERM=", "NO_COLOR=1", "GORACE=atexit_sleep_ms=0")
	return cmd
}

// leftovers returns the stacks of the other goroutines that this module started.
func leftovers() (stacks []string) {
	for range 100 { // one that has said it is done may need a moment to end
		buffer := make([]byte, 1<<20)
		stacks = nil
		for _, stack := range strings.Split(string(buffer[:runtime.Stack(buffer, true)]), "\n\n")[1:] {
			if !strings.Contains(stack, "os/signal.loop") { // Go starts that once, for good
				stacks = append(stacks, stack)
			}
		}
		if len(stacks) == 0 {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return stacks
}

type shine struct{}

func (shine) EventName() string { return "shine" }
func (shine) String() string    { return "Shiny\x1b[2J!" }

func layGem(g snake.Game) snake.Game {
	g, _ = g.PlaceFood(snake.Food{At: snake.Point{X: 1}, Kind: "gem"})
	return g
}

var quest = ui.App{
	Title: "Quest\x1b[2J",
	Levels: fstest.MapFS{
		"1.txt": {Data: []byte("name: First\ngoal: 1\napples: 0\nspeed: 20ms\n>.*.\n....\n")},
		"2.txt": {Data: []byte("name: Second\nmodes: zen, gems\napples: 0\nspeed: 200ms\n>." + strings.Repeat(".", 30) + "\n" + strings.Repeat(".", 32) + "\n")},
	},
	Modes: []ui.Mode{{On: true, Rule: snake.Rule{Name: "gems", Start: layGem, Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for _, event := range events {
			if ate, ok := event.(snake.Ate); ok && ate.Food.Kind == "gem" {
				return g.SetVar("gems", g.Var("gems")+1), append(events, shine{})
			}
		}
		return g, events
	}}}},
	Bots: []ui.Bot{
		{Name: "onward", New: func(snake.Game) (bot.Bot, error) { return bot.Func(snake.Game.Heading), nil }},
		{Name: "broken", New: func(snake.Game) (bot.Bot, error) {
			return bot.Func(func(snake.Game) snake.Direction { panic("the bot broke") }), nil
		}},
		{Name: "stuck", New: func(snake.Game) (bot.Bot, error) {
			return bot.Func(func(snake.Game) snake.Direction {
				fmt.Print("stuck")
				time.Sleep(time.Hour)
				return snake.Straight
			}), nil
		}},
	},
	Looks:  map[string]ui.Look{"gem": {Glyph: "💎"}},
	Status: func(g snake.Game) string { return fmt.Sprint("Gems ", g.Var("gems")) },
}

// campaign is turn-based. Its action scores the point that wins the second level.
var campaign = ui.App{
	Title: "Errands", Campaign: true, Action: "Shout",
	Keys: map[string]string{"speed": "turn-based", "apples": "0", "goal": "1"},
	Levels: fstest.MapFS{
		"1.txt": {Data: []byte("name: Fetch\nintro: Go and get it.\n>.*.\n....\n")},
		"2.txt": {Data: []byte("name: Yell\nmodes: echo\n>..*\n....\n")},
	},
	Modes: []ui.Mode{{Help: "a shout scores", Rule: snake.Rule{Name: "echo", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if dir == snake.Action {
			g = g.AddScore(1)
		}
		return next(g, dir)
	}}}},
}

// talker prints in every way at each step, and gives up if the snake goes down.
var talker = ui.App{Modes: []ui.Mode{{On: true, Rule: snake.Rule{Name: "talk", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if g.Heading() == snake.Down {
		log.Fatal("last words")
	}
	fmt.Println("by fmt")
	fmt.Fprintln(os.Stderr, "by stderr")
	log.Print("by log")
	println("by println")
	if f, err := os.OpenFile("/dev/stdout", os.O_WRONLY, 0); err == nil {
		f.WriteString("by descriptor\n")
		f.Close()
	}
	return next(g, dir)
}}}}}

// failing returns a mode whose rule, at the third step, does something else.
func failing(name string, instead func()) ui.Mode {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if g.Steps() < 3 {
			return next(g, dir)
		}
		instead()
		return snake.Game{}, nil
	}
	return ui.Mode{Rule: snake.Rule{Name: name, Step: step}}
}

var faulty = ui.App{Modes: []ui.Mode{
	failing("exit", runtime.Goexit),
	failing("zero", func() {}),
	failing("hang", func() {
		os.WriteFile("hanging", nil, 0o666)
		time.Sleep(time.Hour)
	}),
}}

func TestRunRefusesBeforeItTouchesTheTerminal(t *testing.T) {
	assert.ErrorContains(t, Run(t.Context(), ui.App{}, []string{"-nope"}), "-nope")
	assert.ErrorContains(t, Run(t.Context(), ui.App{Bots: []ui.Bot{{Name: "idle"}}}, nil), "New")
}

func TestListHasTheAppsOwn(t *testing.T) {
	out, err := command(t, t.TempDir(), "own", "-list").Output()
	require.NoError(t, err)
	assert.Regexp(t, `(?s)Levels:.*gems.*onward`, string(out))
}
