package console

import (
	"cmp"
	"fmt"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
)

func (v *view) drawStatus(s term.Screen, y int, name string) {
	columns, _ := s.Size()
	name = chars.Clip("  "+name, columns/2)

	const gap = "  "
	const minStatus = 20 // columns that an app's Status may take from the figures
	room := columns - chars.Width(fit(v.figures(""), gap, columns)+gap)
	appStatus := shorten(v.Status, max(room, minStatus))
	forName := min(chars.Width(name), 2*columns/5)
	if v.Status != "" && chars.Width(appStatus)+forName > room { // the panel has the name too
		name, forName = "", 0
	}
	status := fit(v.figures(appStatus), gap, columns-forName)
	// Rounding keeps the line from shifting each time a number gains a digit.
	x := max(0, (columns-(chars.Width(status+name)+7)/8*8)/2)
	line{{" " + status, bold}, {name + " ", faint}}.draw(s, x-1, y)
}

func (v *view) figures(appStatus string) []item {
	watching := v.Source == match.Replay
	speed := item{when(!v.WaitsForKeys && !v.inCampaign(), "Speed "+v.Speed), 5}
	if v.CanHurry {
		speed = item{"Speed " + v.Speed, 2}
	}
	if v.Picture.Arena {
		turn := item{fmt.Sprint("Turn ", v.Turn), 3}
		if watching {
			turn = item{fmt.Sprintf("Turn %d/%d", v.Turn, v.LastTurn), 0}
		}
		round := item{when(!watching, fmt.Sprint("Round ", v.Round)), 0}
		return []item{round, {when(v.Draws > 0, fmt.Sprint("Draws ", v.Draws)), 1}, {appStatus, 0}, turn, speed}
	}

	hasBest := v.Scored && !v.TurnBased // a puzzle is undone all the time
	levels := cmp.Or(v.Levels, new(match.LevelList))
	return []item{
		{when(levels.Campaign, levels.Place), 0},
		{fmt.Sprint("Score ", v.Score), 0},
		{when(hasBest, fmt.Sprint("Best ", v.Best)), 1},
		{when(hasBest && v.Unscored != "", "(not scored)"), 3},
		{when(!v.Won, v.ToGo), 1},
		{when(v.Lives > 0, fmt.Sprint("Lives ", v.Lives)), 0},
		{when(v.TurnBased && !watching, fmt.Sprint("Moves ", v.Moves)), 1},
		{levels.Record, 2},
		{appStatus, 0},
		{when(!v.inCampaign(), fmt.Sprint("Length ", v.Length)), 4},
		{when(!v.inCampaign() && !v.TurnBased, fmt.Sprint("Stage ", v.Stage)), 6},
		{when(watching, fmt.Sprintf("Move %d/%d", v.Turn, v.LastTurn)), 2},
		speed,
	}
}

func (v *view) inCampaign() bool { return v.Levels != nil && v.Levels.Campaign }
