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

	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/ui"
)

const (
	assetFolder    = "assets/"
	maxAsset       = 16 << 20
	maxPictureSide = 4096
)

func (p *page) readAssets(files fs.FS) error {
	paths, err := levels.Files(files)
	for _, file := range paths {
		if err := p.addAsset(files, file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return err
}

func (p *page) addAsset(files fs.FS, file string) error {
	name := path.Base(file)
	ext := strings.ToLower(path.Ext(name))
	stem := picture.ShortKind(strings.TrimSuffix(strings.ToLower(name), ext))
	if strings.ContainsAny(name, `\:`) {
		return errors.New("not every system allows a name with a colon or a backslash")
	}
	r, err := files.Open(file)
	if err != nil {
		return err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, maxAsset+1))
	if err != nil || len(data) > maxAsset {
		return cmp.Or(err, tooLarge(maxAsset))
	}

	var rival string // the file that already does this one's job
	switch {
	case ext == ".png":
		rival, p.Pictures[stem], err = p.Pictures[stem], name, checkPNG(data)
	case ext == ".svg":
		rival, p.Pictures[stem], err = p.Pictures[stem], name, checkSVG(data)
	case ext == ".wav" || ext == ".mp3" || ext == ".ogg":
		rival, p.Sounds[stem], err = p.Sounds[stem], name, checkSound(data)
	case ext == ".css" && stem == "style":
		rival, p.sheet = p.sheet, name
	case strings.HasPrefix(contentTypes[ext], "text/plain"): // each folder may have a licence of the same name
		data = append(p.assets[assetFolder+name], data...)
	case strings.HasPrefix(contentTypes[ext], "font/"):
		if p.assets[assetFolder+name] != nil {
			rival = name
		}
	default:
		return errors.New("the page can use KIND.png or .svg, EVENT.wav, .mp3 or .ogg, style.css, fonts and .txt files")
	}
	if rival != "" {
		return fmt.Errorf("there is already a file for %q, called %s", stem, rival)
	}
	p.assets[assetFolder+name] = data
	return err
}

// logTypos tells of the files whose names seem misspelt. They are no errors, since a
// rule may make kinds and events that nothing declares.
func (p page) logTypos(app ui.App) {
	const typo = "ui.App.Assets: %s may be misspelt: %s %q"
	legends := app.Keys["legend"]
	names := []string{"icon", "apple", "wall", "snake-head", "snake-body", "snake-tail", "wrap"}
	names = slices.Concat(names, slices.Collect(maps.Keys(words.Modes)), slices.Collect(maps.Keys(p.app.Looks)))
	for _, m := range app.Modes {
		names = append(names, m.Rule.Name)
	}
	for _, r := range p.app.Rulesets {
		names = append(names, r.Name)
	}
	for _, level := range p.app.Levels {
		legends += " " + level.File.Key("legend")
	}
	for entry := range strings.FieldsSeq(legends) { // like g=mark:gem
		names = append(names, entry[strings.LastIndex(entry, ":")+1:])
	}
	for _, name := range slices.Sorted(maps.Keys(p.Pictures)) {
		file := p.Pictures[name]
		if words.Find(names, name) < 0 && !bytes.Contains(p.assets[assetFolder+p.sheet], []byte(file)) {
			log.Printf(typo, file, "no look, mode or level names", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Sounds)) {
		for _, event := range []string{"ate", "sped-up", "lost-life", "died", "won", "count"} {
			if p.Sounds[event] == "" && nearlyEqual(name, event) {
				log.Printf(typo, p.Sounds[name], "the stock event is", event)
			}
		}
	}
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

func checkPNG(data []byte) error {
	if size, _ := png.DecodeConfig(bytes.NewReader(data)); max(size.Width, size.Height) > maxPictureSide {
		return fmt.Errorf("it is %dx%d pixels, and the limit is %d a side", size.Width, size.Height, maxPictureSide)
	}
	if _, err := png.Decode(bytes.NewReader(data)); err != nil {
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
