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
	"example.com/snake/internal/file/strictjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type note struct {
	savefile.Header
	Text string `json:"text"`
}

var newest = savefile.Header{Format: "note", Version: 2}

func asItIs(n *note) (note, error) { return *n, nil }

func read(text string) (note, error) { return savefile.Read(strings.NewReader(text), newest, asItIs) }

func TestReadUndoesWrite(t *testing.T) {
	want := note{newest, "hello"}
	var file strings.Builder
	require.NoError(t, savefile.Write(&file, want))
	text := file.String()
	assert.Equal(t, "{\n  \"format\": \"note\",\n  \"version\": 2,\n  \"text\": \"hello\"\n}\n", text)
	peeked, err := savefile.PeekHeader([]byte(text))
	require.NoError(t, err)
	assert.Equal(t, "note", peeked.Format)
	peeked, err = savefile.PeekHeader([]byte("milk, eggs"))
	assert.ErrorContains(t, err, "not JSON: line 1")
	assert.Empty(t, peeked.Format)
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
	_, readErr := savefile.Read(iotest.ErrReader(broken), newest, asItIs)
	r, w := io.Pipe()
	r.CloseWithError(broken)
	for _, err := range []error{readErr, savefile.Write(w, note{})} {
		assert.ErrorIs(t, err, broken)
		assert.NotErrorIs(t, err, fault.ErrInvalid)
	}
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

func TestParseBody(t *testing.T) {
	g := savefile.Game[uint8]{Heading: 2, Body: "LdRR"}
	var board grid.Board
	board.Init(5, 2, false)
	g.Head, g.Length = savefile.Point{X: 3}, 6
	body, err := g.ParseBody(&board)
	require.NoError(t, err)
	backs := []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Right}
	assert.Equal(t, grid.Body{Head: grid.Point{X: 3}, Heading: grid.Right, Backs: backs, Length: 6}, body)
	for letters, want := range map[string]string{
		"LLLLLLLLLL": "10 open cells", "LS": "at position 2", "LA": "letter 'A'", "LDRU": "crosses itself",
	} {
		g.Body = letters
		_, err := g.ParseBody(&board)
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
	assert.Equal(t, `{"P":"3,4","D":"150ms"}`, toJSON(t, v))
	for _, text := range []string{"", "3", "3,", ",4", "3,4,5"} {
		assert.ErrorContains(t, v.P.UnmarshalText([]byte(text)), "is not a cell", text)
	}
	assert.ErrorContains(t, v.D.UnmarshalText([]byte("150")), "is not a time")
}

func toJSON[T any](t *testing.T, v T) string {
	data, err := json.Marshal(v)
	require.NoError(t, err)
	return string(data)
}

func TestWalls(t *testing.T) {
	walls := []grid.Point{{X: 0, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 3}}
	rows := savefile.DrawWalls(slices.Values(walls))
	assert.Equal(t, []string{"", "#.#", "", ".#"}, rows)
	got, err := savefile.WallCells[grid.Point](rows)
	require.NoError(t, err)
	assert.Equal(t, walls, got)
	assert.Equal(t, "[]", toJSON(t, savefile.DrawWalls(slices.Values(walls[:0]))))

	for row, want := range map[string]string{
		".x":                                "entry 2: 'x' is neither",
		strings.Repeat(".", grid.MaxSide+1): "longer than 1024",
	} {
		_, err := savefile.WallCells[grid.Point]([]string{"#", row})
		assert.ErrorContains(t, err, want)
	}
}

func TestABoardIsReadUpToTheEnginesLimits(t *testing.T) {
	decode := func(rows, portals int) error {
		b := savefile.Board{Walls: make([]string, rows), Portals: make([]savefile.Portal, portals)}
		return strictjson.Decode([]byte(toJSON(t, b)), &b)
	}
	assert.NoError(t, decode(grid.MaxSide, grid.MaxPortals))
	assert.EqualError(t, decode(grid.MaxSide+1, 0), `"walls": it has more than 1024 entries`)
	assert.EqualError(t, decode(0, grid.MaxPortals+1), `"portals": it has more than 256 entries`)
}

func TestLookUpRules(t *testing.T) {
	find := func(list string) ([]string, error) {
		var names []savefile.Name
		require.NoError(t, json.Unmarshal([]byte(list), &names))
		return savefile.LookUpRules(names, []string{"a", "b", "5%"}, func(name string) string { return name })
	}
	rules, err := find(`["5%25","a"]`)
	require.NoError(t, err)
	assert.Equal(t, []string{"5%", "a"}, rules)

	_, err = find(`["a","c"]`)
	file := strings.NewReader(`{"format":"note","version":1,"text":""}`)
	_, loadErr := savefile.Read(file, newest, func(*note) (note, error) { return note{}, err })
	var missing savefile.MissingRuleError
	require.ErrorAs(t, loadErr, &missing)
	assert.Equal(t, "c", missing.Name)
}

func TestFoodList(t *testing.T) {
	var food items.Foods
	food.Add(grid.Point{X: 1}, items.Food{}, nil)
	food.Add(grid.Point{X: 2}, items.Food{Kind: "\xff", ExpiresAt: 7}, nil)
	list, err := savefile.FoodList(food.All)
	require.NoError(t, err)
	assert.Equal(t, `[{"at":"1,0"},{"at":"2,0","kind":"%FF","expiresAt":7}]`, toJSON(t, list))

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
	parse := func(text string) (map[int]string, error) {
		var marks savefile.Marks
		if err := strictjson.Decode([]byte(text), &marks); err != nil {
			return nil, err
		}
		return marks.Kinds(&board)
	}
	kinds, err := parse(text)
	require.NoError(t, err)
	marks := items.NewMarks(&board, kinds)
	assert.Equal(t, map[grid.Point]string{{Y: 1}: "5%", {X: 1}: "ice", {X: 3, Y: 3}: "ice"}, maps.Collect(marks.All))
	assert.Equal(t, text, toJSON(t, savefile.NewMarks(marks.All)))
	assert.Empty(t, savefile.NewMarks(items.NewMarks(&board, nil).All))

	for text, want := range map[string]string{
		`[]`:                    "must be an object",
		`{"":"1,1"}`:            "needs a kind and a cell",
		`{"a":" "}`:             "needs a kind and a cell",
		`{"a":"1"}`:             "is not a cell",
		`{"a":"4,0"}`:           "(4,0)",
		`{"a":"1,1","b":"1,1"}`: "two marks",
		`{"a":"1,1","a":"2,2"}`: "given twice",
	} {
		_, err := parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestANameKeepsEveryByte(t *testing.T) {
	for name, want := range map[savefile.Name]string{"": "", "é\ufffd": "é\ufffd", "5%": "5%25", "a\xff": "a%FF"} {
		text, err := name.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, want, string(text))
		var back savefile.Name
		require.NoError(t, back.UnmarshalText(text))
		assert.Equal(t, name, back)
	}
}
