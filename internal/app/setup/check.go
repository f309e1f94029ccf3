package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/words"
	"example.com/snake/level"
)

// A FieldError is a wrong value in a [Choice].
type FieldError struct {
	Field string // a level key, "level", "seed", "bot", "players" or "ruleset"; "" if no one field is wrong
	Text  string
}

func (e *FieldError) Error() string { return e.Text }

func refuse(field, format string, args ...any) error {
	return &FieldError{field, fmt.Sprintf(format, args...)}
}

// Check makes sure that a choice starts. The error is a [*FieldError],
// or a [*guard.Panic] from the app's code.
func (a *App) Check(typed Choice) (Choice, error) {
	list, err := a.levelsNamedBy(typed)
	if err := cmp.Or(a.checkCampaign(typed), err); err != nil {
		return Choice{}, err
	}
	c, err := a.checkOn(list[0], typed)
	if err != nil {
		return Choice{}, err
	}
	// A mistake in a later level should not wait for the player to get there.
	for _, l := range list[1:] {
		if !slices.Contains(c.following, l.Name) {
			if _, err := a.checkOn(l, typed); err != nil {
				return Choice{}, fmt.Errorf("%w (on the level %s)", err, l.Name)
			}
		}
		c.following = append(c.following, l.Name)
	}
	if typed.Level != "" || !a.Campaign { // there "" leaves the level to the player's progress
		c.Level = strings.Join(append([]string{c.LevelName}, c.following...), ",")
	}
	if i := a.Place(c.LevelName); len(list) == 1 && i >= 0 {
		c.following = a.Names()[i+1 : len(a.OwnLevels)]
	}
	return c, nil
}

// checkCampaign refuses what would make a campaign another game than its author's.
func (a *App) checkCampaign(c Choice) error {
	if !a.Campaign {
		return nil
	}
	settings := map[string]string{"modes": c.With + c.Without, "bot": c.Bot, "players": c.Players, "ruleset": c.Ruleset}
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	maps.Copy(settings, c.Keys)
	if fields := slices.Sorted(maps.Keys(settings)); len(fields) > 0 {
		return refuse(fields[0], "%s has no setting %.40q: its levels are played as they are", a.Title, fields[0])
	}
	if len(words.Split(c.Level)) > 1 {
		return &FieldError{"level", "want one level: " + a.Title + " has its own order"}
	}
	return nil
}

func (a *App) levelsNamedBy(c Choice) (found []levels.Level, err error) {
	names := words.Split(c.Level)
	if len(names) == 0 && c.FileID > 0 {
		return []levels.Level{c.file}, nil
	} else if len(names) == 0 {
		names = []string{""}
	}
	for _, name := range names {
		l, err := a.Find(name)
		if err != nil {
			return nil, &FieldError{"level", err.Error()}
		}
		found = append(found, l)
	}
	return found, nil
}

func (a *App) checkOn(l levels.Level, typed Choice) (Choice, error) {
	typed.checked = checked{App: a, LevelName: l.Name, bare: l.File}
	c, err := guard.Get("a rule", typed.resolve)
	if err != nil {
		return Choice{}, err
	}
	c.ScoreKey = sync.OnceValue(func() string { return scores.Key(a.Owner, c.KeyedLevel) })
	c.Usual = sync.OnceValue(func() snake.Game {
		if usual, err := a.Try(l, nil); err == nil {
			return usual.Start
		}
		return c.Sample // an opened file may start only with the player's keys
	})
	if c.HasBot() && !c.ForFile {
		_, err = c.NewBot(c.Sample)
	}
	c.ForFile = false
	return c, err
}

func (c Choice) resolve() (_ Choice, err error) {
	keys := levels.Keys(c.Keys).Plain()
	c.Keys = keys
	with, without := c.With, c.Without
	if strings.TrimSpace(c.Players) != "" {
		if err := c.readArena(); err != nil {
			return c, err
		}
		// The choice keeps what is for one snake, for when the player goes back.
		keys, with, without = maps.Clone(keys), "", ""
		keys["modes"], keys["length"] = "none", "1"
		delete(keys, "growth")
	}
	c.KeyedLevel, err = c.keyedLevel(keys, with, without)
	if mistake := new(level.Error); c.LevelName != "" && errors.As(err, &mistake) {
		return c, &FieldError{mistake.Key, mistake.Err.Error()} // the player never saw the file, so its line is no help
	} else if err != nil {
		return c, &FieldError{levels.KeyAtFault(err), words.Cause(err)}
	}
	if _, ok := c.FixedSeed(); !ok && strings.TrimSpace(c.Seed) != "" {
		return c, refuse("seed", "seed %.40q: want a whole number from 0 to %d", c.Seed, uint64(math.MaxUint64))
	}
	c.Sample, err = c.NewGame()
	if err != nil {
		return c, err
	}
	c.Bot, err = c.App.botName(c.Bot)
	if err != nil || c.Seats == nil {
		return c, err
	}
	g, err := c.NewArena(0)
	if err == nil && keys.Has("wrap") && g.Board().Wraps() != c.Sample.Board().Wraps() {
		return c, refuse("wrap", "wrap cannot be changed: the ruleset %s decides it", c.ArenaRuleset.Name)
	}
	return c, err
}

func (a *App) botName(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if i := words.Find(a.Bots, typed); i >= 0 {
		return a.Bots[i], nil
	} else if typed == "" || strings.EqualFold(typed, "none") {
		return "", nil
	}
	return "", refuse("bot", "unknown bot %.40q: want %s", typed, words.Either(a.Bots))
}
