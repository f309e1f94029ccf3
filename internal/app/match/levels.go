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

// resetProgress forgets the app's wins, and starts its first level.
func (m *Match) resetProgress() error {
	if !m.keepsWins() {
		return nil
	}
	if err := m.records.Progress.Reset(m.app.Owner(), m.app.OwnsWin); err != nil {
		return err
	}
	m.mu.Lock()
	m.setWins(reading[scores.Win]{})
	m.mu.Unlock()
	return m.startOver()
}

// startOver starts the level that is due, once wins have been forgotten.
func (m *Match) startOver() error {
	err := m.begin(func(v View) (*round, error) {
		choice, err := v.Choice.On("")
		if err != nil {
			return nil, err
		}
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

// chosen starts a choice. In a campaign, no level stands for the one that is due.
func (m *Match) chosen(choice setup.Choice, before View) (r *round, err error) {
	if m.app.Campaign && choice.Level == "" {
		m.mu.Lock()
		due := m.levelList().due()
		m.mu.Unlock()
		choice, err = choice.On(due.Name)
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
	name := next.header.Choice.LevelName()
	if next.header.Source == Replay {
		_, name = m.app.LevelOfSave(next.header.Start)
	}
	if name == "" || m.round != nil && m.round.header.Choice.LevelName() == name {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	levels := m.levelList()
	if level := levels.List[m.app.Place(name)]; level.Locked {
		text := fmt.Sprintf("the level %q is locked: win %q first", level.Title, levels.due().Title)
		return &setup.FieldError{Field: "level", Text: text}
	}
	return nil
}

// levelList returns the list with no level on screen. The caller holds m.mu.
func (m *Match) levelList() *LevelList {
	levels := &LevelList{Campaign: m.app.Campaign, Current: -1, Finished: true, Notice: m.stored.wins.notice}
	open := true
	for _, l := range m.app.OwnLevels() {
		win, won := m.winOn(l.Name)
		locked := m.app.Campaign && !m.app.Unlocked && !open && !won
		levels.List = append(levels.List, Level{l.Name, l.Title(), won, locked, record(win.Moves, l.Par)})
		levels.Finished = levels.Finished && won
		open = won
	}
	return levels
}

// winOn returns the player's best win on a level. The caller holds m.mu.
func (m *Match) winOn(level string) (win scores.Win, ok bool) {
	wins := m.stored.wins.list
	i, ok := slices.BinarySearchFunc(wins, level, func(w scores.Win, level string) int {
		return cmp.Compare(w.Level, level)
	})
	if ok {
		win = wins[i]
	}
	return win, ok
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

// describeLevels adds to v what the app's levels, and a win on one, lead to.
func (m *Match) describeLevels(v *View) {
	r := m.round
	won := v.Won && r.onLevel
	if own := m.app.OwnLevels(); own != nil {
		v.Levels = m.levelList()
		if i := m.app.Place(v.Choice.LevelName()); i >= 0 && r.onLevel {
			v.Levels.Current, v.Levels.Place = i, fmt.Sprintf("Level %d of %d", i+1, len(own))
			v.Levels.Record = v.Levels.List[i].Record
		}
		if v.Levels.Finished {
			outro := words.Printable(own[len(own)-1].File.Key("outro"), maxOutro)
			v.Levels.Ending = cmp.Or(outro, "You have won every level. Thank you for playing!")
		}
	}
	if !won {
		return
	}
	outro := words.Sentence(words.Printable(v.Choice.KeyedLevel().Key("outro"), maxOutro))
	endsCampaign := m.app.Campaign && (!v.Choice.HasNext() || r.finishes)
	switch {
	case endsCampaign && v.Levels.Finished:
		v.TheEnd = true
		v.Ending = sentences(v.Ending, cmp.Or(outro, fmt.Sprintf("You have finished %s.", m.app.Title)))
	case endsCampaign: // its outro is the ending, which has to wait
		v.Next = v.Levels.due().Title
	default:
		v.Ending = sentences(v.Ending, outro)
		r.describeNext(v)
	}
}

func (r *round) describeNext(v *View) {
	if !v.Choice.HasNext() {
		return
	}
	if next, err := r.next(); err != nil {
		v.Ending += " The next level cannot start: " + words.Printable(words.Cause(err), 200)
	} else {
		v.Next = next.LevelTitle()
	}
}
