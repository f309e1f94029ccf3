package match

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
)

const maxOutro = 400

// A LevelList is an app's own levels, and how far the player has got.
type LevelList struct {
	List     []Level `json:"list"`
	Campaign bool    `json:"campaign"`
	Current  int     `json:"current"`          // the index of the level on screen, or -1
	Place    string  `json:"place,omitempty"`  // the same, like "Level 2 of 5"
	Record   string  `json:"record,omitempty"` // that level's
	Finished bool    `json:"finished"`         // every level has been won
	Ending   string  `json:"ending,omitempty"` // the words for that
	Notice   string  `json:"notice,omitempty"` // the present trouble with keeping the wins
}

// A Level is one level of a [LevelList].
type Level struct {
	Name   string `json:"name"` // for a [setup.Choice]
	Title  string `json:"title"`
	Won    bool   `json:"won"`
	Locked bool   `json:"locked"`
	Record string `json:"record,omitempty"` // in moves, like "Best 14, shortest 11"
}

// due returns the first level that has not been won, or else the first.
func (l *LevelList) due() Level {
	return l.List[max(slices.IndexFunc(l.List, func(l Level) bool { return !l.Won }), 0)]
}

func listLevels(app *setup.App, wins scores.Wins, notice string) *LevelList {
	levels := &LevelList{Campaign: app.Campaign, Current: -1, Finished: true, Notice: notice}
	open, outro := true, ""
	for _, l := range app.OwnLevels {
		moves, won := wins[l.Name]
		locked := app.Campaign && !app.Unlocked && !open && !won
		levels.List = append(levels.List, Level{l.Name, l.Title(), won, locked, record(moves, l.Start.Var("par"))})
		levels.Finished = levels.Finished && won
		open, outro = won, l.File.Key("outro")
	}
	if levels.Finished {
		levels.Ending = cmp.Or(words.Printable(outro, maxOutro), "You have won every level. Thank you for playing!")
	}
	return levels
}

func (m *Match) levels() *LevelList { return m.reading.Load().levels }

func (m *Match) resetProgress() error {
	if !m.keepsWins() {
		return nil
	}
	if err := m.Records.Progress.Reset(m.app.Owner, m.app.OwnsWin); err != nil {
		return err
	}
	m.mu.Lock()
	m.reread()
	m.mu.Unlock()
	return m.startOver()
}

// startOver starts the level that is due, once wins have been forgotten.
func (m *Match) startOver() error {
	choice := *m.view.Load().Choice
	choice.Level, choice.Tally = "", []int{} // an empty tally begins anew
	if err := m.Choose(choice); err != nil || !m.app.Campaign {
		return err
	}
	return m.begin(func(View) (*round, error) {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.earlier = nil // their levels are locked again
		m.publish()
		return nil, nil
	})
}

// chosen starts a checked choice. In a campaign, no level stands for the one that is due.
func (m *Match) chosen(choice setup.Choice, before View) (_ *round, err error) {
	if m.app.Campaign && choice.Level == "" {
		choice, err = choice.On(m.levels().due().Name)
	}
	if err != nil {
		return nil, err
	}
	return freshRound(choice, nil, before)
}

// checkLock refuses a round on a level that is locked, however the player came by it.
// The level on screen may always begin again, since its lock may come of a damaged file.
func (m *Match) checkLock(next *round) error {
	if !m.app.Campaign {
		return nil
	}
	name := next.header.Choice.LevelName
	if next.header.Source == Replay {
		_, name = m.app.LevelOfSave(next.header.Start)
	}
	if name == "" || m.round != nil && m.round.header.Choice.LevelName == name {
		return nil
	}
	levels := m.levels()
	if level := levels.List[m.app.Place(name)]; level.Locked {
		text := fmt.Sprintf("the level %q is locked: win %q first", level.Title, levels.due().Title)
		return &setup.FieldError{Field: "level", Text: text}
	}
	return nil
}

// record sets the player's fewest moves beside the author's. Either is 0 if it is not known.
func record(fewest, par int) string {
	switch {
	case fewest > 0 && par > 0:
		return fmt.Sprintf("Best %d, shortest %d", fewest, min(fewest, par))
	case fewest > 0:
		return fmt.Sprint("Best ", fewest)
	case par > 0:
		return fmt.Sprint("Shortest ", par)
	}
	return ""
}

func (m *Match) describeLevels(v *View) {
	r := m.round
	v.Levels = m.levels()
	if !r.onLevel {
		return
	}
	if i := m.app.Place(v.Choice.LevelName); i >= 0 {
		l := *v.Levels
		l.Current, l.Place, l.Record = i, fmt.Sprintf("Level %d of %d", i+1, len(l.List)), l.List[i].Record
		v.Levels = &l
	}
	if !v.Won {
		return
	}
	outro := words.Sentence(words.Printable(v.Choice.KeyedLevel.Key("outro"), maxOutro))
	endsCampaign := m.app.Campaign && (!v.Choice.HasNext() || r.finishes)
	switch {
	case endsCampaign && v.Levels.Finished:
		v.TheEnd = true
		v.Ending = sentences(v.Ending, cmp.Or(outro, fmt.Sprintf("You have finished %s.", m.app.Title)))
	case endsCampaign: // its outro is the ending, which has to wait
		v.Next = v.Levels.due().Title
	default:
		v.Ending = sentences(v.Ending, outro)
		if next, err := r.next(); err == nil {
			v.Next = next.LevelTitle()
		} else if v.Choice.HasNext() {
			v.Ending += " The next level cannot start: " + words.Printable(words.Cause(err), 200)
		}
	}
}
