package match

import (
	"fmt"
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
)

// A LevelList is an app's own levels, and how far the player has got.
type LevelList struct {
	List     []Level `json:"list"`
	Campaign bool    `json:"campaign"`
	Current  int     `json:"current"`          // the index of the level on screen, or -1
	Place    string  `json:"place,omitempty"`  // the same, like "Level 2 of 5"
	Finished bool    `json:"finished"`         // every level has been won
	Notice   string  `json:"notice,omitempty"` // the present trouble with keeping the wins
}

// A Level is one level of a [LevelList].
type Level struct {
	Name   string `json:"name"` // for a [setup.Choice]
	Title  string `json:"title"`
	Won    bool   `json:"won"`
	Locked bool   `json:"locked"`
}

// resetProgress forgets the app's wins, and starts its first level.
func (m *Match) resetProgress() error {
	err := m.begin(func(v View) (*round, error) {
		choice, err := v.Choice.On("")
		if err != nil || !m.keepsWins() {
			return nil, err
		}
		if err := m.records.Progress.Reset(m.app.Owner(), m.app.OwnsWin); err != nil {
			return nil, err
		}
		m.mu.Lock()
		m.setWins(reading[string]{})
		m.mu.Unlock()
		return m.chosen(choice, View{})
	})
	if err != nil || !m.app.Campaign {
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

// chosen starts a choice, but refuses a campaign's level that is locked. If none was
// chosen, it starts the first that has not been won.
func (m *Match) chosen(choice setup.Choice, before View) (r *round, err error) {
	if !m.app.Campaign {
		return freshRound(choice, nil, before)
	}
	m.mu.Lock()
	levels := m.levelList().List
	m.mu.Unlock()
	due := levels[max(slices.IndexFunc(levels, func(l Level) bool { return !l.Won }), 0)]
	if choice.Level == "" {
		choice, err = choice.On(due.Name)
	} else if level := levels[m.app.Place(choice.LevelName())]; level.Locked {
		text := fmt.Sprintf("the level %q is locked: win %q first", level.Title, due.Title)
		err = &setup.FieldError{Field: "level", Text: text}
	}
	if err != nil {
		return nil, err
	}
	return freshRound(choice, nil, before)
}

// levelList returns the list with no level on screen. The caller holds m.mu.
func (m *Match) levelList() *LevelList {
	levels := &LevelList{Campaign: m.app.Campaign, Current: -1, Finished: true, Notice: m.stored.wins.notice}
	open := true
	for _, l := range m.app.OwnLevels() {
		_, won := slices.BinarySearch(m.stored.wins.list, l.Name)
		locked := m.app.Campaign && !m.app.Unlocked && !open && !won
		levels.List = append(levels.List, Level{l.Name, l.Title(), won, locked})
		levels.Finished = levels.Finished && won
		open = won
	}
	return levels
}

// describeLevels adds to v what the app's levels, and a win on one, lead to.
func (m *Match) describeLevels(v *View) {
	r := m.round
	won := v.Won && r.onLevel
	if won && v.Choice.HasNext() {
		if next, err := r.next(); err != nil {
			v.Ending += " The next level cannot start: " + words.Printable(words.Cause(err), 200)
		} else {
			v.Next = next.LevelTitle()
		}
	}
	if m.app.OwnLevels() == nil {
		return
	}
	v.Levels = m.levelList()
	if i := m.app.Place(v.Choice.LevelName()); i >= 0 && r.onLevel {
		v.Levels.Current, v.Levels.Place = i, fmt.Sprintf("Level %d of %d", i+1, len(v.Levels.List))
	}
	v.TheEnd = m.app.Campaign && won && !v.Choice.HasNext() && v.Levels.Finished
	if v.TheEnd {
		v.Ending += fmt.Sprintf(" You have finished %s.", m.app.Title)
	}
}
