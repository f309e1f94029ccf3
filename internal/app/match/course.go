package match

import (
	"fmt"
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
)

// A Course is an app's own levels, and how far the player has got.
type Course struct {
	Levels   []Level `json:"levels"`
	Campaign bool    `json:"campaign"`
	Current  int     `json:"current"`          // the index of the level on screen, or -1
	Place    string  `json:"place,omitempty"`  // the same, like "Level 2 of 5"
	Finished bool    `json:"finished"`         // every level has been won
	Notice   string  `json:"notice,omitempty"` // the present trouble with keeping the wins
}

// A Level is one level of a [Course].
type Level struct {
	Name   string `json:"name"` // for a [setup.Choice]
	Title  string `json:"title"`
	Won    bool   `json:"won"`
	Locked bool   `json:"locked"`
}

// wins is the player's progress, as it was last read.
type wins struct {
	levels []string // sorted
	notice string
	writes int // counts the changes made here, so that a slow read cannot undo one
}

func (w *wins) set(levels []string, problem error) (changed bool) {
	notice := ""
	if problem != nil {
		notice = words.Printable(problem.Error(), 500)
	}
	changed = notice != w.notice || !slices.Equal(levels, w.levels)
	w.levels, w.notice = levels, notice
	return changed
}

func (s *Series) keepsWins(c *setup.Catalog) bool {
	return s.records.Progress != nil && c.Course() != nil
}

// refreshWins reads the progress again, and reports whether it has changed.
func (s *Series) refreshWins(c *setup.Catalog) bool {
	if !s.keepsWins(c) {
		return false
	}
	s.mu.Lock()
	writes := s.wins.writes
	s.mu.Unlock()
	stored, problem := s.records.Progress.Sync(c.Owner())
	levels := c.LevelsWon(stored...)
	s.mu.Lock()
	defer s.mu.Unlock()
	if writes != s.wins.writes {
		return false
	}
	return s.wins.set(levels, problem)
}

// recordWin adds a level to the progress as soon as a person has won it.
func (s *Series) recordWin() {
	r := s.round
	c := r.plan.Catalog
	earned := r.settled.Won && !r.settled.botMoved && r.onLevel
	if !earned || r.winRecorded || !s.keepsWins(c) || c.Place(r.plan.LevelName) < 0 {
		return
	}
	r.winRecorded = true
	s.wins.writes++
	stored, problem := s.records.Progress.Add(c.Owner(), c.WinOn(r.plan.LevelName))
	s.wins.set(c.LevelsWon(stored...), problem)
}

// ResetProgress forgets the app's wins, and starts its first level.
func (s *Series) ResetProgress() error {
	err := s.begin(func() (*round, error) {
		plan, err := s.round.plan.On("")
		if err != nil || !s.keepsWins(plan.Catalog) {
			return nil, err
		}
		if err := s.records.Progress.Reset(plan.Catalog.Owner(), plan.Catalog.OwnsWin); err != nil {
			return nil, err
		}
		s.mu.Lock()
		s.wins = wins{writes: s.wins.writes + 1}
		s.mu.Unlock()
		return s.planned(plan, handover{bot: true})
	})
	if err == nil && s.current().plan.Catalog.Campaign {
		s.forgetEarlier() // their levels are locked again
	}
	return err
}

// planned starts a plan's level, if the player may play it.
func (s *Series) planned(plan setup.Plan, from handover) (*round, error) {
	plan, err := s.unlocked(plan)
	if err != nil {
		return nil, err
	}
	return newRound(&plan, s.records, from)
}

// unlocked refuses a campaign's level that is locked. If none was chosen, it chooses
// the first that has not been won.
func (s *Series) unlocked(plan setup.Plan) (setup.Plan, error) {
	c := plan.Catalog
	if !c.Campaign {
		return plan, nil
	}
	s.mu.Lock()
	levels := s.courseOf(c).Levels
	s.mu.Unlock()
	due := levels[max(slices.IndexFunc(levels, func(l Level) bool { return !l.Won }), 0)]
	if plan.Choice.Level == "" {
		return plan.On(due.Name)
	}
	if chosen := levels[c.Place(plan.LevelName)]; chosen.Locked {
		return plan, &setup.FieldError{Field: "level", Text: fmt.Sprintf("the level %q is locked: win %q first", chosen.Title, due.Title)}
	}
	return plan, nil
}

// courseOf returns the course with no level on screen. The caller holds s.mu.
func (s *Series) courseOf(c *setup.Catalog) *Course {
	course := &Course{Campaign: c.Campaign, Current: -1, Finished: true, Notice: s.wins.notice}
	open := true
	for _, l := range c.Course() {
		_, won := slices.BinarySearch(s.wins.levels, l.Name)
		course.Levels = append(course.Levels, Level{l.Name, l.Title(), won, c.Campaign && !c.Unlocked && !open && !won})
		course.Finished = course.Finished && won
		open = won
	}
	return course
}

// describeCourse adds to v what the app's levels, and a win on one, lead to.
func (s *Series) describeCourse(v *View) {
	r, c := s.round, v.Plan.Catalog
	if v.Won && r.onLevel && r.plan.HasNext() {
		v.offerNext(r.next())
	}
	if c.Course() == nil {
		return
	}
	v.Course = s.courseOf(c)
	if i := c.Place(r.plan.LevelName); i >= 0 && r.onLevel {
		v.Course.Current, v.Course.Place = i, fmt.Sprintf("Level %d of %d", i+1, len(c.Course()))
	}
	v.TheEnd = c.Campaign && v.Won && r.onLevel && !r.plan.HasNext() && v.Course.Finished
	if v.TheEnd {
		v.Ending += fmt.Sprintf(" You have finished %s.", c.Title)
	}
}

// offerNext names the next level, or says why it cannot be played.
func (v *View) offerNext(next setup.Plan, err error) {
	if err != nil {
		v.Ending += " The next level cannot start: " + words.Printable(words.Cause(err), 200)
		return
	}
	v.Next = next.LevelTitle
}
