package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/builtin"
	"example.com/snake/level"
)

// A Level is one that is on offer, or that a player has opened.
type Level struct {
	Name string      // what the player types
	File level.Level // as its file has it

	// These are as the app plays it, with its keys and modes. [List.Try] sets them.
	Keyed level.Level
	Start snake.Game
}

// Title returns what the player sees.
func (l Level) Title() string { return words.Printable(cmp.Or(l.File.Name, l.Name), words.MaxName) }

func (s *List) readAll(own fs.FS) error {
	files := cmp.Or[fs.FS](own, builtin.Files)
	paths, err := Files(files)
	if err != nil {
		return err
	} else if len(paths) == 0 {
		return errors.New("it holds no level file")
	}
	for _, file := range paths {
		if err := s.read(files, file); err != nil {
			return fmt.Errorf("%s: %w", file, words.Plain(err))
		}
	}
	if own == nil {
		return nil
	}
	s.OwnLevels, s.first = s.Levels, s.Levels[0].Name
	return s.indexNames(paths)
}

// Files returns the paths in a folder of an app's, in the order of levels, less the
// clutter that lies beside such files: hidden ones, backups, notes and source.
func Files(files fs.FS) (paths []string, err error) {
	err = fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !isClutter(entry.Name()) && !entry.IsDir():
			paths = append(paths, file)
		}
		return nil
	})
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(sortKey(a), sortKey(b)) })
	return paths, err
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini"}, strings.ToLower(name)) ||
		slices.Contains([]string{".md", ".go", ".bak"}, strings.ToLower(path.Ext(name)))
}

const digits = "0123456789"

// sortKey pads the numbers in a path, so that 2 comes before 10. A folder's files
// stay together, because its slash sorts first.
func sortKey(file string) string {
	key := ""
	for file != "" {
		if rest := strings.TrimLeft(file, digits); rest != file {
			key += fmt.Sprintf("%020s", strings.TrimSuffix(file, rest))
			file = rest
		} else {
			key += file[:1]
			file = file[1:]
		}
	}
	return strings.ReplaceAll(key, "/", "\x00")
}

func (s *List) read(files fs.FS, file string) error {
	name := NameOf(path.Base(file))
	if words.Find(s.Names(), name) >= 0 {
		return fmt.Errorf("there is already a level called %q", name)
	}
	r, err := files.Open(file)
	if err != nil {
		return err
	}
	defer r.Close()
	l, err := s.Parse(r)
	s.Levels = append(s.Levels, Level{Name: name, File: l})
	return err
}

// NameOf makes a file's name into one that can stand in a list of levels.
func NameOf(file string) string {
	name := strings.ReplaceAll(strings.TrimSuffix(file, path.Ext(file)), ",", " ")
	return cmp.Or(strings.TrimSpace(words.Printable(name, 100)), "level")
}

// Parse reads a level file that may name the app's modes, and use its legend.
func (s *List) Parse(r io.Reader) (level.Level, error) {
	return guard.Get("a rule", func() (level.Level, error) { return s.Base.Parse(r) })
}
