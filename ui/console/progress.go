package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/textfile"
)

const maxProgressFile = 16 << 20

// progressFiles are the paths given to -import-progress and -export-progress.
type progressFiles struct{ from, to string }

func (p *progressFiles) addFlags(flags *setup.Flags) {
	if flags.App.OwnLevels() != nil {
		flags.StringVar(&p.from, "import-progress", "", "add the wins in this `file` to yours, and do not play")
		flags.StringVar(&p.to, "export-progress", "", "write your wins to this `file`, and do not play")
	}
}

// transfer does what the flags ask. If that is anything it returns [flag.ErrHelp], as -list does.
func (p progressFiles) transfer(app *setup.App, records match.Records, out io.Writer) error {
	if p == (progressFiles{}) {
		return nil
	}
	if p.from != "" {
		if err := importProgress(p.from, app, records); err != nil {
			return err
		}
	}
	if p.to != "" {
		if err := exportProgress(p.to, app, records); err != nil {
			return err
		}
	}
	wins, _ := records.Progress.Sync(app.Owner()) // any problem has been reported
	fmt.Fprintf(out, "%d of %d levels won\n", len(app.LevelsWon(wins...)), len(app.OwnLevels()))
	return flag.ErrHelp
}

func importProgress(path string, app *setup.App, records match.Records) error {
	text, err := setup.ReadFile(path, readProgress)
	if err != nil {
		return err
	}
	if err := records.ImportProgress(app, text); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return records.Flush()
}

func exportProgress(path string, app *setup.App, records match.Records) error {
	old, err := setup.ReadFile(path, readProgress)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text, err := records.ExportProgress(app, old)
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func readProgress(r io.Reader) ([]byte, error) { return textfile.Read(r, maxProgressFile) }
