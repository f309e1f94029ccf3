package match

import (
	"fmt"
	"strings"

	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// A Prompt says what is going on, and what the player can do. It is zero in plain play.
type Prompt struct {
	Headline string `json:"headline,omitempty"`
	Detail   string `json:"detail,omitempty"`
	Hints    []Hint `json:"hints,omitempty"`
}

// A Hint suggests a command. A screen adds its own key or gesture, as in
// "Press Space to play the next round."
type Hint struct {
	Command Command `json:"command"`
	Aim     string  `json:"aim"`
}

func (v *View) keyboardPrompt() Prompt {
	switch {
	case v.Phase == play.Over:
		return Prompt{v.Verdict, v.outcome(), v.whatNext()}
	case v.Countdown > 0:
		return Prompt{Headline: "Get ready", Detail: v.whoSteers()}
	case v.Phase == play.Running && v.Out:
		return Prompt{"Out", "The bots play on.", []Hint{{Retry, "restart"}}}
	case v.undoesRestart:
		return Prompt{Headline: "Ready", Hints: []Hint{{AnyTurn, "move"}, {Rewind, "undo the restart"}}}
	case v.Phase == play.Ready || v.WaitsForKeys && v.Moves == 0:
		return Prompt{"Ready", v.whoSteers(), []Hint{{AnyTurn, either(v.TurnBased, "move", "start")}}}
	case v.Phase == play.Running || v.WaitsForKeys:
		return Prompt{}
	}
	goOn := Hint{either(v.Can(AnyTurn), AnyTurn, Proceed), "go on"}
	return Prompt{Headline: "Paused", Hints: []Hint{goOn, {Retry, "restart"}}}
}

// seatPrompt leaves the words between rounds to the room, which knows who may start one.
func (v *View) seatPrompt(you int) Prompt {
	switch {
	case v.Phase == play.Over:
		return Prompt{Headline: v.Verdict, Detail: v.outcome()}
	case you < 0 || you >= len(v.Players):
		return Prompt{Headline: "You are watching."}
	case v.Players[you].Dead:
		detail := sentences(v.standIns(), either(v.Out, "The bots play on.", ""))
		return Prompt{Headline: words.FullStop("You " + v.Players[you].Fate), Detail: detail}
	case v.Countdown > 0:
		return Prompt{Headline: "Get ready", Detail: sentences(v.youAre(you), v.standIns())}
	}
	return Prompt{Detail: v.standIns()}
}

// outcome returns what there is to say of a game that is over, after the verdict.
func (v *View) outcome() string {
	rest := strings.TrimSpace(strings.TrimPrefix(v.Ending, v.Verdict))
	switch {
	case v.Failure != nil:
		return words.Sentence(v.Failure.Error())
	case v.Players != nil:
		return rest
	case !v.TurnBased:
		rest = sentences(rest, fmt.Sprintf("Score %d.", v.Score))
	case v.Won:
		rest = sentences(rest, "It took "+words.Counted(v.Moves, "move")+".")
	}
	return sentences(words.Sentence(v.News), rest) // a rule's news may say why the game ended
}

// whatNext says how to go on from a game that is over.
func (v *View) whatNext() []Hint {
	again := Hint{Retry, "play again"}
	switch {
	case v.Proceeds == Next:
		return []Hint{{Proceed, "play " + v.Next}, again}
	case v.Proceeds == Finish:
		return []Hint{{Proceed, "finish"}, again}
	case v.Source == Replay:
		return []Hint{{Proceed, "watch again"}}
	case v.Players != nil:
		return []Hint{{Proceed, either(v.MatchOver, "play a rematch", "play the next round")}}
	case v.WaitsForKeys && v.Dead:
		return []Hint{{Rewind, "undo"}, {Proceed, "restart"}}
	}
	return []Hint{{Proceed, "restart"}}
}

func (v *View) whoSteers() string {
	switch {
	case v.Players == nil || len(v.People) == 0:
		return ""
	case len(v.People) == 1:
		return v.youAre(v.People[0])
	}
	return fmt.Sprintf("%s has the arrows. %s has WASD.", v.letter(v.People[0]), v.letter(v.People[1]))
}

func (v *View) youAre(seat int) string { return "You are snake " + v.letter(seat) + "." }
func (v *View) letter(seat int) string { return picture.SnakeLook(v.Players[seat].Colour).Glyph }

func (v *View) standIns() string {
	var away []string
	for _, p := range v.Players {
		if p.Away {
			away = append(away, p.Name)
		}
	}
	if away == nil {
		return ""
	}
	verb := either(len(away) > 1, "are", "is")
	return fmt.Sprintf("A bot steers for %s, who %s away.", strings.Join(away, " and "), verb)
}

// sentences joins two texts, of which either may be empty.
func sentences(a, b string) string { return strings.TrimSpace(a + " " + b) }
