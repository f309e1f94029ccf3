package match

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
	"example.com/snake/internal/snakewire"
)

// A fileKind is the "format" of a save or a replay, or a kind that has no such field.
type fileKind string

const (
	levelFile       fileKind = "level"
	battlesnakeFile fileKind = "battlesnake"
	otherJSON       fileKind = "other"
	saveFile        fileKind = "snake-save"
	replayFile      fileKind = "snake-replay"
	arenaSaveFile   fileKind = "snake-arena-save"
	arenaReplayFile fileKind = "snake-arena-replay"
)

// A file has been read, but not yet understood.
type file struct {
	name string
	kind fileKind
	data []byte
}

func readFile(name string, r io.Reader) (file, error) {
	// Each kind's own reader refuses a file that is past its limit.
	data, err := io.ReadAll(io.LimitReader(r, savefile.MaxSize+1))
	if err != nil {
		return file{}, err
	}
	f := file{name: name, data: data}
	f.kind = f.sniff()
	return f, nil
}

func (f file) reader() io.Reader { return bytes.NewReader(f.data) }

func (f file) sniff() fileKind {
	// The first ASCII character lies past any byte order mark, in UTF-16 too.
	first := bytes.IndexFunc(f.data, func(r rune) bool { return '!' <= r && r <= '~' })
	isJSON := first >= 0 && f.data[first] == '{'
	if snakewire.IsGame(f.data) && (isJSON || f.data[0] == 0x1f) { // that byte opens a gzip file
		return battlesnakeFile
	} else if !isJSON {
		return levelFile
	}
	kind := fileKind(peek[savefile.Header](f).Format)
	if slices.Contains([]fileKind{saveFile, replayFile, arenaSaveFile, arenaReplayFile}, kind) {
		return kind
	}
	return otherJSON
}

// peek returns what it can find of T in a file. It leaves mistakes for the file's
// own reader to report.
func peek[T any](f file) (found T) {
	if text, err := textfile.Read(f.reader(), savefile.MaxSize); err == nil {
		strictjson.Peek(text, &found)
	}
	return found
}

// explainLevel words the error for a file that was taken for a level.
func (f file) explainLevel(err error) error {
	if head := f.data[:min(len(f.data), 4<<10)]; bytes.Contains(head, []byte(`"format"`)) || snakewire.IsGame(head) {
		return errors.New(`the file looks like a save or a replay, but has something before its first "{"`)
	}
	return err
}

// explainGame words the error for a save or a replay. The library's advice on a
// missing rule is for a programmer.
func (f file) explainGame(err error, c *setup.Catalog) error {
	const mostRules = 1024
	found := peek[struct {
		Rules json.RawMessage                 // of a save
		Start struct{ Rules json.RawMessage } // of a replay
	}](f)
	missing := ""
	for _, list := range []json.RawMessage{found.Rules, found.Start.Rules} {
		strictjson.DecodeList(list, "rules", mostRules, func(item json.RawMessage) error {
			name, err := strictjson.DecodeString(item)
			if !slices.ContainsFunc(c.Modes, func(m setup.Mode) bool { return strictjson.Escape(m.Name) == name }) {
				missing = cmp.Or(missing, name)
			}
			return err
		})
	}
	if missing != "" && !errors.Is(err, snake.ErrVersion) {
		return fmt.Errorf("it was played with the mode %.40q, which %s does not have", missing, c.Title)
	}
	return err
}
