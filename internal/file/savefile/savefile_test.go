package savefile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/savefile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type note struct {
	savefile.Header
	Text string `json:"text"`
}

var newest = savefile.Header{Format: "note", Version: 2}

func read(text string) (note, error) { return savefile.Read[note](strings.NewReader(text), newest) }

func TestReadUndoesWrite(t *testing.T) {
	want := note{newest, "hello"}
	var file strings.Builder
	require.NoError(t, savefile.Write(&file, want))
	text := file.String()
	assert.Equal(t, "{\n  \"format\": \"note\",\n  \"version\": 2,\n  \"text\": \"hello\"\n}\n", text)
	assert.Equal(t, "note", savefile.Format([]byte(text)))
	assert.Empty(t, savefile.Format([]byte("milk, eggs")))
	for _, text := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
		got, err := read(text)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestReadSaysWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                                "the file is empty",
		"{\n\"format\"":                                      "cut short or is not JSON: line 2",
		`{"format":"list","version":9}`:                      `format is "list", not "note"`,
		`{"version":1}`:                                      `it has no "format"`,
		`{"format":"note","version":0}`:                      `"version" must be a whole number`,
		`{"format":"note","version":1}`:                      `"text" is missing`,
		`{"format":"note","version":1,"text":1}`:             `"text" cannot be this number`,
		`{"format":"note","version":1,"text":"","more":1}`:   `unknown field "more"`,
		`{"format":"note","version":1,"text":"","Text":"b"}`: `"text" is given twice`,
	} {
		_, err := read(text)
		assert.ErrorContains(t, err, want)
		assert.ErrorIs(t, err, fault.ErrInvalid, want)
	}
	_, err := read(`{"format":"note","version":3,"text":[]}`)
	assert.ErrorIs(t, err, fault.ErrVersion)
	assert.NotErrorIs(t, err, fault.ErrInvalid)
}

func TestAFailureOfTheDiskIsNoFaultOfTheFile(t *testing.T) {
	broken := errors.New("broken")
	_, readErr := savefile.Read[note](iotest.ErrReader(broken), newest)
	r, w := io.Pipe()
	r.CloseWithError(broken)
	for _, err := range []error{readErr, savefile.Write(w, note{})} {
		assert.ErrorIs(t, err, broken)
		assert.NotErrorIs(t, err, fault.ErrInvalid)
	}
	assert.ErrorIs(t, savefile.Write(nil, note{}), fault.ErrInvalid)
}

func TestWriteRefusesOneBytePastTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes 64 MiB")
	}
	var file bytes.Buffer
	require.NoError(t, savefile.Write(&file, note{Header: newest}))
	room := savefile.MaxSize - file.Len()
	file.Reset()
	assert.ErrorContains(t, savefile.Write(&file, note{newest, strings.Repeat("a", room+1)}), "64 MiB")
	assert.Zero(t, file.Len())
}

func TestAGameIsWrittenInTheOldestVersionThatHoldsIt(t *testing.T) {
	type game = savefile.Game[uint8]
	some := json.RawMessage("[]")
	for name, c := range map[string]struct {
		game    game
		moves   []uint8
		version int
	}{
		"plain":      {game{}, []uint8{0, 4}, 1},
		"marks":      {game{Marks: some}, nil, 2},
		"portals":    {game{Board: savefile.Board{Portals: some}}, nil, 2},
		"turn-based": {game{Marks: some, Speed: savefile.Speed{Kind: savefile.TurnBased}}, nil, 3},
		"action":     {game{}, []uint8{1, 128}, 3},
	} {
		assert.Equal(t, c.version, c.game.Version(c.moves), name)
		assert.NoError(t, c.game.CheckVersion(c.version, c.moves), name)
		assert.Error(t, c.game.CheckVersion(c.version-1, c.moves), name)
	}
}

func TestParseBody(t *testing.T) {
	g := savefile.Game[uint8]{Heading: 2, Body: "LdRU"}
	g.Head, g.Length = savefile.Point{X: 3}, 6
	body, err := g.ParseBody(5)
	require.NoError(t, err)
	backs := []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up}
	assert.Equal(t, grid.Body{Head: grid.Point{X: 3}, Heading: grid.Right, Backs: backs, Length: 6}, body)
	for letters, want := range map[string]string{"LLLLL": "5 open cells", "LS": "at position 2", "LA": "letter 'A'"} {
		g.Body = letters
		_, err := g.ParseBody(5)
		assert.ErrorContains(t, err, want)
	}
}

func TestMoves(t *testing.T) {
	assert.Equal(t, "SURDLAS", savefile.MoveLetters([]uint8{0, 1, 2, 3, 4, 128, 5}))
	moves, err := savefile.ParseMoves[uint8]("moves", "SURDLAsurdla")
	require.NoError(t, err)
	assert.Equal(t, slices.Repeat([]uint8{0, 1, 2, 3, 4, 128}, 2), moves)
	_, err = savefile.ParseMoves[uint8]("moves", "URé")
	assert.EqualError(t, err, `"moves" has the unknown letter 'é' at position 3`)
}

func TestPointsAndDurations(t *testing.T) {
	type values struct {
		P savefile.Point
		D savefile.Duration
	}
	var v values
	require.NoError(t, json.Unmarshal([]byte(`{"P":" 3, 4","D":"0.15s"}`), &v))
	assert.Equal(t, values{savefile.Point{X: 3, Y: 4}, savefile.Duration(150 * time.Millisecond)}, v)
	assert.Equal(t, `[{"P":"3,4","D":"150ms"}]`, string(savefile.List([]values{v})))
	for _, text := range []string{"", "3", "3,", ",4", "3,4,5"} {
		assert.ErrorContains(t, v.P.UnmarshalText([]byte(text)), "is not a cell", text)
	}
	assert.ErrorContains(t, v.D.UnmarshalText([]byte("150")), "is not a time")
}

func TestWalls(t *testing.T) {
	walls := []grid.Point{{X: 0, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 3}}
	rows := savefile.WallRows(slices.Values(walls))
	assert.Equal(t, `["","#.#","",".#"]`, string(rows))
	got, err := savefile.ParseWalls[grid.Point](rows)
	require.NoError(t, err)
	assert.Equal(t, walls, got)
	assert.Equal(t, "[]", string(savefile.WallRows(slices.Values(walls[:0]))))

	for rows, want := range map[string]string{
		`"#"`:        "must be a list",
		`[1]`:        "must be a string",
		`["#",".x"]`: "entry 2: 'x' is neither",
		`["` + strings.Repeat(".", grid.MaxSide+1) + `"]`: "longer than 1024",
		`[` + strings.Repeat(`"",`, grid.MaxSide) + `""]`: "more than 1024",
	} {
		_, err := savefile.ParseWalls[grid.Point](json.RawMessage(rows))
		assert.ErrorContains(t, err, want)
	}
}

func TestPortalsAreReadUpToALimit(t *testing.T) {
	portals := []grid.Portal{{B: grid.Point{X: 4}}, {A: grid.Point{Y: 9}}}
	assert.Nil(t, savefile.PortalList(slices.Values(portals[:0])))
	list := savefile.PortalList(slices.Values(portals))
	var got []grid.Portal
	keep := func(p savefile.Portal) error {
		got = append(got, grid.Portal{A: grid.Point(p.A), B: grid.Point(p.B)})
		return nil
	}
	require.NoError(t, savefile.Each(nil, "portals", 2, keep))
	require.NoError(t, savefile.Each(list, "portals", 2, keep))
	assert.Equal(t, portals, got)
	assert.ErrorContains(t, savefile.Each(list, "portals", 1, keep), "more than 1 entries")
	assert.ErrorContains(t, savefile.Each(json.RawMessage(`[{"a":"1,1"}]`), "portals", 1, keep), `"b" is missing`)
}

func TestFindRules(t *testing.T) {
	find := func(names string) ([]string, error) {
		known := []string{"a", "b", "5%"}
		return savefile.FindRules(json.RawMessage(names), known, func(name string) string { return name })
	}
	rules, err := find(`["5%25","a"]`)
	require.NoError(t, err)
	assert.Equal(t, []string{"5%", "a"}, rules)

	_, err = find(`["a","c"]`)
	var missing savefile.MissingRuleError
	require.ErrorAs(t, savefile.CannotLoad(err), &missing)
	assert.Equal(t, "c", missing.Name)
}

func TestFoodList(t *testing.T) {
	var food items.Foods
	food.Add(grid.Point{X: 1}, items.Food{}, nil)
	food.Add(grid.Point{X: 2}, items.Food{Kind: "\xff", ExpiresAt: 7}, nil)
	list, err := savefile.FoodList(food.All)
	require.NoError(t, err)
	assert.Equal(t, `[{"at":"1,0"},{"at":"2,0","kind":"%FF","expiresAt":7}]`, string(list))

	long := strings.Repeat("k", savefile.MaxSize/64)
	for x := range 64 {
		food.Add(grid.Point{X: x, Y: 1}, items.Food{Kind: long}, nil)
	}
	_, err = savefile.FoodList(food.All)
	assert.ErrorContains(t, err, "64 MiB")
}

func TestVars(t *testing.T) {
	vars, err := savefile.ParseVars(map[string]int{"5%25": -1, "unset": 0})
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"5%": -1}, maps.Collect(vars.All))
	assert.Equal(t, map[string]int{"5%25": -1}, savefile.VarValues(vars))
	assert.NotNil(t, savefile.VarValues(items.Vars{}))
	for name, want := range map[string]string{"5%": "hexadecimal", "%41": `must be written "A"`} {
		_, err := savefile.ParseVars(map[string]int{name: 1})
		assert.ErrorContains(t, err, want)
	}
}

func TestMarks(t *testing.T) {
	var board grid.Board
	board.Init(4, 4, false)
	const text = `{"5%25":"0,1","ice":"1,0 3,3"}`
	kinds, err := savefile.ParseMarks(json.RawMessage(text), &board)
	require.NoError(t, err)
	marks := items.NewMarks(&board, kinds)
	assert.Equal(t, map[grid.Point]string{{Y: 1}: "5%", {X: 1}: "ice", {X: 3, Y: 3}: "ice"}, maps.Collect(marks.All))
	assert.Equal(t, text, string(savefile.MarkCells(marks.All)))
	assert.Nil(t, savefile.MarkCells(items.NewMarks(&board, nil).All))

	for text, want := range map[string]string{
		`[]`:                    "must be an object",
		`{"":"1,1"}`:            "needs a kind and a cell",
		`{"a":" "}`:             "needs a kind and a cell",
		`{"a":"1"}`:             "is not a cell",
		`{"a":"4,0"}`:           "(4,0)",
		`{"a":"1,1","a":"1,1"}`: "two marks",
	} {
		_, err := savefile.ParseMarks(json.RawMessage(text), &board)
		assert.ErrorContains(t, err, want)
	}
}
