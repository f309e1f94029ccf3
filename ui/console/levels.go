package console

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// resetQuestion is the page's note while it waits for an answer.
const resetQuestion = "Forget every win, and start from the first level?"

func (c *console) openLevels() { c.view.open(c.levelsPage, max(c.view.Levels.Current, 0)) }

// levelsPage is the title screen of a campaign, and the list of any app's own levels.
func (c *console) levelsPage(width int) sheet {
	const numberAndState = len("> 999  ") + len("  locked ")
	width = min(width, maxBelow)
	v, levels := c.view, c.view.Levels.List
	titles, records, won := 0, 0, 0
	for _, l := range levels {
		titles, records = max(titles, chars.Width(l.Title)), max(records, len(l.Record)+1)
		if l.Won {
			won++
		}
	}
	titles = min(titles, width-numberAndState)
	records = min(records, width-numberAndState-titles)
	s := sheet{
		head:   append(v.banner(width), line{{fmt.Sprintf("%d of %d levels won", won, len(levels)), faint}}),
		foot:   slices.Concat(paragraph(v.note, bold, width), paragraph(v.Levels.Notice, plain, width)),
		hints:  []item{{"Enter play", 0}, {when(won > 0, "X reset progress"), 3}, {when(v.Moves > 0, goBack.text), 4}},
		keys:   pageKeys{term.Enter: c.playLevel},
		isMenu: true,
	}
	if v.note == resetQuestion {
		s.hints, s.keys = []item{{"Y reset", 0}, {"N keep", 0}}, pageKeys{'y': c.resetProgress}
	} else if won > 0 {
		s.keys['x'] = func() { v.note = resetQuestion }
	}
	for i, l := range levels {
		st, state, record := plain, when(l.Won, "won"), when(len(l.Record) < records, " "+l.Record)
		if l.Locked {
			st, state, record = faint, state+"locked", ""
		}
		row := fmt.Sprintf("%2d  %s  %-6s%s", i+1, pad(shorten(l.Title, titles), titles), state, pad(record, records))
		s.body = append(s.body, line{{row, st}})
	}
	return s
}

// banner is the app's title, under a snake that heads for an apple.
func (v *view) banner(width int) []line {
	const floor, body, head, apple = picture.PartFloor, picture.PartBody, picture.PartHead, picture.PartFood
	var strip line
	for _, part := range []picture.Part{floor, body, body, body, body, body, body, head, floor, floor, apple, floor} {
		strip = append(strip, v.tile(picture.Cell{Part: part, Front: snake.Right}).span)
	}
	return sections([]line{strip}, paragraph(v.title, bold, width))
}

func (c *console) resetProgress() {
	c.view.cursor = 0
	c.view.note = refusal(c.match.Do(match.ResetProgress))
}

// playLevel starts the level under the cursor, unless the player is in the middle of it.
func (c *console) playLevel() {
	v := c.view
	if v.cursor != v.Levels.Current || v.Phase == play.Over || v.Source == match.Replay {
		choice := *v.Choice
		choice.Level = v.Levels.List[v.cursor].Name
		v.note = refusal(c.match.Choose(choice))
	}
	if v.note == "" {
		v.closePage()
	}
}

// refusal words an error for the player. It is empty for nil.
func refusal(err error) string { return words.Sentence(words.Trouble(err)) }

// endingPage follows the win that finishes a campaign.
func (c *console) endingPage(width int) sheet {
	v := c.view
	ending := paragraph(v.Levels.Ending, plain, min(width, maxBelow))
	head := sections(v.banner(width), []line{{{" The end ", v.highlight}}}, ending)
	return sheet{head: head, hints: []item{{"Space levels", 1}}, keys: pageKeys{term.Enter: c.openLevels}}
}
