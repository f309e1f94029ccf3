package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

// The kinds of mark.
const (
	plate    = "plate"
	shutGate = "gate"
	openGate = "gateway"
)

var gates = ui.Mode{Rule: snake.Rule{Name: "gates", Step: stepGates}}

// stepGates needs no memory, since the board shows which plates are held down.
func stepGates(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	from, to, event := shutGate, openGate, sound("opened")
	for m := range g.Marks() {
		if m.Kind == plate && g.At(m.At) == snake.CellEmpty { // one plate that is up is enough
			from, to, event = openGate, shutGate, sound("closed")
		}
	}
	swung := false
	for m := range g.Marks() {
		if m.Kind == from && g.At(m.At) == snake.CellEmpty { // a gate never shuts on anything
			g, swung = g.SetMark(m.At, to), true
		}
	}
	if swung {
		events = append(events, event)
	}
	return g, events
}
