package setup

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/builtin"
	"example.com/snake/level"
	"example.com/snake/ui"
)

// A namedLevel is a level as its file has it, before any keys.
type namedLevel struct {
	name string
	level.Level
}

// title is what the player sees.
func (l namedLevel) title() string { return words.Printable(cmp.Or(l.Name, l.name), maxName) }

func (c *Catalog) addLevels(app ui.App) error {
	files := app.Levels
	if files == nil {
		files, c.first = builtin.Files, "classic"
	}
	err := Guard("the file system", func() error {
		return fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || file == ".":
				return err
			case isClutter(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case isClutter(entry.Name()) || entry.IsDir():
				return nil
			}
			if err := c.addLevel(files, file); err != nil {
				return fmt.Errorf("%s: %w", file, plain(err))
			}
			return nil
		})
	})
	if err == nil && len(c.levels) == 0 {
		err = errors.New("it holds no level file")
	}
	if err != nil {
		return fmt.Errorf("ui.App.Levels: %w", err)
	}
	if app.Levels != nil {
		c.first, c.ordered = c.levels[0].name, len(c.levels)
	}
	return nil
}

// isClutter reports whether a file is of a sort that lies beside levels.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".md", ".go", ".bak"}, strings.ToLower(path.Ext(name)))
}

func (c *Catalog) addLevel(files fs.FS, file string) error {
	name := levelName(path.Base(file))
	if c.find(name) >= 0 {
		return fmt.Errorf("there is already a level called %q", name)
	}
	r, err := files.Open(file)
	if err != nil {
		return err
	}
	defer r.Close()
	l, err := c.parse(r)
	c.levels = append(c.levels, namedLevel{name, l})
	return err
}

// levelName makes a file's name into one that can stand in a list of levels.
func levelName(file string) string {
	name := strings.ReplaceAll(strings.TrimSuffix(file, path.Ext(file)), ",", " ")
	return cmp.Or(strings.TrimSpace(words.Printable(name, 100)), "level")
}

func (c *Catalog) parse(r io.Reader) (l level.Level, err error) {
	err = Guard("a rule", func() error {
		l, err = level.ParseWith(r, c.Rules()...)
		return err
	})
	return l, err
}

// find returns the index of the named level, or -1.
func (c *Catalog) find(name string) int {
	return slices.IndexFunc(c.levels, func(l namedLevel) bool { return strings.EqualFold(l.name, strings.TrimSpace(name)) })
}

// WithFile reads a level file, and returns a catalog in which the level "" is
// that one. The name is shown if the level gives itself none.
func (c *Catalog) WithFile(name string, r io.Reader) (*Catalog, error) {
	l, err := c.parse(r)
	if err != nil {
		return nil, err
	}
	l.Name = cmp.Or(l.Name, name, "Your level")
	opened := *c
	opened.file = &namedLevel{Level: l}
	return &opened, nil
}

// FileName returns the name of the level file that the level "" stands for. It
// is "" if none has been opened.
func (c *Catalog) FileName() string {
	if c.file == nil {
		return ""
	}
	return c.file.title()
}

// withLevel returns a catalog that offers l too, and the name that it has there.
func (c *Catalog) withLevel(file string, l level.Level) (*Catalog, string) {
	name := levelName(file)
	for n := 2; c.find(name) >= 0; n++ {
		name = fmt.Sprintf("%s-%d", levelName(file), n)
	}
	larger := *c
	larger.levels = append(slices.Clip(c.levels), namedLevel{name, l})
	larger.Levels = append(slices.Clip(c.Levels), name)
	return &larger, name
}

// lookUp returns the levels in a list like "a,b,c". An empty list stands for the
// opened file, or else for the first level.
func (c *Catalog) lookUp(list string) ([]namedLevel, error) {
	names := splitList(list)
	if len(names) == 0 && c.file != nil {
		return []namedLevel{*c.file}, nil
	} else if len(names) == 0 {
		names = []string{c.first}
	}
	var levels []namedLevel
	for _, name := range names {
		i := c.find(name)
		if i < 0 {
			return nil, &FieldError{"level", fmt.Sprintf("the level %.40q is not built in: want one of %s", name, strings.Join(c.Levels, ", "))}
		}
		levels = append(levels, c.levels[i])
	}
	return levels, nil
}

// after returns the names of the app's own levels that follow the named one.
func (c *Catalog) after(name string) []string {
	if i := c.find(name); i >= 0 && i < c.ordered {
		return c.Levels[i+1 : c.ordered]
	}
	return nil
}

// splitList returns the items between commas, without stray spaces or empty ones.
func splitList(list string) []string {
	var items []string
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
