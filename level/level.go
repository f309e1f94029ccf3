// Package level reads set-ups that are drawn in a text editor, and has some
// built in.
//
// A level file is "key: value" lines and then a map. Either may be left out.
// A line that opens with ; or // is a comment.
//
//	name: Orchard
//	growth: 2
//	speed: 200ms
//
//	##########
//	#..*...*.#
//	#.>......#
//	##########
//
// In the map, # is a wall, a dot or a space is floor, and * is an apple. The
// snake starts at ^, >, v or <, or at @ heading right, and each o is a segment of its
// body. A digit from 1 to 9, drawn twice, is a portal. So [snake.Game.String] gives
// a map. Box-drawing and block characters are walls too, and ▲ ▶ ▼ ◀ are starts.
// Floor that the snake cannot reach becomes wall. A map with apples and no "apples"
// key is won by eating them all. A map may have up to 16 starts, for a game of
// several snakes; one snake takes the first, row by row.
//
// The keys are:
//
//	name, author  any text
//	intro         a line of text to show before the first move
//	outro         one to show after a win; on the last level of a campaign, the ending
//	was           ford, brook: names that the level had before, whose progress it keeps
//	size          30x20; pads a smaller map
//	wrap          yes or no
//	growth        segments for each apple
//	length        of the snake at the start
//	body          LLDDR: the links from head to tail, where the map leaves them unclear
//	start         5,5: column and row, from 0
//	heading       up, right, down or left
//	apples        how many to keep on the board
//	goal          the score that wins
//	modes         rules from package mode: bonus, poison
//	vars          variables for the rules: keys=2 fuse=5
//	speed         200ms, turn-based, stepped 200ms 20ms 20ms 10, or accelerating 400ms 2ms 100ms
//	reach         any, to keep floor and food that only a rule opens a way to
//	legend        more glyphs: -_=floor +|=wall S=start m=mark:mine k=food:key
//
// [Parse] also reads the level files of the game nSnake. The module's
// docs/levels.md has the details of both.
package level

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/builtin"
	"example.com/snake/internal/file/textfile"
)

// A Level is a set-up that is known to start. The zero Level is the default game.
type Level struct {
	// Name is as the file gives it, and may hold control characters.
	Name string

	source  source
	options []snake.Option
	starts  []Start
	marks   []snake.Mark
}

// A Start is a place on a map where a snake may begin.
type Start struct {
	At      snake.Point
	Heading snake.Direction
}

// Parse reads a level of at most 8 MiB, in UTF-8 or UTF-16; an nSnake file may be
// in Latin-1 too. An error in the text is an [*Error], which gives the line, the
// column and the cause.
func Parse(r io.Reader) (Level, error) { return ParseWith(r) }

// ParseWith is like [Parse], but the key "modes" may name the given rules too,
// in the file and later through [Level.With]. Those that it names run inside the
// stock ones, in the order given here. A rule with a stock name replaces the
// stock rule.
//
// Names match in any letter case. It is an error if one is empty, is repeated,
// holds a comma or is "none".
func ParseWith(r io.Reader, rules ...snake.Rule) (Level, error) {
	if _, err := knownRules(rules); err != nil {
		return Level{}, err
	}
	return Level{source: source{rules: slices.Clone(rules)}}.Parse(r)
}

// Parse reads a level that builds on l, so that many need not repeat what they share.
// It may name the rules that l may. It has l's "reach" in place of its own, and l's
// "legend", to which its own may add other glyphs. It takes nothing else from l.
func (l Level) Parse(r io.Reader) (Level, error) {
	text, err := textfile.Read(r, maxFileSize)
	if errors.Is(err, snake.ErrInvalid) {
		return Level{}, position{}.errorf("%v", err)
	} else if err != nil {
		return Level{}, fmt.Errorf("level: %w", err)
	}
	src, err := scan(string(text), l.source)
	if err != nil {
		return Level{}, err
	}
	return src.level()
}

// Options returns the options that make [snake.New] start the level. They never
// set the seed.
//
// Rules appended to them go inside the level's own, where they cannot revive.
// To add rules that it can name, set "modes" with [Level.With].
func (l Level) Options() []snake.Option { return slices.Clone(l.options) }

// Key returns the value of a key, such as "intro" or "author", as the file or
// [Level.With] gave it. It is "" if the level lacks the key. Like Name, it may
// hold control characters.
func (l Level) Key(name string) string { return l.source.keys[plainKey(name)].value }

// Board returns the level's size, wrapping, walls and portals. With [Level.Starts]
// and [Level.Marks], it is what a game of several snakes takes from a level.
func (l Level) Board() snake.Board {
	board, _ := snake.NewBoard(l.options...) // a level always starts
	return board
}

// Starts returns the starts that are drawn on the map, row by row: none to 16. A
// game of one snake takes the first.
func (l Level) Starts() []Start { return slices.Clone(l.starts) }

// Marks returns the marks that are drawn on the map, row by row.
func (l Level) Marks() []snake.Mark { return slices.Clone(l.marks) }

// With returns the level with some keys set, as if its file had those lines in
// place of its own. It serves for flags and forms that override a level.
// The error is an [*Error].
func (l Level) With(keys map[string]string) (Level, error) {
	src := l.named()
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		name := plainKey(key)
		if err := checkKey(name, position{}); err != nil {
			return l, err
		}
		src.keys[name] = setting{value: strings.TrimSpace(keys[key])}
	}
	changed, err := src.level()
	if err != nil {
		return l, err
	}
	return changed, nil
}

// named returns the level's source with keys of its own, and the present Name.
func (l Level) named() source {
	src := l.source
	src.keys = maps.Collect(maps.All(src.keys)) // unlike a clone, it is never nil
	src.keys["name"] = setting{value: l.Name}
	return src
}

// Names returns the names of the built-in levels, sorted.
func Names() []string {
	files, _ := builtin.Files.ReadDir(".") // embedded, so it cannot fail
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file.Name(), ".txt"))
	}
	return names
}

// Builtin returns the built-in level with one of [Names], in any letter case.
// An unknown name is an error that wraps [snake.ErrInvalid].
func Builtin(name string) (Level, error) {
	file, err := builtin.Files.Open(strings.ToLower(strings.TrimSpace(name)) + ".txt")
	if err != nil {
		return Level{}, position{}.errorf("%.40q is not built in: want one of %s", name, strings.Join(Names(), ", "))
	}
	defer file.Close()
	return Parse(file)
}
