package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/picture"
)

// The panel lists the players of a game of several snakes. Where that does not
// fit, a roll of them goes above the board.

const (
	barColumns = 10
	lowHealth  = 20
)

// playerLines gives each player one line, or two or three if they are to be detailed.
func (v *view) playerLines(width int, detailed bool) (lines []line) {
	if v.MatchOver {
		return v.podiumLines(width)
	}
	const indent = "   "
	width -= len(indent)
	hasStatus := slices.ContainsFunc(v.Players, func(p match.Player) bool { return p.Status != "" })
	for i, p := range v.Players {
		wins := when(v.Source != match.Replay, fmt.Sprintf(" won %-2d", p.Wins))
		room := width - len(wins)
		keys := when(p.Keys != "" && len(v.people()) > 1, "("+p.Keys+")")
		name := styled(fit([]item{{p.Name, 0}, {keys, 1}}, " ", room), bold)
		if !detailed {
			name = summary(p, room)
		}
		name.text = pad(name.text, room)
		lines = append(lines, line{v.badgeOf(i).span(), styled(" ", plain), name, styled(wins, plain)})

		if detailed && p.Dead {
			lines = append(lines, line{styled(indent+shorten(p.Fate, width), faint)})
		} else if detailed {
			figures := []item{{fmt.Sprintf("%4d", p.Health), 0}, {fmt.Sprint("length ", p.Length), 1}}
			bar := append(v.healthBar(i), styled(fit(figures, "  ", width-barColumns), plain))
			lines = append(lines, slices.Concat(line{styled(indent, plain)}, bar))
		}
		if detailed && hasStatus {
			lines = append(lines, line{styled(indent+shorten(p.Status, width), plain)})
		}
	}
	return lines
}

// podiumLines lists the players by their places, each with a step as long as their wins.
func (v *view) podiumLines(width int) (lines []line) {
	block := "#"
	if v.Unicode {
		block = "█"
	}
	room := min(width-len("16. A  5 ")-v.FirstTo, 16)
	for _, seat := range v.Podium() {
		p, ink := v.Players[seat], v.Nearest(picture.SnakeLook(seat).Color)
		lines = append(lines, line{
			styled(fmt.Sprintf("%2d. ", p.Place), bold),
			styled(picture.SnakeLook(seat).Glyph+" "+pad(shorten(p.Name, room), room), bold),
			styled(fmt.Sprint(" ", p.Wins, " "), plain),
			styled(strings.Repeat(block, p.Wins), term.Style{Ink: ink}),
		})
	}
	return lines
}

// summary gives a player's health and name, or fate, and any status.
func summary(p match.Player, width int) span {
	if p.Dead {
		return styled(shorten(cmp.Or(p.Status, p.Fate), width), faint)
	}
	name := item{shorten(p.Name, width-len("100 ")), 1}
	items := []item{{fmt.Sprintf("%3d", p.Health), 0}, name, {when(p.Status != "", "("+p.Status+")"), 0}}
	return styled(fit(items, " ", width), plain)
}

func (v *view) badgeOf(i int) tile {
	return v.tile(tileKey{Cell: picture.Cell{Part: picture.PartHead, Index: i, Dead: v.Players[i].Dead}, arena: true})
}

func (v *view) healthBar(i int) line {
	health, full, empty := v.Players[i].Health, "#", "-"
	if v.Unicode {
		full, empty = "█", "░"
	}
	st := term.Style{Ink: v.Nearest(picture.SnakeLook(i).Color)}
	if health <= lowHealth {
		st.Ink = red
	}
	filled := min(max((health*barColumns+99)/100, 0), barColumns)
	return line{styled(strings.Repeat(full, filled), st), styled(strings.Repeat(empty, barColumns-filled), faint)}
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
			{when(share == widest, term.Clip(p.Name, 12)), 3},
			{health, 0},
			{p.Status, 1},
			{when(v.Source != match.Replay, fmt.Sprint("won ", p.Wins)), 2},
		}
		gap := when(share > len("A100 "), " ")
		s.Put(s.Put(x, y, picture.SnakeLook(i).Glyph, badge.style), y, gap+fit(items, " ", share-2-len(gap))+" ", bold)
	}
}

// people returns the seats of the players who are at the keyboard.
func (v *view) people() (seats []int) {
	for seat, p := range v.Players {
		if p.Keys != "" {
			seats = append(seats, seat)
		}
	}
	return seats
}
