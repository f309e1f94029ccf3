package console

import (
	"fmt"
	"io"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/textfile"
)

// transferProgress imports one file and exports another, and says how many levels are won. A path may be empty.
func transferProgress(from, to string, app *setup.App, records match.Records) (err error) {
	if from != "" {
		err = importProgress(from, app, records)
	}
	if to != "" && err == nil {
		err = exportProgress(to, app, records)
	}
	if err == nil {
		wins, _ := records.Progress.Sync(app.Owner) // any problem has been reported
		fmt.Printf("%d of %d levels won\n", len(app.LevelsWon(wins...)), len(app.OwnLevels))
	}
	return err
}

func importProgress(path string, app *setup.App, records match.Records) error {
	text, err := setup.ReadFile(path, func(r io.Reader) ([]byte, error) { return textfile.Read(r, scores.MaxSize) })
	if err != nil {
		return err
	}
	if err := records.ImportProgress(app, text); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return records.Flush()
}

func exportProgress(path string, app *setup.App, records match.Records) error {
	old, err := scores.File(path).Read()
	if err != nil {
		return err
	}
	text, err := records.ExportProgress(app, old)
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return atomicfile.Write(path, atomicfile.Bytes(text))
}
