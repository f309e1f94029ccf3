package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/picture"
)

// The panel lists the players of a game of several snakes. Where that does not
// fit, a roll of them goes above the board.

const barColumns = 10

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
		keys := when(p.Keys != "" && len(v.People) > 1, "("+p.Keys+")")
		name := span{fit([]item{{p.Name, 0}, {keys, 1}}, " ", room), bold}
		if !detailed {
			name = playerSummary(p, room)
		}
		lines = append(lines, line{v.badgeOf(i).span, {" ", plain}, {pad(name.text, room), name.style}, {wins, plain}})

		if detailed && p.Dead {
			lines = append(lines, line{{indent + shorten(p.Fate, width), faint}})
		} else if detailed {
			figures := []item{{fmt.Sprintf("%4d", p.Health), 0}, {fmt.Sprint("length ", p.Length), 1}}
			full, empty := v.healthBar(i)
			lines = append(lines, line{{indent, plain}, full, empty, {fit(figures, "  ", width-barColumns), plain}})
		}
		if detailed && hasStatus {
			lines = append(lines, line{{indent + shorten(p.Status, width), plain}})
		}
	}
	return lines
}

// podiumLines lists the players by their places, each with a step as long as their wins.
func (v *view) podiumLines(width int) (lines []line) {
	room := min(width-len("16. A  5 ")-v.FirstTo, 16)
	for _, seat := range v.Podium() {
		p, look := v.Players[seat], picture.SnakeLook(seat)
		name := fmt.Sprintf("%2d. %s %s", p.Place, look.Glyph, pad(shorten(p.Name, room), room))
		lines = append(lines, line{{name, bold}, {fmt.Sprint(" ", p.Wins, " "), plain}, v.colouredBar(seat, p.Wins)})
	}
	return lines
}

func playerSummary(p match.Player, width int) span {
	if p.Dead {
		return span{shorten(cmp.Or(p.Status, p.Fate), width), faint}
	}
	name := item{shorten(p.Name, width-len("100 ")), 1}
	items := []item{{fmt.Sprintf("%3d", p.Health), 0}, name, {when(p.Status != "", "("+p.Status+")"), 0}}
	return span{fit(items, " ", width), plain}
}

func (v *view) badgeOf(i int) tile {
	return v.tile(picture.Cell{Part: picture.PartHead, Index: i, Dead: v.Players[i].Dead, Arena: true})
}

func (v *view) colouredBar(i, length int) span {
	return span{strings.Repeat(v.either("█", "#"), length), term.Style{Ink: picture.SnakeLook(i).Color}}
}

func (v *view) healthBar(i int) (full, empty span) {
	const lowHealth = 20
	filled := min(max((v.Players[i].Health*barColumns+99)/100, 0), barColumns)
	full = v.colouredBar(i, filled)
	if v.Players[i].Health <= lowHealth {
		full.style.Ink = red
	}
	return full, span{strings.Repeat(v.either("░", "-"), barColumns-filled), faint}
}

// drawRoll gives each player an equal share of one line.
func (v *view) drawRoll(s term.Screen, y int) {
	columns, _ := s.Size()
	const widest = 26
	share := min(columns/len(v.Players), widest)
	left := (columns - share*len(v.Players)) / 2
	for i, p := range v.Players {
		health := fmt.Sprintf("%3d", p.Health) + when(share > len("A 100% "), "%")
		if p.Dead {
			health = "out"
		}
		items := []item{
			{when(share == widest, chars.Clip(p.Name, 12)), 3},
			{health, 0},
			{p.Status, 1},
			{when(v.Source != match.Replay, fmt.Sprint("won ", p.Wins)), 2},
		}
		gap := when(share > len("A100 "), " ")
		figures := gap + fit(items, " ", share-2-len(gap)) + " "
		line{{picture.SnakeLook(i).Glyph, v.badgeOf(i).style}, {figures, bold}}.draw(s, left+i*share, y)
	}
}
