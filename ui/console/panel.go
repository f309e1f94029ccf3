package console

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/picture"
)

// A game of several snakes has a panel beside the board, which lists the players.
// Where that does not fit, a roll of them goes above the board.

const (
	minPanel, maxPanel = 26, 38 // columns, with the margin
	margin             = 2
	nameColumns        = 26
	barColumns         = 10
	lowHealth          = 20
)

// panelWidth returns the columns that the panel takes of those that are free.
func (v *view) panelWidth(free, rows int) int {
	if !v.Picture.Arena || free < minPanel || len(v.Players) > rows-extraRows {
		return 0
	}
	return min(free, maxPanel)
}

// drawPanel returns the first and last rows that it used.
func (v *view) drawPanel(s term.Screen, b box, width int) (first, last int) {
	_, rows := s.Size()
	each := min((rows-extraRows)/len(v.Players), 3) // a line for all, two lines, or a gap as well
	if each == 3 && 3*len(v.Players)-1 > b.height {
		each = 2
	}
	height := each*len(v.Players) - each/3
	first = min(b.top, (rows-height)/2)
	x, width := b.left+b.width+1+margin+3, width-margin-3
	for i, p := range v.Players {
		y := first + i*each
		s.PutPair(x-3, y, v.badgeOf(i).text, v.badgeOf(i).style)
		wins := when(v.Source != match.Replay, fmt.Sprintf(" won %-2d", p.Wins))
		room := min(width-len(wins), nameColumns)
		s.Put(x+room, y, wins, term.Style{})
		if each == 1 {
			v.drawBrief(s, x, y, room, p)
			continue
		}
		s.Put(x, y, fit([]item{{p.Name, 0}, {when(p.Keys != "" && v.people() > 1, "("+p.Keys+")"), 1}}, " ", room), bold)
		if p.Dead {
			s.Put(x, y+1, term.Clip(p.Fate, width), faint)
			continue
		}
		end := v.drawHealth(s, x, y+1, i)
		s.Put(end, y+1, fit([]item{{fmt.Sprintf("%4d", p.Health), 0}, {fmt.Sprint("length ", p.Length), 1}}, "  ", x+width-end), term.Style{})
	}
	return first, first + height - 1
}

// drawBrief puts a player's health and name, or fate, on one line.
func (v *view) drawBrief(s term.Screen, x, y, width int, p match.Player) {
	if p.Dead {
		s.Put(x, y, term.Clip(p.Fate, width), faint)
	} else {
		s.Put(x, y, term.Clip(fmt.Sprintf("%3d %s", p.Health, p.Name), width), term.Style{})
	}
}

func (v *view) badgeOf(i int) tile {
	return v.tile(tileKey{Cell: picture.Cell{Part: picture.PartHead, Front: snake.Straight, Index: i, Dead: v.Players[i].Dead}, arena: true})
}

// drawHealth draws the bar of the ith player, and returns where it ended.
func (v *view) drawHealth(s term.Screen, x, y, i int) int {
	health, full, empty := v.Players[i].Health, "#", "-"
	if v.Unicode {
		full, empty = "█", "░"
	}
	st := term.Style{Ink: v.Nearest(picture.SnakeLook(i).Color)}
	if health <= lowHealth {
		st.Ink = red
	}
	filled := min(max((health*barColumns+99)/100, 0), barColumns)
	return s.Put(s.Put(x, y, strings.Repeat(full, filled), st), y, strings.Repeat(empty, barColumns-filled), faint)
}

// drawRoll gives each player an equal share of one line: a letter, the health, and
// the rounds won and the name if there is room.
func (v *view) drawRoll(s term.Screen, y int) {
	columns, _ := s.Size()
	const widest = 26
	share := min(columns/len(v.Players), widest)
	for i, p := range v.Players {
		x, badge := (columns-share*len(v.Players))/2+i*share, v.badgeOf(i)
		health := fmt.Sprintf("%3d", p.Health) + when(share > len("A 100% "), "%")
		if p.Dead {
			health = "out"
		}
		items := []item{
			{when(share == widest, term.Clip(p.Name, 12)), 2},
			{health, 0},
			{when(v.Source != match.Replay, fmt.Sprint("won ", p.Wins)), 1},
		}
		gap := when(share > len("A100 "), " ")
		s.Put(s.Put(x, y, picture.SnakeLook(i).Glyph, badge.style), y, gap+fit(items, " ", share-2-len(gap))+" ", bold)
	}
}

// people counts the players who are at the keyboard.
func (v *view) people() (count int) {
	for _, p := range v.Players {
		if p.Keys != "" {
			count++
		}
	}
	return count
}

// peopleAreOut reports that there were people in this round, and only bots are left.
func (v *view) peopleAreOut() bool {
	return v.people() > 0 && !slices.ContainsFunc(v.Players, func(p match.Player) bool { return p.Keys != "" && !p.Dead })
}

// whoSteers says which snakes belong to the people at the keyboard.
func (v *view) whoSteers() (text string) {
	for i, p := range v.Players {
		if letter := picture.SnakeLook(i).Glyph; p.Keys != "" && v.people() == 1 {
			return "You are " + letter + "."
		} else if p.Keys != "" {
			text += fmt.Sprintf(" %s has %s.", letter, p.Keys)
		}
	}
	return text
}
