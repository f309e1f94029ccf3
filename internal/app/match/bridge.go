package match

import (
	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/play"
	"time"
)

// The names in this file go once their users have moved to Match and Command.

type Series = Match

const (
	Arrows = iota
	WASD
)

func (m *Match) Do(c any) error {
	switch c := c.(type) {
	case play.Command:
		return m.do(map[play.Command]Command{play.Pause: Pause, play.Resume: Resume, play.TogglePause: Toggle, play.Faster: Faster, play.Slower: Slower, play.Rewind: Rewind, play.Restart: Restart}[c])
	case string:
		return m.do(Command(c))
	}
	return m.do(c.(Command))
}
func (m *Match) Press(keys int, dir snake.Direction) { m.press(dir, keys == WASD) }
func (m *Match) SetBot(on bool) error                { return m.setBot(on) }
func (m *Match) NextLevel() error                    { return m.nextLevel() }
func (m *Match) Back() error                         { return m.back() }
func (m *Match) ResetProgress() error                { return m.resetProgress() }

type Party struct{ *Match }

func NewParty(plan setup.Plan, people []string, decided int) (Party, error) {
	m := newMatch(plan.Catalog, Records{})
	return Party{m}, m.begin(func(View) (*round, error) { return freshRound(plan.Choice, people, View{decided: decided}) })
}

type Opening struct {
	Brief    setup.Brief
	Action   string
	Game     snake.Game
	Board    snake.Board
	Interval time.Duration
}

type Course struct {
	Levels   []Level `json:"levels"`
	Campaign bool    `json:"campaign"`
	Current  int     `json:"current"`
	Place    string  `json:"place,omitempty"`
	Finished bool    `json:"finished"`
	Notice   string  `json:"notice,omitempty"`
}

func (v *View) bridge(r *round) {
	if r.opening == nil {
		plan := v.Choice.Plan()
		r.opening, r.plan = &Opening{v.Brief, v.Action, v.Start, v.Picture.Board, v.StartInterval}, &plan
	}
	v.Opening, v.Plan = r.opening, r.plan
	if l := v.Levels; l != nil {
		v.Course = &Course{l.List, l.Campaign, l.Current, l.Place, l.Finished, l.Notice}
	}
}
