package setup

import (
	"slices"
	"strings"

	"example.com/snake/internal/app/levels"
)

// fingerprintLevels notes how each level plays, if the app has no title. All such apps
// keep their progress under one name, and their levels are often called alike.
func (c *Catalog) fingerprintLevels() error {
	if c.owner != stockTitle {
		return nil
	}
	c.fingerprints = map[string]string{}
	for _, l := range c.course {
		keyed, err := c.set.Keyed(l.File, levels.Wishes{})
		if err != nil {
			return err
		}
		c.fingerprints[l.Name], err = c.scoreKey(keyed)()
		if err != nil {
			return err
		}
	}
	return nil
}

// WinOn returns what the progress holds for a win on a level of [Catalog.Course]: its
// name, and in an app without a title a comma and its fingerprint.
func (c *Catalog) WinOn(level string) string {
	if fingerprint, ok := c.fingerprints[level]; ok {
		return level + "," + fingerprint
	}
	return level
}

// LevelsWon returns the levels that stored wins count for, in sorted order.
func (c *Catalog) LevelsWon(wins ...string) (won []string) {
	for _, win := range wins {
		name, fingerprint, _ := strings.Cut(win, ",")
		for _, level := range c.set.Heirs(name) {
			if fingerprint == "" || fingerprint == c.fingerprints[level] {
				won = append(won, level)
			}
		}
	}
	slices.Sort(won)
	return slices.Compact(won)
}

// OwnsWin reports whether a win that is stored under [Catalog.Owner] is this app's.
func (c *Catalog) OwnsWin(win string) bool { return c.owner != stockTitle || c.LevelsWon(win) != nil }
