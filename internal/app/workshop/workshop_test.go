package workshop

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSolversThreeAnswers(t *testing.T) {
	for text, want := range map[string]string{
		Blank:                        "Won in 2 moves",
		"reach: any\n>.#*\n..#.\n":   "Cannot be won",
		"size: 12x12\ngrowth: 9\n":   "Not known after 500,000 positions",
		"goal: 1\nlength: 1\n>.\n##": "Won in 1 move, as the apples fall with seed 1",
	} {
		v, err := Solve(t.Context(), setup.Stock(), text, false)
		require.NoError(t, err)
		assert.Contains(t, v.Words, want)
		assert.Equal(t, want[0] == 'W', v.Replay != "")
		assert.Equal(t, want[0] == 'C', v.Lost)
	}
}

func TestSparePieces(t *testing.T) {
	v, err := Solve(t.Context(), setup.Stock(), "#######\n#>.#.*#\n#.....#\n#...#.#\n#######\n", true)
	require.NoError(t, err)
	assert.Equal(t, "Won in 6 moves, with 1 piece to spare", v.Words)
	assert.Equal(t, []snake.Point{{X: 4, Y: 3}}, v.Spare)
}

func appWith(t *testing.T, step func()) *setup.App {
	rule := snake.Rule{Name: "own", Step: func(g snake.Game, d snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		step()
		return next(g, d)
	}}
	app, err := setup.NewApp(ui.App{
		Modes: []ui.Mode{{Rule: rule}}, Keys: map[string]string{"legend": "C=food:crate"},
		Looks: map[string]ui.Look{"crate": {Glyph: "[]"}, "ice": {Glyph: "~"}},
	})
	require.NoError(t, err)
	return app
}

func TestASearchEndsWithItsContextOrARulesPanic(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Solve(ctx, appWith(t, cancel), "modes: own", false)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = Solve(t.Context(), appWith(t, func() { panic("oops") }), "modes: own", false)
	assert.ErrorContains(t, err, "a rule panicked: oops")
}

func TestADraftThatDoesNotStartHasToolsAndAPicture(t *testing.T) {
	app := appWith(t, func() {})
	d, err := Open(app, "o>.1\n#C?*\n")
	require.NoError(t, err)
	assert.Equal(t, []string{"food:crate", "mark:ice", "food:ice"}, Tools(app, d)[5:])
	p := Picture(d)
	assert.Len(t, p.Portals, 1)
	assert.Len(t, p.Food, 2)
	assert.Len(t, p.Marks, 1)
	require.Len(t, p.Snakes, 1)
	assert.Len(t, p.Snakes[0].Segments, 2)

	_, err = Open(app, "size: 101x5")
	assert.ErrorContains(t, err, "up to 100x100")
}

const ford = "; mine\nname: Ford\n\n>.*\n...\n"

func folderOf(t *testing.T, files map[string]string) (f *Folder, dir string) {
	if runtime.GOOS == "js" {
		t.Skip("a site has no folder")
	}
	dir = t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	root, err := os.OpenRoot(dir)
	require.NoError(t, err)
	t.Cleanup(func() { root.Close() })
	return &Folder{App: setup.Stock(), Root: root}, dir
}

func do(t *testing.T, f *Folder, o Order) []File {
	t.Helper()
	listing, err := f.Do(o)
	require.NoError(t, err)
	return listing.Files
}

func pathsOf(files []File) []string { return words.Names(files, func(f File) string { return f.Path }) }

func TestSaveLeavesAnotherProgramsChangeAlone(t *testing.T) {
	f, dir := folderOf(t, map[string]string{"1-ford.txt": "\ufeff" + ford, "2-bad.txt": "wrap: maybe", "3-old.txt": "; \xe9"})
	files := do(t, f, Order{Do: "save", ID: "ford", Base: ford, Text: Blank})
	assert.Equal(t, File{Path: "1-ford.txt", ID: "ford", Text: Blank}, files[0])
	assert.Contains(t, files[1].Error, "line 1, column 7")

	_, err := f.Do(Order{Do: "save", ID: "ford", Base: ford, Text: "lost"})
	assert.ErrorContains(t, err, "changed by another program")
	_, err = f.Do(Order{Do: "save", ID: "old", Text: "lost"})
	assert.ErrorContains(t, err, "not Unicode")
	_, err = f.Do(Order{Do: "save", ID: "../ford", Text: "lost"})
	assert.ErrorContains(t, err, "has gone")
	assert.Equal(t, files, do(t, f, Order{}))
	entries, _ := os.ReadDir(dir)
	assert.Len(t, entries, 3)
}

func TestALinkOutOfTheFolderIsNotFollowed(t *testing.T) {
	f, dir := folderOf(t, nil)
	outside := filepath.Join(t.TempDir(), "outside.txt")
	require.NoError(t, os.WriteFile(outside, []byte(ford), 0o666))
	if os.Symlink(outside, filepath.Join(dir, "link.txt")) != nil || len(do(t, f, Order{})) == 0 {
		t.Skip("this system makes no symbolic links")
	}
	assert.Empty(t, do(t, f, Order{})[0].Text)
	_, err := f.Do(Order{Do: "save", ID: "link", Text: Blank})
	assert.ErrorContains(t, err, "left alone")
	kept, _ := os.ReadFile(outside)
	assert.Equal(t, ford, string(kept))
}

func TestPlayersKeepTheirWinsThroughEveryOrder(t *testing.T) {
	f, _ := folderOf(t, map[string]string{"1-ford.txt": ford, "7.txt": ford, "end.txt": ford})
	do(t, f, Order{Do: "add", ID: "ford", Name: "The Miller's ../Pond"})
	do(t, f, Order{Do: "later", ID: "ford"})
	files := do(t, f, Order{Do: "rename", ID: "ford", Name: "Deep Brook", Base: ford, Text: ford})
	assert.Equal(t, "; mine\nname: Deep Brook\nwas: ford\n\n>.*\n...\n", files[1].Text)
	files = do(t, f, Order{Do: "copy", ID: "deep-brook", Name: "Twin", Text: files[1].Text})
	assert.Equal(t, "; mine\nname: Twin\n\n>.*\n...\n", files[2].Text)
	assert.Equal(t, []string{"01-the-millers-pond.txt", "02-deep-brook.txt", "03-twin.txt", "04-7.txt", "05-end.txt"},
		pathsOf(files))

	app, err := setup.NewApp(ui.App{Title: "Rivers", Levels: f.Root.FS()})
	require.NoError(t, err)
	assert.Equal(t, scores.Wins{"02-deep-brook": 0, "04-7": 0, "05-end": 0},
		app.LevelsWon("1-ford", "7", "end"))

	for want, o := range map[string]Order{
		"02-deep-brook.txt has or had that name": {Do: "add", Name: "FORD"},
		"03-twin.txt has or had that name":       {Do: "rename", ID: "end", Name: "twin", Base: ford},
		"letters or digits":                      {Do: "add", Name: "../"},
		"at that end":                            {Do: "later", ID: "end"},
	} {
		_, err := f.Do(o)
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, files, do(t, f, Order{}))
}

func TestLevelsThatDifferOnlyInNumberAreNotRenumbered(t *testing.T) {
	f, _ := folderOf(t, map[string]string{"1-a.txt": ford, "2-a.txt": Blank})
	_, err := f.Do(Order{Do: "later", ID: "1-a.txt"})
	assert.ErrorContains(t, err, "rename it first")
	files := do(t, f, Order{Do: "rename", ID: "1-a.txt", Name: "b", Base: ford, Text: ford})
	assert.Equal(t, []string{"1-b.txt", "2-a.txt"}, pathsOf(files))
	assert.Contains(t, files[0].Text, "was: 1-a\n")
}

func TestLevelsThatDifferOnlyInNumberAndLetterCaseAreNotRenumbered(t *testing.T) {
	f, _ := folderOf(t, map[string]string{"01-A.txt": ford, "02-a.txt": Blank})
	_, err := f.Do(Order{Do: "later", ID: do(t, f, Order{})[0].ID})
	assert.ErrorContains(t, err, "rename it first")
}

func TestAFileThatStaysTheSameIsCheckedOnce(t *testing.T) {
	f, _ := folderOf(t, map[string]string{"ford.txt": "modes: own"})
	starts := 0
	rule := snake.Rule{Name: "own", Start: func(g snake.Game) snake.Game { starts++; return g }}
	var err error
	f.App, err = setup.NewApp(ui.App{Modes: []ui.Mode{{Rule: rule}}})
	require.NoError(t, err)
	starts = 0
	do(t, f, Order{})
	require.Positive(t, starts)
	starts = 0
	do(t, f, Order{})
	assert.Zero(t, starts)
}
