package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/textfile"
	"example.com/snake/level"
)

// A Folder is the level files of an app. It reads and writes nothing outside its root.
type Folder struct {
	App  *setup.App
	Root *os.Root

	mu      sync.Mutex
	checked map[string]string // the mistake in each text that was listed last
}

// A File is one level of a folder.
type File struct {
	Path  string `json:"path"`
	ID    string `json:"id"` // stays when the levels are numbered anew
	Text  string `json:"text"`
	Error string `json:"error,omitempty"`

	unreadable bool
}

// An Order is something to do in a folder.
type Order struct {
	Do   string `json:"do"`   // "save", "rename", "add", "copy", "earlier", "later", or "" for nothing
	ID   string `json:"id"`   // of the level to change, or to add one after
	Base string `json:"base"` // the text that its file had when the draft began
	Text string `json:"text"`
	Name string `json:"name"`
}

// A Listing is the levels of a folder, in order, and the one that an order has led to.
type Listing struct {
	Folder string `json:"folder"`
	Files  []File `json:"files"`
	ID     string `json:"id"`
}

// Do carries out an order. After a refusal, the folder is unchanged.
func (f *Folder) Do(o Order) (Listing, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	files, err := f.list()
	if err != nil || o.Do == "" {
		return Listing{f.Root.Name(), files, o.ID}, err
	}
	switch i := slices.IndexFunc(files, func(file File) bool { return file.ID == o.ID }); {
	case o.Do == "add":
		o.ID, err = f.add(files, i, o.Name, Blank)
	case o.Do == "copy":
		o.ID, err = f.add(files, i, o.Name, o.Text)
	case i < 0:
		err = errors.New("this level's file has gone: copy the draft to keep it")
	case o.Do == "earlier":
		err = f.swap(files, i, i-1)
	case o.Do == "later":
		err = f.swap(files, i, i+1)
	case files[i].unreadable:
		err = fmt.Errorf("%s is left alone: %s", files[i].Path, files[i].Error)
	case files[i].Text != o.Base:
		err = fmt.Errorf("%s has been changed by another program, so it is left alone", files[i].Path)
	case o.Do == "save":
		err = atomicfile.WriteIn(f.Root, files[i].Path, o.Text)
	case o.Do == "rename":
		o.ID, err = f.rename(files, i, o.Name, o.Text)
	default:
		err = fmt.Errorf("unknown order %.40q", o.Do)
	}
	if err == nil {
		files, err = f.list()
	}
	return Listing{f.Root.Name(), files, o.ID}, err
}

func (f *Folder) list() ([]File, error) {
	paths, err := levels.Files(f.Root.FS())
	// Many disks would take two stems that differ only in letter case for one name.
	stems := words.Names(paths, func(name string) string { return strings.ToLower(stemOf(name)) })
	files, checked := []File{}, map[string]string{}
	for i, name := range paths {
		file := File{Path: name, ID: stemOf(name)}
		if words.Count(stems, stems[i]) > 1 {
			file.ID = name
		}
		if text, err := f.read(name); err != nil {
			file.Error, file.unreadable = err.Error(), true
		} else {
			checked[text] = f.mistakeIn(text)
			file.Text, file.Error = text, checked[text]
		}
		files = append(files, file)
	}
	f.checked = checked
	return files, err
}

// mistakeIn checks a text only once, or a rule that hangs would hold up every order.
func (f *Folder) mistakeIn(text string) string {
	if mistake, known := f.checked[text]; known {
		return mistake
	}
	if _, err := f.App.CheckDraft(text); err != nil {
		return words.Cause(err)
	}
	return ""
}

func (f *Folder) read(name string) (string, error) {
	if info, err := f.Root.Stat(name); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() || info.Size() > MaxText {
		return "", fmt.Errorf("the workshop opens only plain files of up to %d KiB", MaxText>>10)
	}
	data, err := f.Root.ReadFile(name)
	if err != nil {
		return "", err
	}
	text, err := textfile.Decode(data)
	if err == nil && !utf8.Valid(text) {
		err = errors.New("the text is not Unicode: save the file as UTF-8")
	}
	return string(text), err
}

// stemOf returns the name by which progress knows the level in a file.
func stemOf(file string) string { return levels.Stem(levels.NameOf(path.Base(file))) }

// entitle opens a draft and gives it a title. It also returns the title as the stem of a
// file, which must be free for files[own].
func (f *Folder) entitle(files []File, own int, title, text string) (d *level.Draft, stem string, err error) {
	plain := strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(title))
	parts := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem = strings.Join(parts, "-")
	if stem == "" || utf8.RuneCountInString(stem) > words.MaxName {
		return nil, "", fmt.Errorf("a level's name needs 1 to %d letters or digits", words.MaxName)
	}
	for i, file := range files {
		names := []string{file.Path}
		if d, err := Open(f.App, file.Text); err == nil {
			names = append(names, words.Split(d.Key("was"))...)
		}
		if i != own && words.Find(words.Names(names, stemOf), stem) >= 0 {
			return nil, "", fmt.Errorf("%s has or had that name, so their wins could not be told apart", file.Path)
		}
	}
	if d, err = Open(f.App, text); err != nil {
		return nil, "", err
	}
	return d, stem, d.SetKey("name", title)
}

// add puts a new level after files[i], or first if i is -1.
func (f *Folder) add(files []File, i int, title, text string) (id string, err error) {
	d, stem, err := f.entitle(files, -1, title, text)
	if err != nil {
		return "", err
	}
	d.SetKey("was", "") // only an unknown key is refused
	added := File{Path: "0-" + stem + ".txt", ID: stem}
	if i >= 0 {
		added.Path = path.Join(path.Dir(files[i].Path), added.Path)
	}
	paths, err := f.renumber(slices.Insert(files, i+1, added), i+1)
	if err != nil {
		return "", err
	}
	return stem, atomicfile.WriteIn(f.Root, paths[i+1], d.String())
}

func (f *Folder) swap(files []File, i, j int) error {
	if j < 0 || j >= len(files) || path.Dir(files[i].Path) != path.Dir(files[j].Path) {
		return errors.New("the level is at that end of its folder")
	}
	files[i], files[j] = files[j], files[i]
	_, err := f.renumber(files, i)
	return err
}

// renumber numbers the files that lie beside files[beside] in the given order, and returns
// all the paths. Players keep their wins, since those go by the stem.
func (f *Folder) renumber(files []File, beside int) (paths []string, err error) {
	dir, n := path.Dir(files[beside].Path), 0
	for _, file := range files {
		name := file.Path
		if path.Dir(name) == dir {
			if file.ID != stemOf(name) {
				return nil, fmt.Errorf("only its number tells %s from another level: rename it first", name)
			}
			n++
			name = path.Join(dir, fmt.Sprintf("%02d-%s%s", n, file.ID, path.Ext(name)))
		}
		paths = append(paths, name)
	}
	for i, file := range files {
		// A level that is being added has no file yet.
		if err := f.Root.Rename(file.Path, paths[i]); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return paths, nil
}

// rename saves a draft under a new title, and lists its old name in the key "was".
func (f *Folder) rename(files []File, i int, title, text string) (id string, err error) {
	d, stem, err := f.entitle(files, i, title, text)
	if err != nil {
		return "", err
	}
	old := files[i]
	dir, base := path.Split(old.Path)
	name, former := levels.NameOf(base), old.ID
	if former == old.Path { // it shares its stem
		former = name
	}
	was := slices.DeleteFunc(append(words.Split(d.Key("was")), former), func(name string) bool {
		return strings.EqualFold(name, stem)
	})
	d.SetKey("was", strings.Join(was, ", ")) // only an unknown key is refused
	// The text goes first, so that the level is never without its old name.
	if err := atomicfile.WriteIn(f.Root, old.Path, d.String()); err != nil {
		return "", err
	}
	number := strings.TrimSuffix(name, levels.Stem(name))
	if number == "" && levels.Stem(stem) != stem { // its own digits would be taken for a number
		number = "0-"
	} else if number == "" && strings.Trim(name, "0123456789") == "" { // the old name was only its number
		number = name + "-"
	}
	return stem, f.Root.Rename(old.Path, dir+number+stem+path.Ext(base))
}
