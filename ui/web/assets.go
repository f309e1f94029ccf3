//go:build !js

package web

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"log"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/ui"
)

const (
	assetFolder    = "assets/"
	maxAsset       = 16 << 20
	maxPictureSide = 4096
)

// assets are an app's own files for the page, checked. The exported fields tell the
// page which file to use for what, by names in lower case.
type assets struct {
	Pictures map[string]string `json:"pictures"` // by the kind of food or mark, or another name
	Sounds   map[string]string `json:"sounds"`   // by the name of an event

	sheet string // the name of the style sheet, if there is one
	files map[string][]byte
}

// readAssets reads the files of app.Assets, in whichever folders they lie. An error
// names the file that cannot be used.
func readAssets(app ui.App) (assets, error) {
	a := assets{Pictures: map[string]string{}, Sounds: map[string]string{}, files: map[string][]byte{}}
	if app.Assets == nil {
		return a, nil
	}
	err := guard.Call("the file system", func() error {
		files, err := levels.Files(app.Assets)
		for _, file := range files {
			if err := a.add(app.Assets, file); err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
		}
		for _, doubt := range a.doubts(app) {
			log.Print("ui.App.Assets: ", doubt)
		}
		return err
	})
	if err != nil {
		return a, fmt.Errorf("ui.App.Assets: %w", err)
	}
	_, applesHaveALook := app.Looks[""]
	if apple := a.Pictures["apple"]; apple != "" && !applesHaveALook {
		a.Pictures[""] = apple
	}
	return a, nil
}

func (a *assets) add(files fs.FS, file string) error {
	name := path.Base(file)
	ext := strings.ToLower(path.Ext(name))
	stem := picture.ShortKind(strings.ToLower(strings.TrimSuffix(name, path.Ext(name))))
	if strings.ContainsAny(name, `\:`) {
		return errors.New("not every system allows a name with a colon or a backslash")
	}
	data, err := readAsset(files, file)
	if err != nil {
		return err
	}

	var rival string // the file that already does this one's job
	switch {
	case ext == ".png":
		rival, a.Pictures[stem], err = a.Pictures[stem], name, checkPNG(data)
	case ext == ".svg":
		rival, a.Pictures[stem], err = a.Pictures[stem], name, checkSVG(data)
	case ext == ".wav" || ext == ".mp3" || ext == ".ogg":
		rival, a.Sounds[stem], err = a.Sounds[stem], name, checkSound(data)
	case ext == ".css" && stem == "style":
		rival, a.sheet = a.sheet, name
	case strings.HasPrefix(contentTypes[ext], "text/plain"): // each folder may have a licence of the same name
		data = append(a.files[assetFolder+name], data...)
	case strings.HasPrefix(contentTypes[ext], "font/"):
		if a.files[assetFolder+name] != nil {
			rival = name
		}
	default:
		return errors.New("the page can use KIND.png or .svg, EVENT.wav, .mp3 or .ogg, style.css, fonts and .txt files")
	}
	if rival != "" {
		return fmt.Errorf("there is already a file for %q, called %s", stem, rival)
	}
	a.files[assetFolder+name] = data
	return err
}

// doubts tells of the files whose names seem misspelt. They are no errors, since a
// rule may make kinds and events that nothing declares.
func (a *assets) doubts(app ui.App) (doubts []string) {
	names := []string{"icon", "apple", "wall", "snake-head", "snake-body", "snake-tail", "wrap"}
	names = slices.AppendSeq(names, maps.Keys(words.Modes))
	names = slices.AppendSeq(names, maps.Keys(picture.ByShortKind(app.Looks)))
	for _, m := range app.Modes {
		names = append(names, m.Rule.Name)
	}
	for _, r := range app.Rulesets {
		names = append(names, r.Name)
	}
	for _, r := range ruleset.Stock() {
		names = append(names, r.Name)
	}
	legends := strings.Fields(strings.ToLower(app.Keys["legend"] + levelText(app.Levels)))
	for _, name := range slices.Sorted(maps.Keys(a.Pictures)) {
		file := a.Pictures[name]
		isUsed := slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) }) ||
			slices.ContainsFunc(legends, func(word string) bool { return strings.HasSuffix(word, ":"+name) }) ||
			bytes.Contains(a.files[assetFolder+a.sheet], []byte(file))
		if !isUsed {
			doubts = append(doubts, fmt.Sprintf("%s may be misspelt: no look, mode or level names %q", file, name))
		}
	}
	for _, event := range []string{"ate", "sped-up", "lost-life", "died", "won", "count"} {
		for _, name := range slices.Sorted(maps.Keys(a.Sounds)) {
			if a.Sounds[event] == "" && nearlyEqual(name, event) {
				doubts = append(doubts, fmt.Sprintf("%s may be misspelt: the stock event is %q", a.Sounds[name], event))
			}
		}
	}
	return doubts
}

// levelText returns the text of all the level files. Loading them reports any error.
func levelText(folder fs.FS) string {
	if folder == nil {
		return ""
	}
	var text strings.Builder
	files, _ := levels.Files(folder)
	for _, file := range files {
		data, _ := readAsset(folder, file)
		fmt.Fprintf(&text, "\n%s", data)
	}
	return text.String()
}

// nearlyEqual reports whether a and b differ only in one run of at most two letters.
func nearlyEqual(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) <= 2
}

func readAsset(files fs.FS, file string) ([]byte, error) {
	r, err := files.Open(file)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, maxAsset+1))
	if len(data) > maxAsset {
		return nil, tooLarge(maxAsset)
	}
	return data, err
}

func checkPNG(data []byte) error {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if max(size.Width, size.Height) > maxPictureSide {
		return fmt.Errorf("it is %dx%d pixels, and the limit is %d a side", size.Width, size.Height, maxPictureSide)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return fmt.Errorf("it is not a whole PNG picture (%w)", err)
	}
	return nil
}

func checkSVG(data []byte) error {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // drawing programs define entities of their own
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var root struct{ XMLName xml.Name }
	switch err := decoder.Decode(&root); {
	case err != nil || root.XMLName.Local != "svg":
		return fmt.Errorf("it is not a whole SVG picture (%w)", cmp.Or(err, errors.New("it does not start with <svg>")))
	case root.XMLName.Space == "":
		return errors.New(`a browser shows it only if its <svg> has xmlns="http://www.w3.org/2000/svg"`)
	}
	return nil
}

// checkSound goes by the first bytes, as a browser does. The page reports a sound
// that is damaged further on.
func checkSound(data []byte) error {
	const shortest = 12
	if len(data) >= shortest {
		isWAV := string(data[:4]) == "RIFF" && string(data[8:12]) == "WAVE"
		isMP3 := string(data[:3]) == "ID3" || data[0] == 0xff && data[1] >= 0xe0
		if isWAV || isMP3 || string(data[:4]) == "OggS" {
			return nil
		}
	}
	return errors.New("it is not a WAV, MP3 or Ogg sound")
}
