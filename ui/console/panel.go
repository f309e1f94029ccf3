package console

import (
	"fmt"
	"slices"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

const mostPrinted = 6 // lines in the panel

// fillPanel fits in the players, the deaths in a replay, the briefing, and the last lines that were printed.
func (v *view) fillPanel(l *layout) {
	width, room := l.panel.width, l.panel.height
	l.message = v.messageBeside(*l)
	if l.message != nil {
		room -= len(l.message) + 1
	}
	var players []line
	deaths, briefing := v.deathLines(width), v.briefing(width, *l)
	if !l.hasRoll {
		players = v.playerLines(width, true)
		vital := sections(players, deaths)
		if !v.briefed {
			vital = sections(vital, briefing)
		}
		if len(vital) > room {
			players = v.playerLines(width, false)
		}
	}
	l.lines = sections(players, deaths, briefing)

	// What was printed goes before the briefing, once that has been read.
	kept := len(l.lines)
	if v.Phase != play.Ready {
		kept = len(sections(players, deaths))
	}
	var printed []line
	for _, text := range v.printed.Lines(min(room-kept-2, mostPrinted)) {
		printed = append(printed, line{{shorten(text, width), plain}})
	}
	if printed != nil {
		printed = slices.Insert(printed, 0, line{{"Printed:", faint}})
		l.showsPrinted, room = true, room-len(printed)-1
	}
	l.clipped = len(l.lines) > room
	l.lines = sections(l.lines[:min(len(l.lines), room)], printed)
}

// messageBeside returns the message for a panel beside the board, if below the board it
// would cover the frame.
func (v *view) messageBeside(l layout) []line {
	message, free := v.message(v.Prompt, l), l.rows-2-l.board.top-l.board.height
	beside := wrapSentences(message, l.panel.width)
	crowdsPanel := len(beside) > l.panel.height/2
	if l.panel.top != l.board.top || crowdsPanel || len(wrapSentences(message, l.columns-2)) <= free {
		return nil
	}
	return styled(beside, v.highlight)
}

func (v *view) briefing(width int, l layout) []line {
	heading := when(v.Source != match.Replay, v.heading(l))
	about := slices.Concat(paragraph(heading, bold, width), paragraph(v.Brief.Intro, plain, width))
	rules := paragraph(v.Brief.Goal, plain, width)
	for _, m := range v.Brief.Modes {
		rules = append(rules, labelled(line{{shorten(m.Name, width-1) + ":", bold}}, m.Help, plain, width)...)
	}
	rules = append(rules, paragraph(v.Brief.Warning, bold, width)...)
	key := v.keyLines(width, l)
	if spaced := sections(about, rules, key); len(spaced) <= l.panel.height {
		return spaced
	}
	return slices.Concat(about, rules, key)
}

// keyLines returns the key to the board. In a wide panel, entries share lines.
func (v *view) keyLines(width int, l layout) (lines []line) {
	for _, entry := range v.key {
		label := v.sample(entry.Cell, l)
		name := shorten(entry.Name, width-label.width()-1) + when(entry.Look.Help != "", ":")
		more := labelled(append(label, span{name, bold}), entry.Look.Help, plain, width)
		if last := len(lines) - 1; last >= 0 && width > maxSide && len(more) == 1 {
			if joined := slices.Concat(lines[last], line{{"   ", plain}}, more[0]); joined.width() <= width {
				lines[last] = joined
				continue
			}
		}
		lines = append(lines, more...)
	}
	return lines
}

// sample shows a thing as the board does. A preview shows it both ways.
func (v *view) sample(c picture.Cell, l layout) (sample line) {
	t, space := v.tile(c), span{" ", plain}
	if l.wide || l.preview {
		sample = append(sample, t.span, space)
	}
	if !l.wide {
		sample = append(sample, v.stacked(t, v.tile(picture.Cell{})), space)
	}
	return sample
}

func (v *view) deathLines(width int) (lines []line) {
	for _, d := range v.Deaths {
		st := term.Style{Bold: d.Move == v.Moves}
		lines = append(lines, labelled(line{{fmt.Sprintf("Turn %d:", d.Turn), faint}}, d.Text, st, width)...)
	}
	return lines
}
