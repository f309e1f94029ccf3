package match

import (
	"context"
	"encoding/json"
	"strconv"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// maxAttempt is the most moves in a [View.Attempt], which is made anew at each move.
const maxAttempt = 10_000

// An attempt is a person's moves so far in a turn-based game.
type attempt struct {
	Key     string `json:"key"` // of the scores, which tells how the set-up plays
	Seed    uint64 `json:"seed,string"`
	Moves   string `json:"moves"`
	Rewound bool   `json:"rewound"`
}

// attempt returns the round's [View.Attempt]. The caller holds the match's lock.
func (r *round) attempt() string {
	v := &r.view
	underWay := 0 < v.Moves && v.Moves <= maxAttempt && !v.Won && v.Failure == nil
	if !underWay || !v.WaitsForKeys || v.Source != Fresh || v.botMoved {
		return ""
	}
	_, moves := r.game.(*solo).Replay()
	text, _ := json.Marshal(attempt{v.key, v.Seed, savefile.MoveLetters(moves), v.Assisted}) // it always encodes
	return string(text)
}

// TakeUp goes on with the [View.Attempt] of a match that has gone. It ignores one that is
// damaged, or of another set-up than the one on screen, or that comes after the first move.
func (m *Match) TakeUp(ctx context.Context, text []byte) error {
	var a attempt
	badJSON := json.Unmarshal(text, &a)
	moves, badMoves := savefile.ParseMoves[snake.Direction]("moves", a.Moves)
	if badJSON != nil || badMoves != nil || len(moves) > maxAttempt {
		return nil
	}
	return m.begin(func(v View) (*round, error) {
		seed, fixed := v.Choice.FixedSeed()
		if v.key == "" || v.key != a.Key || fixed && seed != a.Seed || v.Phase != play.Ready {
			return nil, nil
		}
		choice := *v.Choice
		choice.Seed = strconv.FormatUint(a.Seed, 10)
		r, err := freshRound(choice, nil, View{})
		if err != nil {
			return nil, err
		}
		r.header.Choice = v.Choice // a restart may have another seed
		return r, r.watch.Run(ctx, aRule, func() {
			for _, dir := range moves {
				r.game.Steer(0, dir)
			}
			if a.Rewound { // so that it still counts as that
				r.game.Jump(0)
				r.game.Jump(len(moves))
			}
			r.game.look(&r.view, nil)      // which takes the events, so that none sounds again
			r.recorded, _ = r.unrecorded() // the match that has gone recorded the score so far
		})
	})
}

// undo takes back a move or, at the start of a turn-based game, the restart that led there.
func (m *Match) undo() error {
	if !m.view.Load().undoesRestart {
		m.takeBack(func(g game) { g.Do(session.Rewind) })
		return nil
	}
	defer m.Do(Resume) // it was paused when it was left
	return m.begin(func(View) (*round, error) { return m.restarted(), nil })
}

// restarted returns the turn-based game that the one on screen is a restart of, or nil.
func (m *Match) restarted() *round {
	return m.latest(func(v *View) bool { return v.GameID == m.round.header.restartOf && v.WaitsForKeys })
}
