package console

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// A levelsPage is the title screen of a campaign, and the list of any app's own levels.
type levelsPage struct {
	note      string // about the last key
	resetting bool   // the player has been asked whether to forget the wins
}

func (v *view) openLevels() { v.open(new(levelsPage), max(v.Levels.Current, 0)) }

func (p *levelsPage) sheet(v *view, width int) sheet {
	width = min(width, maxBelow)
	levels, won := v.Levels.List, wins(v.Levels)
	s := sheet{
		head:   append(v.banner(width), line{styled(fmt.Sprintf("%d of %d levels won", won, len(levels)), faint)}),
		foot:   slices.Concat(paragraph(p.note, bold, width), paragraph(v.Levels.Notice, plain, width)),
		hints:  []item{{"Enter play", 0}, {when(won > 0, "X reset progress"), 3}, {when(v.Moves > 0, goBack.text), 4}},
		isMenu: true,
	}
	if p.resetting {
		s.hints = []item{{"Y reset", 0}, {"N keep", 0}}
	}
	const numberAndState = len("> 999  ") + len("  locked ")
	column, records := 0, 0
	for _, l := range levels {
		column = min(max(column, term.Width(l.Title)), width-numberAndState)
		records = max(records, len(l.Record)+1)
	}
	records = min(records, width-numberAndState-column)
	for i, l := range levels {
		title, st := shorten(l.Title, column), plain
		if l.Locked {
			st = faint
		}
		state := when(l.Won, "won") + when(l.Locked, "locked")
		record := pad(when(!l.Locked && len(l.Record) < records, " "+l.Record), records)
		row := fmt.Sprintf("%2d  %s  %-6s%s", i+1, pad(title, column), state, record)
		s.body = append(s.body, line{styled(row, st)})
	}
	return s
}

func wins(levels *match.LevelList) (count int) {
	for _, l := range levels.List {
		if l.Won {
			count++
		}
	}
	return count
}

// banner is the app's title, under a snake that heads for an apple.
func (v *view) banner(width int) []line {
	const floor, body, head, apple = picture.PartFloor, picture.PartBody, picture.PartHead, picture.PartFood
	var strip line
	for _, part := range []picture.Part{floor, body, body, body, body, body, body, head, floor, floor, apple, floor} {
		strip = append(strip, v.tile(tileKey{Cell: picture.Cell{Part: part, Front: snake.Right}}).span())
	}
	return sections([]line{strip}, paragraph(v.title, bold, width))
}

func (p *levelsPage) press(c *console, k term.Key) {
	asked := p.resetting
	*p = levelsPage{}
	var err error
	switch {
	case asked && k == 'y':
		err = c.match.Do(match.ResetProgress)
		c.view.cursor = 0
	case asked:
	case k == 'x' && wins(c.view.Levels) > 0:
		p.note, p.resetting = "Forget every win, and start from the first level?", true
	case confirms(k):
		err = c.playLevel(c.view.cursor)
	}
	if err != nil {
		p.note = words.Sentence(words.Printable(words.Cause(err), 300))
	}
}

// playLevel starts a level, unless the player is in the middle of it.
func (c *console) playLevel(i int) error {
	v := c.view
	if i != v.Levels.Current || v.Phase == play.Over || v.Source == match.Replay {
		choice := *v.Choice
		choice.Level = v.Levels.List[i].Name
		if err := c.match.Choose(choice); err != nil {
			return err
		}
	}
	c.view.closePage()
	return nil
}

// An endingPage follows the win that finishes a campaign.
type endingPage struct{}

func (endingPage) sheet(v *view, width int) sheet {
	theEnd := []line{{styled(" The end ", v.plainOn(v.accent))}}
	head := sections(v.banner(width), theEnd, paragraph(v.Levels.Ending, plain, min(width, maxBelow)))
	return sheet{head: head, hints: []item{{"Space levels", 1}}}
}

func (endingPage) press(c *console, k term.Key) {
	if confirms(k) {
		c.view.openLevels()
	}
}
