package scores

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"example.com/snake"
	"example.com/snake/level"
)

// Key names a set-up by how it plays, so that a level and the flags that match
// it share their scores. The level's name and the seed play no part. The owner is
// an app's title, or "" for the stock game.
//
// Stored scores depend on every byte that is hashed here.
func Key(owner string, l level.Level) string {
	g, _ := snake.New(append(l.Options(), snake.WithSeed(0))...) // a level always starts
	hash := sha256.New()
	fmt.Fprintln(hash, g, g.Board().Wraps(), g.Len(), g.Growth(), g.AppleCount(), g.Goal(), g.WinOnClear(), g.Rules())
	for score := range 1000 {
		fmt.Fprintln(hash, int64(g.AddScore(score).Interval()))
	}

	// What follows adds nothing for a stock game with only walls and apples.
	for f := range g.Food() {
		if f.Kind != "" || f.ExpiresAt != 0 {
			fmt.Fprintf(hash, "food %d %d %q %d\n", f.At.X, f.At.Y, f.Kind, f.ExpiresAt)
		}
	}
	for m := range g.Marks() {
		fmt.Fprintf(hash, "mark %d %d %q\n", m.At.X, m.At.Y, m.Kind)
	}
	if g.TurnBased() {
		fmt.Fprintln(hash, "turn-based")
	}
	for p := range g.Board().Portals() {
		fmt.Fprintln(hash, "portal", p.A.X, p.A.Y, p.B.X, p.B.Y)
	}
	if owner != "" {
		fmt.Fprintf(hash, "app %q %q\n", owner, g.Rules())
		for name, value := range g.Vars() { // a rule may keep its parameters here
			// A revision tells a mended rule's games from old replays, and must not cost players their scores.
			if !strings.HasPrefix(name, "revision of ") {
				fmt.Fprintf(hash, "var %q %d\n", name, value)
			}
		}
	}
	return fmt.Sprintf("%dx%d-%x", g.Board().Width(), g.Board().Height(), hash.Sum(nil)[:8])
}
